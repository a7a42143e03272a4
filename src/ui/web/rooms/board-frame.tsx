import type { Taken } from '../../../session/room-round.ts';
import { ownPlayer } from '../../../session/rooms/words.ts';
import { TOGETHER } from '../../shared/menus.ts';
import type { Caller } from '../../shared/rooms/one-screen.ts';
import { useTitle } from '../hooks.ts';
import { useKeys } from '../keyboard.ts';
import { NoticeBar } from '../parts/notices.tsx';
import { Counters } from '../play/counters.tsx';
import type { FrameProps } from '../play/play-frame.tsx';
import { PlayTitle } from '../play/play-title.tsx';
import { GiveUpTool, Tool } from '../play/tool.tsx';
import { Reactions } from './actions.tsx';
import { Callers } from './callers.tsx';
import { Log } from './log.tsx';
import { PlayerBadge } from './player-badge.tsx';
import { Result } from './result.tsx';
import { useShownRoom } from './room-context.ts';
import { Scores } from './scores.tsx';
import { TOGETHER_ADDRESS } from './visits.ts';

/** What lies around a board in a room. Each part has room of its own, so none moves a card. */
export function BoardFrame(props: FrameProps) {
  const { play, controls, counters, tools, backdrop, children } = props;
  const { room, openMenu } = useShownRoom();
  const { session } = play;
  const { callers } = room;
  const result = play.inFinale ? undefined : room.result;
  const [name, ...rest] = room.title.split(', ');
  const own = ownPlayer(room.visit.view);
  const isPlaying = own?.status === 'playing';
  const isWatching = !own || own.status === 'waiting';
  const layout = callers.length > 0 ? 'one-screen' : 'with-scores';
  useTitle(room.title);
  useKeys(({ key, repeat }) => {
    const caller = callers.find((each) => each.key === key);
    if (!repeat) void caller?.call();
    return caller !== undefined;
  });
  return (
    <main class={`play room ${session.game} ${result ? 'ended' : layout}`}>
      {backdrop}
      <PlayTitle
        back={{ href: TOGETHER_ADDRESS, label: TOGETHER }}
        name={name}
        detail={[...(isWatching ? ['Watching'] : []), ...rest].join(', ')}
      />
      <Counters session={session} counters={counters} />
      <fieldset class="tools" aria-label="Game controls">
        {isPlaying && tools}
        {isPlaying && callers.length === 0 && <GiveUpTool play={play} />}
        <Tool icon="people" label="Room" press={openMenu} />
      </fieldset>
      <div class="play-area">{children}</div>
      {result ? (
        <Result result={result} remark={controls.message} />
      ) : (
        <>
          <Message {...props} />
          {callers.length > 0 ? <Sides callers={callers} /> : <Company />}
        </>
      )}
    </main>
  );
}

function Message({ play, controls, message }: FrameProps) {
  const shown = play.shownWith(controls.message);
  const taken = play.session.room?.taken;
  const draw = () => {
    if (typeof shown !== 'string') return <NoticeBar notice={shown} />;
    // The game's own drawing of its message stays, with whatever the room has added after it.
    if (message && shown.startsWith(controls.message)) {
      return (
        <div class="explained-pick">
          {message}
          <strong>{shown.slice(controls.message.length)}</strong>
        </div>
      );
    }
    if (!taken) return shown;
    const isToldAlready = shown === taken.text || shown === controls.message;
    return <TakenView taken={taken} said={isToldAlready ? '' : shown} />;
  };
  return (
    <div class="message notices" role="status">
      {draw()}
    </div>
  );
}

function TakenView({ taken: { cards, by, text }, said }: { taken: Taken; said: string }) {
  const { Cards } = useShownRoom();
  return (
    <div key={cards.join()} class="taken" style={{ '--size': cards.length }}>
      <span aria-hidden="true">{Cards && <Cards cards={cards} />}</span>
      <p>
        <PlayerBadge badge={by} /> <strong>{text}</strong> <small>{said}</small>
      </p>
    </div>
  );
}

function Company() {
  return (
    <section class="beside-board" aria-label="The room">
      <Scores />
      <Log />
      <Reactions />
    </section>
  );
}

function Sides({ callers }: { callers: Caller[] }) {
  return (
    <>
      <Callers side="near" callers={callers.filter((_, index) => index % 2 === 0)} />
      <Callers side="far" callers={callers.filter((_, index) => index % 2 === 1)} />
    </>
  );
}
