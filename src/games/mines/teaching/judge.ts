import { leastBy } from '../../../core/numbers.ts';
import type { Verdict } from '../../../core/teaching.ts';
import { counted, percent } from '../../../core/words.ts';
import type { Cell } from '../grid.ts';
import { type Tiled, tiled } from '../position.ts';
import { type Hint, hintForPlayer } from '../solver/hint.ts';
import { type Solution, solve } from '../solver/odds.ts';
import type { HintPage, Mark } from '../telling/hint-pages.ts';
import type { MinesTask } from './task.ts';
import { fullNumbers, shutAround } from './tiles.ts';

/** A verdict, and what shows it: a page of its own, the solver's proof, or both in that order. */
export interface Judgement extends Verdict {
  /** The cell that the verdict is about. */
  cell: Cell;
  proof?: Hint;
  page?: HintPage;
}

/** Judges the cells that were opened, of which a chord has several, or the one that was flagged. */
export function judge(task: MinesTask, cells: Cell[]): Judgement {
  const solution = solve(tiled(task.position));
  if (task.goal === 'flag') return judgeFlag(task, solution, cells[0]);
  if (task.goal === 'guess') return judgeGuess(task, solution, cells[0]);
  return judgeOpening(task, solution, cells);
}

function judgeOpening({ goal }: MinesTask, solution: Solution, cells: Cell[]): Judgement {
  const { position, odds } = solution;
  const isChord = goal === 'chord' || cells.length > 1;
  const cell = leastBy(cells, (each) => -(odds.probabilities[each] ?? 0));
  if (odds.safe.includes(cell)) {
    const proof = hintForPlayer({ ...solution, odds: { ...odds, safe: cells } }, cell);
    const reason = isChord ? 'That chord opens no mine.' : 'That cell is safe.';
    return { isRight: true, reason, cell, proof };
  }
  const subject = isChord ? 'That chord opens a cell that' : 'That cell';
  const reason = odds.mines.includes(cell)
    ? `${subject} must be a mine.`
    : `${subject} could be a mine, and another is sure to be safe.`;
  const proof = hintForPlayer(solution, cell);
  const isExplained = proof?.steps.some(({ mines }) => mines.includes(cell));
  const clue = isExplained ? undefined : numberShowing(position, cell);
  const page = clue === undefined ? undefined : allMinesPage(position, clue);
  return { isRight: false, reason, cell, proof, page };
}

function judgeFlag({ answers }: MinesTask, { position, odds }: Solution, cell: Cell): Judgement {
  const lowest = leastBy(fullNumbers(position), (clue) => Number(position.tiles[clue]));
  const page = allMinesPage(position, numberShowing(position, cell) ?? lowest);
  if (answers.includes(cell)) return { isRight: true, reason: 'That is a mine.', cell, page };
  const reason = odds.safe.includes(cell)
    ? 'That cell is safe.'
    : 'That cell could be a mine, but no number proves it.';
  return { isRight: false, reason, cell, page };
}

/** The lowest number that shows all by itself that a cell is a mine, if any does. */
function numberShowing(position: Tiled, cell: Cell): Cell | undefined {
  return fullNumbers(position)
    .sort((a, b) => Number(position.tiles[a]) - Number(position.tiles[b]))
    .find((clue) => shutAround(position, clue).includes(cell));
}

function allMinesPage(position: Tiled, clue: Cell): HintPage {
  const covered = shutAround(position, clue);
  const conclusion = covered.length > 1 ? 'each is a mine' : 'that is its mine';
  return {
    kind: 'step',
    title: 'All mines',
    sentence: [
      'The ',
      { letter: 'A', text: position.tiles[clue] },
      ` touches just ${counted(covered.length, 'covered cell')}, so ${conclusion}.`,
    ],
    marks: new Map<Cell, Mark>([
      [clue, { role: 'clue', letter: 'A' }],
      ...covered.map((cell): [Cell, Mark] => [cell, { role: 'mine' }]),
    ]),
    key: [{ role: 'mine', label: 'mine' }],
  };
}

function judgeGuess({ answers }: MinesTask, { odds }: Solution, cell: Cell): Judgement {
  const riskOf = (each: Cell) => percent(odds.probabilities[each] ?? 0);
  const least = riskOf(answers[0]);
  const page: HintPage = {
    kind: 'answer',
    title: 'The best guess',
    sentence: [
      `A marked cell is a mine in ${least} of the layouts that fit. All others are worse.`,
    ],
    marks: new Map(answers.map((each) => [each, { role: 'guess' }])),
    key: [{ role: 'guess', label: 'least risk' }],
  };
  const isRight = answers.includes(cell);
  const comparison = isRight ? 'and none is lower' : `and the lowest is ${least}`;
  return { isRight, reason: `Its risk is ${riskOf(cell)}, ${comparison}.`, cell, page };
}
