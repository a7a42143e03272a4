import { clamp } from '../../../core/numbers.ts';
import { InputError, messageOf } from '../../../core/result.ts';
import { type Cell, isOnBoard } from '../../../games/mines/grid.ts';
import type { Board } from '../../../games/mines/levels.ts';
import type { Button } from '../../../games/mines/mouse.ts';
import { chanceToShow, describeOdds } from '../../../games/mines/odds-overlay.ts';
import { readPasted } from '../../../games/mines/pasted-position.ts';
import type { Tiled } from '../../../games/mines/position.ts';
import type { Findings } from '../../../games/mines/solver/findings.ts';
import type { HintPage } from '../../../games/mines/telling/hint-pages.ts';
import { type MinesView, TILE } from '../../../games/mines/types.ts';
import type { Player } from '../../../session/player.ts';
import type { Binding } from '../keys.ts';
import type { HeldKeys } from './board-mouse.ts';
import { CURSOR_STEPS, movedCursor } from './cursor.ts';
import { Drawing, MOST_MINES } from './drawing.ts';
import { Unfolding } from './unfolding.ts';

const NUMBERS = [...'012345678'];

/** What a cell can be drawn as. */
export const BRUSHES = [TILE.covered, TILE.flag, ...NUMBERS];

export const ANALYSIS_KEYS = [
  { command: 'up', keys: ['up'], help: { keys: 'Arrows', does: 'move' } },
  { command: 'down', keys: ['down'] },
  { command: 'left', keys: ['left'] },
  { command: 'right', keys: ['right'] },
  { command: 'number', keys: NUMBERS, help: { keys: '0-8', does: 'number' } },
  { command: 'cover', keys: ['.'], help: { keys: '.', does: 'covered' } },
  { command: 'flag', keys: ['f'], help: { keys: 'F', does: 'flag' } },
  { command: 'erase', keys: ['backspace', 'delete'] },
  { command: 'paint', keys: ['space', 'enter'] },
  { command: 'moreMines', keys: ['+', '='], help: { keys: '+-', does: 'mines' } },
  { command: 'fewerMines', keys: ['-'] },
  { command: 'undo', keys: ['u'], help: { keys: 'U', does: 'undo' } },
  { command: 'redo', keys: ['r'], help: { keys: 'R', does: 'redo' } },
  { command: 'clear', keys: ['n'], help: { keys: 'N', does: 'clear' } },
  { command: 'odds', keys: ['o'], help: { keys: 'O', does: 'odds' } },
  { command: 'hint', keys: ['h'] },
  { command: 'hintBack', keys: ['b'] },
] as const satisfies Binding<string>[];

export const BOARD_FIELDS = [
  { name: 'width', label: 'Width' },
  { name: 'height', label: 'Height' },
  { name: 'mines', label: 'Mines' },
] as const;

const INVITATION = 'Paste or drop a position, or draw one cell by cell.';
const WORKING = 'Working it out…';

/** The solver waits for a pause, so that it never comes between two strokes of a quick hand. */
const PAUSE_MS = 120;

/** A drawing outlives its screen, so that leaving by a slip loses nothing. */
const drawings = new WeakMap<Player, Drawing>();

type Solver = (position: Tiled) => Promise<Findings>;

/** The analysis board, for any face that draws one. */
export class AnalysisControls {
  readonly drawing: Drawing;
  cursor: Cell = 0;
  /** What a click or a tap draws. */
  brush = '1';
  showsOdds = true;
  /** Whether the position has been changed by hand since it was loaded. */
  isHandDrawn = false;
  /** Why the last thing that was asked for was not done. */
  problem = '';
  /** What had to be assumed in reading the position. */
  caveat = '';
  /** Undefined until the solver has answered for this very position. */
  findings: Findings | undefined;
  unfolding: Unfolding | undefined;
  readonly #solver: Solver;
  readonly #changed: () => void;
  #asked: Tiled | undefined;
  #isSolving = false;
  #pause: ReturnType<typeof setTimeout> | undefined;
  /** While a button is down: what it draws, and whether it has changed anything yet. */
  #stroke: { tile: string; hasDrawn: boolean } | undefined;

  constructor(player: Player, solver: Solver, changed: () => void) {
    this.drawing = drawings.get(player) ?? new Drawing();
    drawings.set(player, this.drawing);
    this.#solver = solver;
    this.#changed = changed;
    this.#followDrawing();
  }

  get position(): Tiled {
    return this.drawing.position;
  }

  get view(): MinesView {
    const { position } = this;
    const flags = position.tiles.split(TILE.flag).length - 1;
    return { ...position, flagsLeft: position.mines - flags, started: true, deal: 'safe' };
  }

  get verdict(): string {
    return this.drawing.isBlank ? INVITATION : (this.findings?.verdict ?? WORKING);
  }

  get isImpossible(): boolean {
    return this.findings !== undefined && !this.findings.odds;
  }

  get isReading(): boolean {
    return this.unfolding?.isFolded === false;
  }

  /** The marks to draw: a step of the proof, or else the next move. */
  get page(): HintPage | undefined {
    return this.unfolding?.page ?? this.findings?.answer;
  }

