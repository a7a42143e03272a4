import type { RoomResult } from '../../shared/rooms/result.ts';
import { useFocusOnShow } from '../hooks.ts';
import { Icon } from '../parts/icon.tsx';
import { PageNotices } from '../parts/notices.tsx';
import { Actions, Reactions } from './actions.tsx';
import { InvitationView } from './invitation.tsx';
import { Log } from './log.tsx';
import { useShownRoom } from './room-context.ts';
import { Scores, Terms } from './scores.tsx';
import { Tags } from './tags.tsx';

/** The places of a round that is over, beside its board. */
export function Result({ result, remark }: { result: RoomResult; remark: string }) {
  const { room } = useShownRoom();
  // The heading takes the focus, not a button, so that a key held from play presses nothing.
  const heading = useFocusOnShow<HTMLHeadingElement>();
  return (
    <section class={`panel result ${result.hasWon ? 'won' : ''}`} aria-labelledby="result">
      <h2 id="result" ref={heading} tabIndex={-1}>
        {result.hasWon && <Icon name="trophy" />}
        {result.headline}
      </h2>
      <p class="note" role="status">
        {[result.detail, remark, room.status].filter(Boolean).join(' ')}
      </p>
      <div class="result-lists">
        <Tags />
        <Scores />
        <Terms />
        <Reactions />
        {room.invitation && (
          <details class="invite">
            <summary>Invite someone</summary>
            <InvitationView invitation={room.invitation} />
          </details>
        )}
        <Log isLive />
      </div>
      <PageNotices />
      <Actions actions={room.actions} />
    </section>
  );
}
