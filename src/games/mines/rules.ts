import type { Game } from '../../core/game.ts';
import { OK, type Result, refuse } from '../../core/result.ts';
import { type Cell, cellCount, isOnBoard, neighboursOf } from './grid.ts';
import { Mines } from './layout.ts';
import { MARK_TILES, type MinesRefusal, type MinesState, type MinesTypes, TILE } from './types.ts';

const code = (tile: string): number => tile.charCodeAt(0);
const ZERO = code('0');
const COVERED = code(TILE.covered);
const FLAG = code(TILE.flag);
const QUESTION = code(TILE.question);
const EXPLODED = code(TILE.exploded);

const decoder = new TextDecoder();

type MoveResult = Result<MinesRefusal | 'undealt'>;
type Dealt = NonNullable<MinesState['dealt']>;

export const minesRules: Game<MinesTypes> = {
  id: 'mines',
  version: 1,
  // A reader of version 1 would drop the option, and take the game for an unassisted one.
  versionOf: ({ autoFlags }) => (autoFlags ? 2 : 1),

  start(options, deal) {
    const tiles = new Uint8Array(cellCount(options)).fill(COVERED);
    const state = { options, tiles, opened: 0, flags: 0, exploded: false };
    if (!deal) return state;
    const layout = Mines.at(options, deal.mines);
    return { ...state, dealt: { kind: deal.kind, layout, numbers: layout.numbers() } };
  },

  play(state, move) {
    if (move.type === 'odds') return OK;
    if (!isOnBoard(state.options, move.cell)) return refuse('off-board');
    if (move.type === 'hint') return OK;
    if (move.type === 'open') return open(state, move.cell);
    if (move.type === 'chord') return chord(state, move.cell);
    return mark(state, move.cell, code(MARK_TILES[move.type]));
  },

  view(state, over) {
    const { width, height, mines } = state.options;
    return {
      width,
      height,
      mines,
      tiles: decoder.decode(over ? revealed(state) : state.tiles),
      flagsLeft: isCleared(state) ? 0 : mines - state.flags,
      started: hasStarted(state),
      deal: state.dealt?.kind ?? state.options.deal,
    };
  },

  started: hasStarted,

  outcome(state) {
    if (state.exploded) return 'lost';
    return isCleared(state) ? 'won' : undefined;
  },
};

function hasStarted(state: MinesState): boolean {
  return state.opened > 0 || state.exploded;
}

function isCleared({ tiles, opened, options, exploded }: MinesState): boolean {
  return !exploded && opened === tiles.length - options.mines;
}

function canOpen(tile: number): boolean {
  return tile === COVERED || tile === QUESTION;
}

function isShut(tile: number): boolean {
  return canOpen(tile) || tile === FLAG;
}

function open(state: MinesState, cell: Cell): MoveResult {
  const tile = state.tiles[cell];
  if (tile === FLAG) return refuse('flagged');
  if (!canOpen(tile)) return refuse('already-open');
  const { start = cell } = state.options;
  if (cell !== start && !hasStarted(state)) return refuse('not-the-start');
  if (!state.dealt) return refuse('undealt');
  uncover(state, state.dealt, [cell]);
  return OK;
}

function chord(state: MinesState, cell: Cell): MoveResult {
  const { tiles, dealt } = state;
  if (!dealt || isShut(tiles[cell])) return refuse('not-open');
  const around = neighboursOf(state.options)[cell];
  const targets = around.filter((other) => canOpen(tiles[other]));
  if (targets.length === 0) return refuse('nothing-to-chord');
  const flags = around.filter((other) => tiles[other] === FLAG).length;
  if (flags !== dealt.numbers[cell]) return refuse('flags-differ');
  uncover(state, dealt, targets);
  return OK;
}

function mark(state: MinesState, cell: Cell, after: number): MoveResult {
  const before = state.tiles[cell];
  if (!isShut(before)) return refuse('already-open');
  if (before === after) return refuse('unchanged');
  if (before === FLAG) state.flags--;
  if (after === FLAG) state.flags++;
  state.tiles[cell] = after;
  return OK;
}

/** Opens cells, and onward from every zero. A work list, since recursion would overflow. */
function uncover(state: MinesState, { layout, numbers }: Dealt, pending: Cell[]): void {
  const { tiles } = state;
  const neighbours = neighboursOf(state.options);
  const opened: Cell[] = [];
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    if (!canOpen(tiles[cell])) continue;
    if (layout.get(cell)) {
      tiles[cell] = EXPLODED;
      state.exploded = true;
      continue;
    }
    tiles[cell] = ZERO + numbers[cell];
    state.opened++;
    if (state.options.autoFlags) opened.push(cell);
    if (numbers[cell] > 0) continue;
    for (const other of neighbours[cell]) {
      if (canOpen(tiles[other])) pending.push(other);
    }
  }
  if (!state.exploded) flagProvedMines(state, opened);
}

/**
 * Flags around each number that has just as many shut neighbours as it shows. Records replay
 * through this, so it must never come to prove more or less, as the solver may.
 */
function flagProvedMines(state: MinesState, opened: Cell[]): void {
  const { tiles } = state;
  const neighbours = neighboursOf(state.options);
  for (const clue of opened.flatMap((cell) => [cell, ...neighbours[cell]])) {
    if (isShut(tiles[clue])) continue;
    const shut = neighbours[clue].filter((other) => isShut(tiles[other]));
    if (shut.length !== tiles[clue] - ZERO) continue;
    for (const mine of shut) mark(state, mine, FLAG);
  }
}

/** The board at the end: a win flags every mine, and anything else shows them. */
function revealed(state: MinesState): Uint8Array {
  const layout = state.dealt?.layout;
  if (!layout) return state.tiles;
  const unflaggedMine = isCleared(state) ? FLAG : code(TILE.mine);
  return state.tiles.map((tile, cell) => {
    if (tile === FLAG) return layout.get(cell) ? FLAG : code(TILE.wrongFlag);
    return canOpen(tile) && layout.get(cell) ? unflaggedMine : tile;
  });
}
