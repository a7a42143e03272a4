import { range } from '../../../core/numbers.ts';
import type { Random } from '../../../core/random.ts';
import { cellCount, columnOf, rowOf } from '../grid.ts';
import { rowsOf } from '../position.ts';
import { type MinesTask, TASK_SIZE } from './task.ts';

/** Mirrors a task either way, and turns it on its side where it then fits the screen as well. */
export function disguise(task: MinesTask, random: Random): MinesTask {
  const { position } = task;
  const toss = () => random.below(2) === 1;
  const [mirrorsAcross, mirrorsDown] = [toss(), toss()];
  const turns = toss() && position.width <= Math.max(TASK_SIZE.height, position.height);
  const size = turns ? { width: position.height, height: position.width } : position;

  const sources = range(cellCount(size)).map((cell) => {
    const place = [columnOf(size, cell), rowOf(size, cell)];
    const [column, row] = turns ? place.reverse() : place;
    const x = mirrorsAcross ? position.width - 1 - column : column;
    const y = mirrorsDown ? position.height - 1 - row : row;
    return y * position.width + x;
  });
  const tiles = position.rows.join('');
  const rows = rowsOf(sources.map((source) => tiles[source]).join(''), size.width);
  return {
    ...task,
    position: { width: size.width, height: size.height, mines: position.mines, rows },
    answers: range(sources.length).filter((cell) => task.answers.includes(sources[cell])),
  };
}
