import { draw, seededRandom } from '../../../core/random.ts';
import { type Cell, distance } from '../grid.ts';
import { type Knowledge, MINE, SAFE, UNKNOWN } from '../solver/knowledge.ts';
import { type Counted, countOrEstimate } from '../solver/odds.ts';

const STEPS = 2 ** 32;

/**
 * Turns a layout with a mine on a cell into a fair sample of those without, changing as little as
 * it can. Each cell of the frontier keeps its place in the order of chances, so it changes only as
 * far as its chance does. The draws depend on the position, so that two players meet the same ones.
 */
export function mend(
  { knowledge, count }: Counted,
  isMine: Uint8Array,
  guess: Cell,
  seed: string,
): void {
  const { board, status, unknownCount } = knowledge;
  const randomFor = (cell: Cell) => seededRandom(`${seed} ${unknownCount} ${cell}`);
  const frontier = count.boxes.flatMap(({ cells }) => cells);
  frontier.sort((a, b) => distance(board, guess, a) - distance(board, guess, b) || a - b);

  const [before, after] = [knowledge.copy(), knowledge.copy()];
  before.decide(guess, MINE);
  after.decide(guess, SAFE);
  isMine[guess] = 0;
  let minesOver = -1;
  for (const cell of frontier) {
    if (cell === guess) continue;
    const [was, wasChance, chance] = [isMine[cell], chanceOf(before, cell), chanceOf(after, cell)];
    const share = chance > 0 && chance < 1 ? randomFor(cell).below(STEPS) / STEPS : 0;
    const place = was ? share * wasChance : wasChance + share * (1 - wasChance);
    isMine[cell] = Number(chance === 1 || place < chance);
    minesOver += isMine[cell] - was;
    before.decide(cell, was ? MINE : SAFE);
    after.decide(cell, isMine[cell] ? MINE : SAFE);
  }

  // Cells that touch no number restore the total.
  const taken = new Set([guess, ...frontier]);
  const changing = minesOver > 0 ? 1 : 0;
  const sea = [...status.keys()].filter(
    (cell) => status[cell] === UNKNOWN && isMine[cell] === changing && !taken.has(cell),
  );
  for (const cell of draw(sea, Math.abs(minesOver), randomFor(-1))) isMine[cell] = 1 - changing;
}

function chanceOf(knowledge: Knowledge, cell: Cell): number {
  knowledge.deduceAll();
  if (knowledge.status[cell] !== UNKNOWN) return Number(knowledge.status[cell] === MINE);
  const count = countOrEstimate(knowledge);
  const box = 'broken' in count ? undefined : count.boxes.find(({ cells }) => cells.includes(cell));
  if (!box) throw new Error('A layout could not be mended');
  return box.chance;
}
