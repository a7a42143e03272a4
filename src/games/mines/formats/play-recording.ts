import type { Ms } from '../../../core/game.ts';
import { clamp } from '../../../core/numbers.ts';
import {
  countWasted,
  type InputTrack,
  PATH_UNITS,
  type TimedAction,
} from '../../../core/record.ts';
import { InputError } from '../../../core/result.ts';
import { MAX_GAME_MS } from '../../../core/schema.ts';
import { type Cell, cellAt, cellCount, neighboursOf } from '../grid.ts';
import { boardProblem } from '../levels.ts';
import { type Button, MinesMouse, markMove, OFF_BOARD } from '../mouse.ts';
import { minesRules } from '../rules.ts';
import type { CellMove, MinesRecord, MinesState, MinesTypes } from '../types.ts';
import { cutShort } from './bytes.ts';
import { CLASSIC_SQUARE, type EventKind, type MouseEvent, type Recording } from './recording.ts';

export type PlayedRecording = Pick<MinesRecord, 'options' | 'deal' | 'log' | 'elapsedMs' | 'input'>;

/** With these, the record of any replay still fits in one line of an export. */
const MOST_MOVES = 200_000;
const MOST_PATH_POINTS = 100_000;
const MOST_TIMED_WASTE = 1000;
/** The path keeps no more points than a screen can show. */
const PATH_STEP_MS = 25;

/** Sweeping looks at every wrong flag after every move, which a huge board would make slow. */
const MOST_CELLS_SWEPT = 2500;

const BUTTONS: Record<string, Button> = { l: 'left', r: 'right', m: 'middle' };

/** Plays a recording through the mouse that live play uses, and our own rules. */
export function playRecording(recording: Recording): PlayedRecording {
  const { layout, squareSize = CLASSIC_SQUARE, questionMarks, leftChord, start } = recording;
  const deal = { kind: 'safe', mines: layout.minePositions() } as const;
  const board = { width: layout.width, height: layout.height, mines: deal.mines.length };
  const problem = boardProblem(board);
  if (problem) throw new InputError(`its board cannot be played (${problem.slice(0, -1)})`);
  if (!(squareSize >= 1)) throw new InputError('its cells have no size');
  const options = { ...board, deal: deal.kind, start, questionMarks, leftChord };

  const play = (sweepsFlags: boolean) => {
    const player = new RecordingPlayer(minesRules.start(options, deal), squareSize, sweepsFlags);
    for (const event of recording.events) {
      player.take(event);
      if (player.isOver) break;
    }
    return player;
  };
  // In some programs an opening sweeps a wrong flag away. No file says so, but its game then ends.
  const asOurs = play(false);
  const isInDoubt = !asOurs.isOver && cellCount(board) <= MOST_CELLS_SWEPT;
  const swept = isInDoubt ? play(true) : undefined;
  const { log, atMs, input, isOver } = swept?.isOver ? swept : asOurs;
  if (!isOver && recording.mustEnd) throw cutShort();
  if (!isOver) log.push({ type: 'resign', atMs });
  return { options, deal, log, elapsedMs: atMs, input };
}

class RecordingPlayer {
  readonly log: TimedAction<MinesTypes>[] = [];
  readonly input: Required<InputTrack> = { wasted: {}, wastedAtMs: [], path: [] };
  atMs: Ms = 0;
  isOver = false;
  readonly #sweepsFlags: boolean;
  readonly #wrongFlags = new Set<Cell>();
  #tracedAtMs: Ms = 0;
  readonly #state: MinesState;
  readonly #squareSize: number;
  readonly #mouse: MinesMouse;
  /** By the file's clock, when the first cell was opened. */
  #startedAt: number | undefined;

  constructor(state: MinesState, squareSize: number, sweepsFlags: boolean) {
    this.#sweepsFlags = sweepsFlags;
    this.#state = state;
    this.#squareSize = squareSize;
    this.#mouse = new MinesMouse(state.options, (cell) => this.#tileAt(cell));
  }

