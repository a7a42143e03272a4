import { useState } from 'preact/hooks';
import type { Goal } from '../../../games/mines/teaching/task.ts';
import { TILE } from '../../../games/mines/types.ts';
import { MINES_LEFT, YOUR_ANSWER } from '../../shared/mines/hint-display.ts';
import { MinesTaskControls } from '../../shared/mines/task-controls.ts';
import type { TaskSetting } from '../../shared/task-controls.ts';
import { useRedraw } from '../hooks.ts';
import { Figures } from '../parts/figures.tsx';
import { Board, type BoardProps } from './board.tsx';
import { HintPanel, withPage } from './hint.tsx';
import { looksOf } from './looks.ts';
import { TapSwitch } from './tap-switch.tsx';
import { useBoardInput } from './use-board-input.ts';

function byMouse(goal: Goal, leftChords: boolean): string {
  const flagging = 'Right-click a cell to flag it.';
  if (goal === 'chord')
    return `${leftChords ? 'Click' : 'Middle-click'} a number to chord it. ${flagging}`;
  return goal === 'flag' ? flagging : 'Click a cell to open it.';
}

function byTouch(goal: Goal, tapFlags: boolean): string {
  if (goal === 'chord')
    return `Tap a number to chord it. ${tapFlags ? 'Tap' : 'Hold'} a cell to flag it.`;
  return `Tap a cell to ${tapFlags ? 'flag' : 'open'} it. The button switches what a tap does.`;
}

/** One task of a lesson, a drill or a sprint: its board, and under it what is said of it. */
export function MinesTask(setting: TaskSetting) {
  const redraw = useRedraw();
  const [controls] = useState(() => new MinesTaskControls(setting, () => redraw()));
  const [tapFlags, setTapFlags] = useState(controls.goal === 'flag');
  const { view, cursor, answered, unfolding, minesLeft, remark, mouse } = controls;
  const input = useBoardInput(
    {
      view,
      mouse,
      unfolding,
      run: (command) => controls.run(command),
      open: (cell) => controls.open(cell),
      mark: (cell) => controls.flag(cell),
      nextMark: (cell) => (view.tiles[cell] === TILE.flag ? TILE.covered : TILE.flag),
    },
    { playing: !answered, tapFlags },
  );
  const board: BoardProps = {
    size: view,
    use: 'task',
    cursor,
    following: input.usingKeys,
    input: input.handlers,
    lookOf: looksOf(view, {
      cursor: input.usingKeys ? cursor : undefined,
      ...input.overlays,
      answer: answered && { cell: answered.cell, name: YOUR_ANSWER },
    }),
  };
  return (
    <div class="mines-task">
      <Board {...withPage(board, unfolding?.page)} />
      {unfolding ? (
        <HintPanel unfolding={unfolding} board={view} turn={(command) => controls.run(command)}>
          <li>
            <i class="tile covered answer" />
            {YOUR_ANSWER}
          </li>
          {minesLeft !== undefined && <li>{`${MINES_LEFT}: ${minesLeft}`}</li>}
        </HintPanel>
      ) : (
        <div class="task-tools">
          <div>
            {minesLeft !== undefined && (
              <Figures class="counters" figures={[{ label: MINES_LEFT, value: `${minesLeft}` }]} />
            )}
            {!answered && <TapSwitch flags={tapFlags} press={() => setTapFlags(!tapFlags)} />}
          </div>
          <p role="status">{remark}</p>
          {!answered && !remark && (
            <p class="how">
              <span class="touch-only">{byTouch(controls.goal, tapFlags)}</span>
              <span class="mouse-only">
                {byMouse(controls.goal, setting.player.settings['mines.leftChord'])}
              </span>
            </p>
          )}
        </div>
      )}
    </div>
  );
}
