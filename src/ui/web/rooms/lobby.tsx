import { Page } from '../parts/page.tsx';
import { Actions, Reactions } from './actions.tsx';
import { InvitationView } from './invitation.tsx';
import { Log } from './log.tsx';
import { useShownRoom } from './room-context.ts';
import { Scores, Terms } from './scores.tsx';
import { Tags } from './tags.tsx';

/** The room while the viewer has no board: before a game, beside a race, or at a result. */
export function Lobby() {
  const { room } = useShownRoom();
  const { title, status, result, invitation, scene } = room;
  const isGone = scene === 'gone';
  const { you, host } = room.visit.view;
  const isInviting = scene === 'lobby' && you === host;
  return (
    <Page title={title} heading={result?.headline ?? title} class="lobby">
      <p class="lead" role="status">
        {[result?.detail, status].filter(Boolean).join(' ')}
      </p>
      <Actions actions={room.actions} />
      <div class="lobby-panels">
        {invitation && !isGone && (
          <section class={`panel ${isInviting ? '' : 'later'}`} aria-label="Invitation">
            <InvitationView invitation={invitation} />
          </section>
        )}
        <section class="panel company" aria-label="The room">
          {!isGone && <Reactions />}
          <Tags />
          <Scores />
          <Terms />
          <Log isLive />
        </section>
      </div>
    </Page>
  );
}
