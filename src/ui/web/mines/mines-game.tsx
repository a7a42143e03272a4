import { useEffect, useMemo } from 'preact/hooks';
import { blastOrigin } from '../../../games/mines/finale.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { isOpen } from '../../../games/mines/types.ts';
import { MinesControls } from '../../shared/mines/controls.ts';
import { RESTART } from '../../shared/play-controls.ts';
import type { PlayProps } from '../game-view.ts';
import { useRedraw } from '../hooks.ts';
import { PlayFrame, Tool } from '../play/play-frame.tsx';
import type { Play } from '../play/use-play.ts';
import { usePlay } from '../play/use-play.ts';
import { playSound } from '../sound.ts';
import { player } from '../state.ts';
import { Board } from './board.tsx';
import { useUpright } from './fit.ts';
import { looksOf } from './looks.ts';
import { useBoardInput } from './use-board-input.ts';

export function MinesGame({ session, start }: PlayProps<MinesTypes>) {
  const play = usePlay(session, start);
  const redraw = useRedraw();

  const controls = useMemo(() => new MinesControls(player, session, () => redraw()), [session]);
  const isUpright = useUpright(session.options);
  const input = useBoardInput(controls, play, isUpright);
  const { view, outcome, step } = session.seat.frame;
  useEffect(() => {
    if (view && !outcome && step > 0)
      playSound(isOpen(view.tiles[controls.cursor]) ? 'tap' : 'flag');
  }, [step]);
  const pointsAtCursor = (controls.advice.hint ?? controls.awaitedStart ?? outcome) !== undefined;

  return (
    <PlayFrame
      play={play}
      controls={controls}
      subtitle={view?.deal ?? session.options.deal}
      counters={view ? [{ label: 'Flags', value: `${view.flagsLeft}` }] : []}
      tools={<Tools play={play} controls={controls} input={input} />}
    >
      {view && (
        <Board
          size={view}
          class={play.inFinale ? `finale ${outcome}` : ''}
          cursor={controls.cursor}
          following={input.usingKeys || pointsAtCursor}
          isUpright={isUpright}
          input={input.handlers}
          lookOf={looksOf(view, {
            cursor: input.usingKeys ? controls.cursor : undefined,
            start: controls.awaitedStart,
            ...input.overlays,
            hint: play.inFinale ? undefined : controls.advice.hint,
            chanceAt: controls.odds && ((cell) => controls.chanceAt(cell)),
            waveFrom: play.inFinale ? (blastOrigin(view) ?? controls.cursor) : undefined,
          })}
        />
      )}
    </PlayFrame>
  );
}

interface ToolsProps {
  play: Play;
  controls: MinesControls;
  input: ReturnType<typeof useBoardInput>;
}

function Tools({ play, controls, input: { tapFlags, switchTap } }: ToolsProps) {
  return (
    <>
      <Tool
        class="touch-only"
        icon={tapFlags ? 'flag' : 'dig'}
        label={tapFlags ? 'Flag' : 'Dig'}
        pressed={tapFlags}
        press={switchTap}
      />
      {!play.session.refereed && (
        <>
          <Tool icon="hint" label="Hint" press={() => controls.hint()} />
          <Tool
            icon="odds"
            label="Odds"
            pressed={controls.showsOdds}
            press={() => controls.toggleOdds()}
          />
        </>
      )}
      <Tool
        icon="restart"
        label={RESTART.label}
        asking={play.pending === 'restart'}
        press={play.actions.restart}
      />
    </>
  );
}
