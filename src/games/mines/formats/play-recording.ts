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
import { type Cell, cellAt } from '../grid.ts';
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
/** The path keeps no more points than a screen can show. */
const PATH_STEP_MS = 25;

const BUTTONS: Record<string, Button> = { l: 'left', r: 'right', m: 'middle' };

/** Plays a recording through the mouse that live play uses, and our own rules. */
export function playRecording(recording: Recording): PlayedRecording {
  const { layout, squareSize = CLASSIC_SQUARE, questionMarks, leftChord } = recording;
  const deal = { kind: 'safe', mines: layout.minePositions() } as const;
  const board = { width: layout.width, height: layout.height, mines: deal.mines.length };
  const problem = boardProblem(board);
  if (problem) throw new InputError(`its board cannot be played (${problem.slice(0, -1)})`);
  if (!(squareSize >= 1)) throw new InputError('its cells have no size');
  const options = { ...board, deal: deal.kind, questionMarks, leftChord };

  const player = new RecordingPlayer(minesRules.start(options, deal), squareSize);
  for (const event of recording.events) {
    player.take(event);
    if (player.isOver) break;
  }
  const { log, atMs, input, isOver } = player;
  if (!isOver && recording.mustEnd) throw cutShort();
  if (!isOver) log.push({ type: 'resign', atMs });
  return { options, deal, log, elapsedMs: atMs, input };
}

class RecordingPlayer {
  readonly log: TimedAction<MinesTypes>[] = [];
  readonly input: Required<InputTrack> = { wasted: {}, path: [] };
  atMs: Ms = 0;
  readonly #state: MinesState;
  readonly #squareSize: number;
  readonly #mouse: MinesMouse;
  /** By the file's clock, when the first cell was opened. */
  #startedAt: number | undefined;

  constructor(state: MinesState, squareSize: number) {
    this.#state = state;
    this.#squareSize = squareSize;
    this.#mouse = new MinesMouse(state.options, (cell) => this.#tileAt(cell));
  }

  get isOver(): boolean {
    return minesRules.outcome(this.#state) !== undefined;
  }

  take(event: MouseEvent): void {
    const [column, row] = [event.x / this.#squareSize, event.y / this.#squareSize];
    const cell = cellAt(this.#state.options, Math.floor(column), Math.floor(row)) ?? OFF_BOARD;
    if (this.#startedAt !== undefined)
      this.atMs = clamp(event.atMs - this.#startedAt || 0, this.atMs, MAX_GAME_MS);
    const move = this.#moveFor(event.kind, cell);
    if (move) this.#play(move);
    if (!minesRules.started(this.#state)) return;
    this.#startedAt ??= event.atMs;
    if (event.kind !== 'mt') this.#trace(column, row, move !== undefined);
  }

  #moveFor(kind: EventKind, cell: Cell): CellMove | undefined {
    const mouse = this.#mouse;
    switch (kind) {
      case 'mv':
        return undefined;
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
    if (minesRules.play(this.#state, move, this.atMs).ok)
      this.log.push({ ...move, atMs: this.atMs });
    else countWasted(this.input, move);
    if (this.log.length > MOST_MOVES) throw new InputError(`it has over ${MOST_MOVES} moves`);
  }

  #trace(column: number, row: number, isClick: boolean): void {
    const { path } = this.input;
    const { width, height } = this.#state.options;
    const isDue = isClick || this.atMs >= (path.at(-1)?.[0] ?? 0) + PATH_STEP_MS;
    if (!isDue || path.length >= MOST_PATH_POINTS) return;
    const [x, y] = [clamp(column, 0, width), clamp(row, 0, height)];
    path.push([this.atMs, Math.floor(x * PATH_UNITS), Math.floor(y * PATH_UNITS)]);
  }

  #tileAt(cell: Cell): string {
    return String.fromCharCode(this.#state.tiles[cell]);
  }
}
