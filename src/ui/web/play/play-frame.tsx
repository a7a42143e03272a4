import type { ComponentChildren } from 'preact';
import type { Figure } from '../../../core/words.ts';
import { definitionOf } from '../../../games/registry.ts';
import { VARIANTS } from '../../shared/menus.ts';
import type { GameControls } from '../../shared/play-controls.ts';
import { titleOf, variantIn } from '../../shared/words.ts';
import { useTitle } from '../hooks.ts';
import { NoticeBar } from '../parts/notices.tsx';
import { address } from '../router.ts';
import { addressOfVariants } from './addresses.ts';
import { Counters } from './counters.tsx';
import { Paused } from './paused.tsx';
import { PlayTitle } from './play-title.tsx';
import { type Explanation, Result } from './result.tsx';
import { GiveUpTool, Tool } from './tool.tsx';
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
  const [name, ...details] = level.split(', ');
  const variant = variantIn(session);
  const back = variant
    ? { href: addressOfVariants(session.game, session.refereed, variant), label: VARIANTS }
    : { href: address(''), label: 'Home' };
  useTitle(`${definition.title}, ${level}`);
  return (
    <main class={`play ${session.game} ${layoutOf(play)}`}>
      {backdrop}
      <PlayTitle
        back={back}
        name={name}
        detail={[subtitle ?? definition.title, ...details].join(', ')}
      />
      <Counters session={session} counters={counters} ticking={props.ticking} />
      <fieldset class="tools" aria-label="Game controls" disabled={!view || outcome !== undefined}>
        {tools}
        {session.refereed ? (
          <GiveUpTool play={play} />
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

function layoutOf({ ending, session }: Play): string {
  if (ending) return 'ended';
  return session.refereed ? '' : 'casual';
}
