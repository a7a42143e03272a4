import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Figure } from '../../../core/words.ts';
import { definitionOf } from '../../../games/registry.ts';
import type { GameSession } from '../../../session/game-session.ts';
import { VARIANTS } from '../../shared/menus.ts';
import type { GameControls } from '../../shared/play-controls.ts';
import { clockFigures, titleOf, variantIn } from '../../shared/words.ts';
import { useRedraw, useTitle } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { Figures } from '../parts/figures.tsx';
import { Icon, type IconName } from '../parts/icon.tsx';
import { NoticeBar } from '../parts/notices.tsx';
import { address } from '../router.ts';
import { addressOfVariants } from './addresses.ts';
import { Paused } from './paused.tsx';
import { type Explanation, Result } from './result.tsx';
import type { Play } from './use-play.ts';

export interface FrameProps {
  play: Play;
  subtitle?: string;
  counters: Figure[];
  /** A counter that changes with the clock. */
  ticking?(): Figure | undefined;
  tools: ComponentChildren;
  controls: GameControls;
  explanation?: Explanation;
  backdrop?: ComponentChildren;
  /** Drawn in the place of the controls' message, where a sentence is not enough. */
  message?: ComponentChildren;
  /** The board or the table. It is not drawn while the game is paused. */
  children: ComponentChildren;
}

export function PlayFrame(props: FrameProps) {
  const { play, controls, subtitle, counters, tools, explanation, backdrop, children } = props;
  const { session, ending, actions } = play;
  const { view, outcome } = session.seat.frame;
  const definition = definitionOf(session.game);
  const level = titleOf(session);
  const shown = play.shownWith(view && !ending ? controls.message : '');
  const said = (shown && props.message) || shown;
  const notice = typeof shown === 'string' ? undefined : shown;
  const isShownElsewhere = ending || (!view && play.pending);
  const panel = !outcome && !notice && explanation?.panel;
  const [name, ...standing] = level.split(', ');
  const variant = variantIn(session);
  const back = variant
    ? { href: addressOfVariants(session.game, session.refereed, variant), label: VARIANTS }
    : { href: address(''), label: 'Home' };
  useTitle(`${definition.title}, ${level}`);
  return (
    <main class={`play ${session.game} ${standingOf(play)}`}>
      {backdrop}
      <div class="play-title">
        <a class="icon-button" href={back.href} aria-label={back.label}>
          <Icon name="back" />
        </a>
        <h1>
          {name} <small>{[subtitle ?? definition.title, ...standing].join(', ')}</small>
        </h1>
      </div>
      <Counters session={session} counters={counters} ticking={props.ticking} />
      <fieldset class="tools" aria-label="Game controls" disabled={!view || outcome !== undefined}>
        {tools}
        {session.refereed ? (
          <Tool
            icon="close"
            label="Give up"
            asking={play.pending === 'giveUp'}
            press={actions.giveUp}
          />
        ) : (
          <Tool icon="pause" label="Pause" press={actions.pause} />
        )}
      </fieldset>
      <div class="play-area">{view ? children : <Paused play={play} />}</div>
      <div class="message notices" role="status">
        {notice ? !isShownElsewhere && <NoticeBar notice={notice} /> : !panel && said}
      </div>
      {panel}
      {ending && (
        <Result
          play={play}
          ending={ending}
          controls={controls}
          notice={notice}
          explanation={explanation}
        />
      )}
    </main>
  );
}

function standingOf({ ending, session }: Play): string {
  if (ending) return 'ended';
  return session.refereed ? '' : 'casual';
}

interface ToolProps {
  icon?: IconName;
  label: string;
  pressed?: boolean;
  asking?: boolean;
  class?: string;
  press(): unknown;
}

export function Tool({ icon, label, pressed, asking, press, class: kind = '' }: ToolProps) {
  return (
    // A click leaves the focus on the board, so that Space still plays.
    <Button
      class={`tool ${kind}`}
      aria-pressed={pressed}
      asking={asking}
      onMouseDown={(event) => event.preventDefault()}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      <span class={icon ? 'tool-label' : ''}>{label}</span>
    </Button>
  );
}

/** They tick by themselves, so that a second's passing redraws no board. */
export function Counters({
  session,
  counters,
  ticking,
}: { session: GameSession } & Pick<FrameProps, 'counters' | 'ticking'>) {
  const redraw = useRedraw();
  const { running } = session.seat.frame;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(redraw, 200);
    return () => clearInterval(timer);
  }, [running, redraw]);
  const figures = counters.concat(clockFigures(session), ticking?.() ?? []);
  return <Figures class="counters" figures={figures} />;
}