  take({ kind, atMs, x, y }: MouseEvent): void {
    const column = x / this.#squareSize;
    const row = y / this.#squareSize;
    if (this.#startedAt !== undefined)
      this.atMs = clamp(atMs - this.#startedAt || 0, this.atMs, MAX_GAME_MS);
    // Nearly every event only moves the mouse.
    const isClick = kind !== 'mv' && this.#click(kind, column, row);
    if (this.#startedAt === undefined) {
      if (!minesRules.started(this.#state)) return;
      this.#startedAt = atMs;
    }
    const isDue = isClick || this.atMs >= this.#tracedAtMs + PATH_STEP_MS;
    if (isDue && kind !== 'mt') this.#trace(column, row);
  }

  /** Whether the event asked for a move. */
  #click(kind: EventKind, column: number, row: number): boolean {
    const cell = cellAt(this.#state.options, Math.floor(column), Math.floor(row)) ?? OFF_BOARD;
    const move = this.#moveFor(kind, cell);
    if (move) this.#play(move);
    return move !== undefined;
  }

  #moveFor(kind: EventKind, cell: Cell): CellMove | undefined {
    const mouse = this.#mouse;
    switch (kind) {
      case 'mt':
        mouse.questionMarks = !mouse.questionMarks;
        return undefined;
      case 'pf':
        return markMove(cell, this.#tileAt(cell), mouse.questionMarks);
      case 'sc':
        return mouse.press('left', cell, true);
      case 'cc':
        // With the left button down first, the right one marks nothing.
        return mouse.press('left', cell) ?? mouse.press('right', cell);
      default: {
        const button = BUTTONS[kind[0]];
        const presses = kind.length === 1 ? !mouse.isHeld(button) : kind[1] === 'c';
        return presses ? mouse.press(button, cell) : mouse.release(button, cell);
      }
    }
  }

  #play(move: CellMove): void {
    const { atMs } = this;
    if (!minesRules.play(this.#state, move, atMs).ok) {
      this.#waste(move);
      return;
    }
    if (this.#sweepsFlags && !this.#state.exploded) this.#sweepFlags(move);
    this.log.push({ type: move.type, cell: move.cell, atMs });
    this.isOver = minesRules.outcome(this.#state) !== undefined;
    if (this.log.length > MOST_MOVES) throw new InputError(`it has over ${MOST_MOVES} moves`);
  }

  /** Logs the flags in an opening as lifted just before it, so that our rules open those cells too. */
  #sweepFlags({ type, cell: moved }: CellMove): void {
    if (type === 'flag' && !this.#state.dealt?.layout.get(moved)) this.#wrongFlags.add(moved);
    if (type === 'unflag' || type === 'question') this.#wrongFlags.delete(moved);
    if (type !== 'open' && type !== 'chord') return;
    const { atMs } = this;
    const neighbours = neighboursOf(this.#state.options);
    for (let wasSwept = true; wasSwept; ) {
      wasSwept = false;
      for (const cell of this.#wrongFlags) {
        if (!neighbours[cell].some((other) => this.#tileAt(other) === '0')) continue;
        minesRules.play(this.#state, { type: 'unflag', cell }, atMs);
        minesRules.play(this.#state, { type: 'open', cell }, atMs);
        this.log.push({ type: 'unflag', cell, atMs });
        this.#wrongFlags.delete(cell);
        wasSwept = true;
      }
    }
  }

  #waste(move: CellMove): void {
    countWasted(this.input, move);
    if (this.input.wastedAtMs.length < MOST_TIMED_WASTE) this.input.wastedAtMs.push(this.atMs);
  }

  #trace(column: number, row: number): void {
    const { path } = this.input;
    if (path.length >= MOST_PATH_POINTS) return;
    const { width, height } = this.#state.options;
    const x = Math.floor(clamp(column, 0, width) * PATH_UNITS);
    const y = Math.floor(clamp(row, 0, height) * PATH_UNITS);
    path.push([this.atMs, x, y]);
    this.#tracedAtMs = this.atMs;
  }

  #tileAt(cell: Cell): string {
    return String.fromCharCode(this.#state.tiles[cell]);
  }
}
