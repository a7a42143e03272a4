import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { clockTime, type Figure } from '../../../core/words.ts';
import { definitionOf } from '../../../games/registry.ts';
import type { AnySession } from '../../../session/game-session.ts';
import { describeGame, timeLeft, titleOf, WAYS_ON } from '../../shared/words.ts';
import { useFocusOnShow, useRedraw, useTitle } from '../hooks.ts';
import { Icon, type IconName } from '../parts/icon.tsx';
import { address } from '../router.ts';
import { type Choice, Result } from './result.tsx';
import type { Play } from './use-play.ts';

interface Props {
  play: Play;
  subtitle?: string;
  counters: Figure[];
  tools: ComponentChildren;
  message: string;
  choices: Choice[];
  backdrop?: ComponentChildren;
  /** The board or the table. It is not drawn while the game is paused. */
  children: ComponentChildren;
}

export function PlayFrame({
  play,
  subtitle,
  counters,
  tools,
  message,
  choices,
  backdrop,
  children,
}: Props) {
  const { session, ending, actions } = play;
  const { view, outcome } = session.seat.frame;
  const definition = definitionOf(session.game);
  const level = titleOf(session);
  useTitle(`${definition.title}, ${level}`);
  return (
    <main class={`play ${session.game} ${ending ? 'ended' : ''}`}>
      {backdrop}
      <div class="play-title">
        <a class="icon-button" href={address('')} aria-label="Home">
          <Icon name="back" />
        </a>
        <h1>
          {level} <small>{subtitle ?? definition.title}</small>
        </h1>
      </div>
      <dl class="counters">
        {counters.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
        <Clock session={session} frame={session.seat.frame} />
      </dl>
      <fieldset class="tools" aria-label="Game controls" disabled={!view || outcome !== undefined}>
        {tools}
        {session.refereed ? (
          <Tool icon="close" label="Give up" press={actions.giveUp} />
        ) : (
          <Tool icon="pause" label="Pause" press={actions.pause} />
        )}
      </fieldset>
      <div class="stage">{view ? children : <Paused play={play} />}</div>
      <p class="message" role="status">
        {view && !ending ? message : ''}
      </p>
      {ending && (
        <Result
          session={session}
          ending={ending}
          rankReport={play.rankReport}
          remark={message}
          choices={choices}
        />
      )}
    </main>
  );
}

interface ToolProps {
  icon?: IconName;
  label: string;
  pressed?: boolean;
  class?: string;
  press(): unknown;
}

export function Tool({ icon, label, pressed, press, class: kind = '' }: ToolProps) {
  return (
    // A click leaves the focus on the board, so that Space still plays.
    <button
      type="button"
      class={`tool ${kind}`}
      aria-pressed={pressed}
      onMouseDown={(event) => event.preventDefault()}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      <span class={icon ? 'tool-label' : ''}>{label}</span>
    </button>
  );
}

/**
 * It ticks by itself, so that a second's passing redraws no board. A component with state is drawn
 * again only when a prop changes, so it must be handed the frame.
 */
function Clock({ session, frame }: { session: AnySession; frame: { running: boolean } }) {
  const { seat } = session;
  const left = timeLeft(session);
  const redraw = useRedraw();
  const { running } = frame;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(redraw, 200);
    return () => clearInterval(timer);
  }, [running, redraw]);
  return (
    <>
      <div>
        <dt>Time</dt>
        <dd>{clockTime(seat.elapsedMs)}</dd>
      </div>
      {left && (
        <div>
          <dt>Left</dt>
          <dd>{left}</dd>
        </div>
      )}
    </>
  );
}

function Paused({ play: { session, actions } }: { play: Play }) {
  const resume = useFocusOnShow<HTMLButtonElement>();
  return (
    <section class="panel paused" aria-labelledby="paused">
      <h2 id="paused">Paused</h2>
      <p>{describeGame(session)}</p>
      <div class="buttons">
        <button ref={resume} type="button" class="button primary" onClick={actions.pause}>
          {WAYS_ON.resume}
        </button>
        <button type="button" class="button" onClick={actions.restart}>
          {WAYS_ON.restart}
        </button>
        <button type="button" class="button" onClick={actions.back}>
          {WAYS_ON.home}
        </button>
      </div>
      <div class="links">
        <button type="button" onClick={actions.giveUp}>
          Give up
        </button>
        <a href={address(`how/${session.game}`)}>How to play</a>
        <a href={address('settings')}>Settings</a>
      </div>
    </section>
  );
}
