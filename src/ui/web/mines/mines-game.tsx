import { useEffect, useMemo, useState } from 'preact/hooks';
import { blastOrigin } from '../../../games/mines/finale.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { isOpen } from '../../../games/mines/types.ts';
import { MinesControls } from '../../shared/mines/controls.ts';
import { RESTART } from '../../shared/play-controls.ts';
import type { PlayProps } from '../game-view.ts';
import { useRedraw } from '../hooks.ts';
import { PlayFrame } from '../play/play-frame.tsx';
import { Tool } from '../play/tool.tsx';
import type { Play } from '../play/use-play.ts';
import { usePlay } from '../play/use-play.ts';
import { playSound } from '../sound.ts';
import { player } from '../state.ts';
import { Board, type BoardProps } from './board.tsx';
import type { CellLook } from './board-row.tsx';
import { useUpright } from './fit.ts';
import { keep, kept } from './kept.ts';
import { looksOf } from './looks.ts';
import { TapSwitch } from './tap-switch.tsx';
import { useBoardInput } from './use-board-input.ts';
import { useHintDrawing } from './use-hint-drawing.ts';

interface Props extends PlayProps<MinesTypes> {
  /** Adds to how a cell looks. */
  marked?(look: CellLook): CellLook;
}

export function MinesGame({ session, start, Frame = PlayFrame, marked }: Props) {
  const play = usePlay(session, start);
  const redraw = useRedraw();

  const controls = useMemo(() => new MinesControls(player, session, () => redraw()), [session]);
  const isUpright = useUpright(session.options);
  const { view, outcome, step } = session.seat.frame;
  const [tapFlags, setTapFlags] = useState(kept('tapFlags') === 1);
  const switchTap = () => {
    keep('tapFlags', Number(!tapFlags));
    setTapFlags(!tapFlags);
  };
  const playing = view !== undefined && !outcome;
  const input = useBoardInput(controls, { playing, tapFlags, isUpright, runFirst: play.run });
  useEffect(() => {
    if (view && !outcome && step > 0)
      playSound(isOpen(view.tiles[controls.cursor]) ? 'tap' : 'flag');
  }, [step]);

  const unfolding = play.inFinale ? undefined : controls.unfolding;
  const drawing = useHintDrawing(controls.unfolding !== undefined);
  const shown = play.inFinale ? view : controls.shownView;
  const board: BoardProps | undefined = shown && {
    size: shown,
    use: 'play',
    class: [shown.width > 1.5 * shown.height && 'wide', play.inFinale && `finale ${outcome}`]
      .filter(Boolean)
      .join(' '),
    cursor: controls.cursor,
    following: input.usingKeys || (controls.awaitedStart ?? outcome) !== undefined,
    isUpright,
    input: input.handlers,
    lookOf: looksOf(shown, {
      cursor: input.usingKeys ? controls.cursor : undefined,
      start: controls.awaitedStart,
      ...input.overlays,
      marked,
      chanceAt: controls.odds && ((cell) => controls.chanceAt(cell)),
      waveFrom: play.inFinale ? (blastOrigin(shown) ?? controls.cursor) : undefined,
    }),
  };
  const isOnlyRead = !playing && unfolding?.isFolded === false;
  const turn = (command: string) => controls.run(command);

  return (
    <Frame
      play={play}
      controls={controls}
      subtitle={view?.deal ?? session.options.deal}
      counters={view ? [{ label: 'Flags', value: `${view.flagsLeft}` }] : []}
      ticking={() => controls.liveSpeed}
      tools={
        <>
          <TapSwitch flags={tapFlags} press={switchTap} />
          {!session.room && <Tools play={play} controls={controls} />}
        </>
      }
      explanation={
        shown &&
        unfolding &&
        drawing && {
          panel: <drawing.HintPanel unfolding={unfolding} board={shown} turn={turn} />,
          isOpen: !unfolding.isFolded,
          summary: controls.advice.text,
        }
      }
    >
      {board && <Board {...(drawing?.withPage(board, unfolding?.page, isOnlyRead) ?? board)} />}
    </Frame>
  );
}

function Tools({ play, controls }: { play: Play; controls: MinesControls }) {
  return (
    <>
      {play.session.isCasual && (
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
