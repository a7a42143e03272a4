import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameRecord } from '../../../core/record.ts';
import { blastOrigin } from '../../../games/mines/finale.ts';
import { type Cell, isOnBoard } from '../../../games/mines/grid.ts';
import { OFF_BOARD } from '../../../games/mines/mouse.ts';
import { isOpen, type MinesTypes } from '../../../games/mines/types.ts';
import { MINES_REFUSALS } from '../../../games/mines/words.ts';
import type { MinesSession } from '../../../session/game-session.ts';
import { requestRetry } from '../../../session/requests.ts';
import { commandFor, MINES_KEYS } from '../../shared/keys.ts';
import { CURSOR_STEPS, MinesControls } from '../../shared/mines/controls.ts';
import { MINES_WAYS_ON, WAYS_ON } from '../../shared/words.ts';
import { useRedraw } from '../hooks.ts';
import { useKeys } from '../keyboard.ts';
import { PlayFrame, Tool } from '../play/play-frame.tsx';
import { type StartGame, usePlay } from '../play/use-play.ts';
import { playSound } from '../sound.ts';
import { player } from '../state.ts';
import { Board, type BoardInput } from './board.tsx';
import { looksOf } from './looks.ts';

interface Props {
  session: MinesSession;
  play: StartGame;
  /** The first cell from which a link's seed gives its sender's board. */
  suggestedStart?: Cell;
}

export function MinesGame({ session, play: start, suggestedStart }: Props) {
  const play = usePlay(session, start);
  const redraw = useRedraw();
  const markedStart = session.options.start ?? suggestedStart;
  const controls = useMemo(() => {
    const made = new MinesControls(session, player.engine, () => redraw());
    if (markedStart !== undefined && isOnBoard(session.options, markedStart))
      made.cursor = markedStart;
    return made;
  }, [session]);
  const [usingKeys, setUsingKeys] = useState(false);
  const [tapFlags, setTapFlags] = useState(false);
  const [ripple, setRipple] = useState<{ x: number; y: number }>();
  const { view, outcome, step } = session.seat.frame;
  const playing = view !== undefined && !outcome;

  useEffect(() => {
    if (playing && step > 0) playSound(isOpen(view.tiles[controls.cursor]) ? 'tap' : 'flag');
  }, [step]);

  useKeys(({ key, position, repeat }) => {
    const byPosition = commandFor(MINES_KEYS, position);
    const command =
      byPosition && byPosition in CURSOR_STEPS ? byPosition : commandFor(MINES_KEYS, key);
    if (play.run(command, repeat)) return true;
    if (!playing || !command) return false;
    setUsingKeys(true);
    if (!repeat || command in CURSOR_STEPS) void controls.run(command);
    return true;
  });

  const touch = (cell: Cell, flags: boolean) => {
    setUsingKeys(false);
    if (cell === OFF_BOARD || !view) return;
    void (flags && !isOpen(view.tiles[cell]) ? controls.mark(cell) : controls.open(cell));
  };
  const input: BoardInput = {
    press(button, cell, shift) {
      setUsingKeys(false);
      void controls.press(button, cell, shift);
    },
    release: (button, cell) => controls.release(button, cell),
    hover: (cell) => controls.hover(cell),
    cancel: () => controls.releaseAll(),
    tap: (cell) => touch(cell, tapFlags),
    hold(cell, x, y) {
      touch(cell, !tapFlags);
      // The finger hides the cell, so the answer is felt, and drawn wider than a fingertip.
      navigator.vibrate?.(15);
      setRipple({ x, y });
    },
  };
  useEffect(() => controls.releaseAll(), [playing]);

  const retry = play.ending && requestRetry(play.ending.record as GameRecord<MinesTypes>);
  const awaitedStart = view?.started ? undefined : markedStart;
  return (
    <PlayFrame
      play={play}
      subtitle={view?.deal ?? session.options.deal}
      counters={view ? [{ label: 'Flags', value: `${view.flagsLeft}` }] : []}
      message={
        controls.message || (awaitedStart === undefined ? '' : MINES_REFUSALS['not-the-start'])
      }
      tools={
        <>
          <Tool
            class="touch-only"
            icon={tapFlags ? 'flag' : 'dig'}
            label={tapFlags ? 'Flag' : 'Dig'}
            pressed={tapFlags}
            press={() => setTapFlags(!tapFlags)}
          />
          {!session.refereed && (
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
          <Tool icon="restart" label={WAYS_ON.restart} press={play.actions.restart} />
        </>
      }
      choices={[
        { label: MINES_WAYS_ON.again, press: play.actions.restart },
        ...(retry ? [{ label: MINES_WAYS_ON.retry, press: () => start(retry) }] : []),
        { label: WAYS_ON.home, press: play.actions.back },
      ]}
    >
      {view && (
        <Board
          size={view}
          class={play.inFinale ? `finale ${outcome}` : ''}
          cursor={controls.cursor}
          following={usingKeys || controls.advice.hint !== undefined}
          input={input}
          lookOf={looksOf(view, {
            cursor: usingKeys && playing ? controls.cursor : undefined,
            start: awaitedStart,
            pressed: controls.pressedCells,
            hint: play.inFinale ? undefined : controls.advice.hint,
            chanceAt: controls.odds && ((cell) => controls.chanceAt(cell)),
            waveFrom: play.inFinale ? (blastOrigin(view) ?? controls.cursor) : undefined,
          })}
        />
      )}
      {ripple && (
        <span
          key={step}
          class="ripple"
          style={{ left: `${ripple.x}px`, top: `${ripple.y}px` }}
          onAnimationEnd={() => setRipple(undefined)}
        />
      )}
    </PlayFrame>
  );
}
