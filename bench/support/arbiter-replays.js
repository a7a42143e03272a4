import { Match, seededRandom } from 'deduce-games';
import { dealMines, minesRules } from 'deduce-games/mines';

/** Arbiter's codes for the levels. The times and sizes are those of a keen player's archive. */
const LEVELS = [
  { code: 4, board: { width: 16, height: 16, mines: 40 }, ms: 27_000, events: 3900 },
  { code: 5, board: { width: 30, height: 16, mines: 99 }, ms: 82_000, events: 8700 },
];
const [MOVE, PRESS, RELEASE] = [1, 3, 5];
const SQUARE = 16;

/** A won game as an AVF file, with the mouse moving all the while. Each number gives another. */
export function arbiterReplay(number) {
  const { code, board, ms, events: eventCount } = LEVELS[number % LEVELS.length];
  const random = seededRandom(`replay ${number}`);
  const deal = dealMines(board, 'opening', 0, random);
  const clicks = winningClicks(board, deal);
  const totalMs = ms * (0.8 + random.below(4000) / 10_000);
  const steps = Math.round(eventCount / clicks.length) - 2;

  const events = Buffer.alloc((clicks.length * (steps + 2) + 1) * 8);
  let at = 0;
  const put = (kind, atMs, x, y) => {
    const seconds = Math.floor(atMs / 1000) + 1;
    events.set([kind, x >> 8, seconds, x, (atMs % 1000) / 10, y >> 8, seconds >> 8, y], at);
    at += 8;
  };
  const middleOf = (cell) =>
    [cell % board.width, Math.floor(cell / board.width)].map((place) => (place + 0.5) * SQUARE);
  for (const [index, cell] of clicks.entries()) {
    const [fromX, fromY] = middleOf(clicks[index - 1] ?? cell);
    const [x, y] = middleOf(cell);
    const timeAt = (share) => (Math.max(0, index - 1 + share) * totalMs) / clicks.length;
    for (let step = 0; step < steps; step++) {
      const share = step / steps;
      const tremor = random.below(3);
      put(MOVE, timeAt(share), fromX + (x - fromX) * share + tremor, fromY + (y - fromY) * share);
    }
    put(PRESS, timeAt(1), x, y);
    put(RELEASE, timeAt(1), x, y);
  }

  const places = deal.mines.flatMap((mine) => [
    Math.floor(mine / board.width) + 1,
    (mine % board.width) + 1,
  ]);
  const info = `[${code - 3}|${1 + (number % 28)}.${1 + (number % 12)}.2022.19:45:57:5503|B1T1.00]`;
  return Buffer.concat([
    Buffer.from([52, 0, 0, 0, 0, code, ...places, 127, info.length]),
    Buffer.from(`${info}\t\t\t\t\t`),
    events,
    Buffer.from(`cs=${'x'.repeat(17)}Skin: 1\rBench\rArbiter`),
  ]);
}

function winningClicks(board, deal) {
  const setup = {
    id: 'bench',
    startedAt: '',
    origin: 'seeded',
    options: { ...board, deal: deal.kind },
    deal,
  };
  const match = new Match(minesRules, setup, () => 0);
  const mines = new Set(deal.mines);
  for (let cell = 0; cell < board.width * board.height; cell++) {
    if (!mines.has(cell)) match.act({ type: 'open', cell });
  }
  return match.record().log.map(({ cell }) => cell);
}
