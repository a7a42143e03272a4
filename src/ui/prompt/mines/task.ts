import { cellCount } from '../../../games/mines/grid.ts';
import type { Goal } from '../../../games/mines/teaching/task.ts';
import type { HintPage } from '../../../games/mines/telling/hint-pages.ts';
import { wholeHint } from '../../../games/mines/telling/hint-text.ts';
import { namedByTile } from '../../../games/mines/telling/hint-words.ts';
import { isOpen } from '../../../games/mines/types.ts';
import { MINES_LEFT } from '../../shared/mines/hint-display.ts';
import { MinesTaskControls } from '../../shared/mines/task-controls.ts';
import type { TaskSetting } from '../../shared/task-controls.ts';
import type { PromptTask } from '../game-view.ts';
import { drawGrid } from './grid.ts';
import { parseTileCommand } from './input.ts';

const QUESTIONS: Record<Goal, string> = {
  open: 'Tile to open',
  flag: 'F and the tile to flag, as in F7',
  chord: "C and the number's tile to chord, or F and a tile to flag",
  guess: 'Tile to open',
};

const LEGEND =
  '[7] is covered tile 7, [ F] is a flag, and a bare number counts the mines around it.';
const HELP = `${LEGEND} 7 opens tile 7, F7 flags or unflags it,  and C7 chords it.`;

export function minesTask(setting: TaskSetting): PromptTask {
  const controls = new MinesTaskControls(setting, () => {});
  const { goal, position } = controls;

  function draw(): string[] {
    const { view, minesLeft } = controls;
    const grid = drawGrid(view);
    // An open tile does not show its own number, which a chord needs.
    const firstTile = (row: number) => `from ${row * view.width + 1}`.padEnd(8);
    const lines = goal === 'chord' ? grid.map((line, row) => firstTile(row) + line) : grid;
    if (goal === 'chord') lines.push('Tiles are numbered along each row, open ones too.');
    if (goal === 'flag') lines.push(LEGEND);
    if (minesLeft !== undefined) lines.push(`${MINES_LEFT}: ${minesLeft}`);
    return lines;
  }

  return {
    question: QUESTIONS[goal],
    help: HELP,
    draw,

    answer(line) {
      const command = parseTileCommand(line, cellCount(position));
      if ('mistake' in command) return command.mistake;
      const { verb, cell } = command;
      if (verb === 'open' && goal !== 'chord' && isOpen(position.tiles[cell]))
        return `Tile ${cell + 1} is already open.`;
      const before = controls.view.tiles;
      controls[verb](cell);
      if (controls.answered) return undefined;
      const board = controls.view.tiles === before ? [] : draw();
      return [...board, controls.remark].filter(Boolean).join('\n');
    },

    explain() {
      const { proof, page } = controls.answered ?? {};
      const whole = proof && wholeHint(proof, position, namedByTile);
      return [
        ...(page ? [...drawGrid(position, { marks: page.marks }), textOf(page)] : []),
        ...(whole ? [...drawGrid(position, { marks: whole.marks }), ...whole.lines] : []),
      ];
    },
  };
}

function textOf({ sentence }: HintPage): string {
  return sentence
    .map((part) => (typeof part === 'string' ? part : `${part.text} (${part.letter})`))
    .join('');
}