  /** Whether a face should scroll to what is marked. It never does from under a hand that draws. */
  get revealsMarks(): boolean {
    return this.isReading || !this.isHandDrawn;
  }

  /** They make way for a proof, whose marks they would crowd. */
  get odds(): { chanceAt(cell: Cell): number | undefined; legend: string } | undefined {
    const odds = this.findings?.odds;
    if (!odds || !this.showsOdds || this.isReading) return undefined;
    const { position } = this;
    return {
      chanceAt: (cell) => chanceToShow(position, odds, cell),
      legend: describeOdds(position, odds),
    };
  }

  /** Shows the position in a text or a link. Where there is none, it says why and keeps the drawing. */
  async load(text: string | Promise<string>, source = 'That'): Promise<void> {
    try {
      const { position, caveat } = await readPasted(await text);
      this.#edit(() => this.drawing.replace(position));
      this.caveat = caveat;
      this.isHandDrawn = false;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = `${source} cannot be read: ${error.message}.`;
    }
    this.#changed();
  }

  resize(board: Board): void {
    try {
      this.#edit(() => this.drawing.resize(board));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problem = error.message;
      this.#changed();
    }
  }

  /** Carries out a command of ANALYSIS_KEYS. `number` needs the key that gave it. */
  run(command: string, key = ''): void {
    const { drawing, position } = this;
    const addMines = (more: number) =>
      drawing.replace({ ...position, mines: clamp(position.mines + more, 0, MOST_MINES) });
    const commands: Record<string, () => unknown> = {
      number: () => this.#type(key),
      cover: () => this.#type(TILE.covered),
      flag: () => this.#type(this.#flagToggled(this.cursor)),
      erase: () => drawing.put(this.cursor, TILE.covered),
      paint: () => drawing.put(this.cursor, this.brush),
      moreMines: () => addMines(1),
      fewerMines: () => addMines(-1),
      undo: () => drawing.undo(),
      redo: () => drawing.redo(),
      clear: () => drawing.clear(),
      odds: () => {
        this.showsOdds = !this.showsOdds;
      },
      hint: () => this.unfolding?.forward(),
      hintBack: () => this.unfolding?.back(),
    };
    this.#stroke = undefined;
    this.#edit(() => (command in CURSOR_STEPS ? this.#moveCursor(command) : commands[command]?.()));
  }

  choose(brush: string): void {
    this.brush = brush;
    this.#changed();
  }

  /** The left button draws with the brush, and the right one flags. A drag is one change. */
  press(button: Button, cell: Cell, { ctrl }: HeldKeys = {}): void {
    if (button === 'middle' || !isOnBoard(this.position, cell)) return;
    const tile = button === 'right' || ctrl ? this.#flagToggled(cell) : this.brush;
    this.#stroke = { tile, hasDrawn: false };
    this.hover(cell);
  }

  hover(cell: Cell): void {
    const stroke = this.#stroke;
    if (!stroke || !isOnBoard(this.position, cell)) return;
    this.cursor = cell;
    this.#edit(() => {
      if (this.drawing.put(cell, stroke.tile, stroke.hasDrawn)) stroke.hasDrawn = true;
    });
  }

  release(): void {
    this.#stroke = undefined;
  }

  /** A finger draws with the brush, or flags if it was held. */
  tap(cell: Cell, wasHeld: boolean): void {
    this.press(wasHeld ? 'right' : 'left', cell);
    this.release();
  }

  #flagToggled(cell: Cell): string {
    return this.position.tiles[cell] === TILE.flag ? TILE.covered : TILE.flag;
  }

  /** The cursor moves on as in a text, so that a board can be typed row by row. */
  #type(tile: string): void {
    this.drawing.put(this.cursor, tile);
    if (isOnBoard(this.position, this.cursor + 1)) this.cursor++;
  }

  #moveCursor(command: string): void {
    this.cursor = movedCursor(this.position, this.cursor, command);
  }

  #edit(change: () => unknown): void {
    const before = this.position;
    change();
    const { width, height, mines } = this.position;
    const isResized = width !== before.width || height !== before.height;
    if (isResized) this.cursor = 0;
    if (this.position !== before) this.isHandDrawn = true;
    if (isResized || mines !== before.mines) this.caveat = '';
    this.problem = '';
    this.#followDrawing();
    this.#changed();
  }

  #followDrawing(): void {
    if (this.#asked === this.position) return;
    this.#asked = this.position;
    this.findings = undefined;
    this.unfolding = undefined;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.#solve(), PAUSE_MS);
  }

  /** One position at a time, so that those which were drawn over meanwhile are never solved. */
  async #solve(): Promise<void> {
    if (this.#isSolving || this.findings || this.drawing.isBlank) return;
    const { position } = this;
    this.#isSolving = true;
    const findings = await this.#solver(position).catch(
      (error: unknown): Findings => ({ verdict: `The solver failed: ${messageOf(error)}` }),
    );
    this.#isSolving = false;
    if (position !== this.position) return this.#solve();
    this.findings = findings;
    this.unfolding = findings.proof && Unfolding.folded(findings.proof);
    this.#changed();
  }
}
