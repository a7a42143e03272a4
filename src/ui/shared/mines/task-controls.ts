import { counted } from '../../../core/words.ts';
import { type Cell, centreOf, neighboursOf } from '../../../games/mines/grid.ts';
import { MinesMouse } from '../../../games/mines/mouse.ts';
import { type Tiled, tiled } from '../../../games/mines/position.ts';
import { mouseStyle } from '../../../games/mines/requests.ts';
import { type Judgement, judge } from '../../../games/mines/teaching/judge.ts';
import type { Goal, MinesTask } from '../../../games/mines/teaching/task.ts';
import { hintPages } from '../../../games/mines/telling/hint-pages.ts';
import { type CellMove, isOpen, type MinesView, TILE } from '../../../games/mines/types.ts';
import { MINES_REFUSALS } from '../../../games/mines/words.ts';
import type { TaskSetting } from '../task-controls.ts';
import { BoardMouse } from './board-mouse.ts';
import { CURSOR_STEPS, movedCursor } from './cursor.ts';
import { Unfolding } from './unfolding.ts';

const REMARKS = {
  onlyFlag: 'Opening a mine loses the game. Put a flag on it instead.',
  onlyChord: 'Do it with a chord this time: choose the number, and not the covered cell.',
  oneCell: 'Choose one covered cell.',
  givenFlag: 'That mine is flagged already.',
  flagIsNote: 'A flag is only a note here. Open a cell to answer.',
};

/** One Minesweeper task, for any face that draws one. */
export class MinesTaskControls {
  /** What the task asks for. A face with a dig/flag switch starts on flag for `flag`. */
  readonly goal: Goal;
  /** As it was given, without the player's own flags. */
  readonly position: Tiled;
  cursor: Cell;
  /** What is said of an act that was no answer. */
  remark = '';
  /** Once it is answered: the cell, and whether it was right. */
  answered: Judgement | undefined;
  /** The reason, once it is answered. */
  unfolding: Unfolding | undefined;
  readonly mouse: BoardMouse;
  readonly #task: MinesTask;
  readonly #answer: TaskSetting['answer'];
  readonly #changed: () => void;
  readonly #tiles: string[];

  constructor({ player, task, answer }: TaskSetting, changed: () => void) {
    this.#task = task as MinesTask;
    this.#answer = answer;
    this.#changed = changed;
    this.goal = this.#task.goal ?? 'open';
    this.position = tiled(this.#task.position);
    this.#tiles = [...this.position.tiles];
    this.cursor = centreOf(this.position);
    const options = { ...this.position, ...mouseStyle(player.settings), deal: 'safe' } as const;
    const buttons = new MinesMouse(options, (cell) => this.#tiles[cell] ?? TILE.covered);
    this.mouse = new BoardMouse(buttons, (move) => this.#click(move));
  }

  /** The board to draw. Once it is answered, the player's notes make way for the reason. */
  get view(): MinesView {
    const tiles = this.#tiles.join('');
    const flags = this.#tiles.filter((tile) => tile === TILE.flag).length;
    const flagsLeft = this.position.mines - flags;
    return { ...this.position, tiles, flagsLeft, started: true, deal: 'safe' };
  }

  /** The mines that have no flag, in a task where their number matters. */
  get minesLeft(): number | undefined {
    const matters = this.#task.technique === 'count' || this.goal === 'guess';
    return matters ? this.view.flagsLeft : undefined;
  }

  /** Carries out a command of MINES_KEYS. `hint` and `hintBack` turn the reason's pages. */
  run(command: string): void {
    if (command === 'open') this.open();
    else if (command === 'flag') this.flag();
    else if (command === 'hint') this.unfolding?.forward();
    else if (command === 'hintBack') this.unfolding?.back();
    else if (command in CURSOR_STEPS)
      this.cursor = movedCursor(this.position, this.cursor, command);
    this.#changed();
  }

  /** Opens a covered cell, or chords a number. */
  open(cell = this.cursor): void {
    if (isOpen(this.#tiles[cell])) this.chord(cell);
    else this.#act(cell, () => this.#open(cell));
  }

  flag(cell = this.cursor): void {
    this.#act(cell, () => this.#flag(cell));
  }

  chord(cell = this.cursor): void {
    this.#act(cell, () => this.#chord(cell));
  }

  #click(move: CellMove | undefined): void {
    if (move?.type === 'open') this.open(move.cell);
    else if (move?.type === 'chord') this.chord(move.cell);
    else if (move) this.flag(move.cell);
    this.#changed();
  }

  /** An act gives a remark, or else the cells that it answers with. */
  #act(cell: Cell, act: () => string | Cell[]): void {
    if (this.answered || this.#tiles[cell] === undefined) return;
    this.cursor = cell;
    const outcome = act();
    this.remark = typeof outcome === 'string' ? outcome : '';
    if (typeof outcome !== 'string') this.#judge(outcome);
    this.#changed();
  }

  #open(cell: Cell): string | Cell[] {
    if (this.position.tiles[cell] === TILE.flag) return REMARKS.givenFlag;
    if (this.#tiles[cell] === TILE.flag) return MINES_REFUSALS.flagged;
    if (this.goal === 'flag') return REMARKS.onlyFlag;
    return this.goal === 'chord' ? REMARKS.onlyChord : [cell];
  }

  #flag(cell: Cell): string | Cell[] {
    if (isOpen(this.#tiles[cell])) return MINES_REFUSALS['already-open'];
    if (this.position.tiles[cell] === TILE.flag) return REMARKS.givenFlag;
    if (this.goal === 'flag') return [cell];
    const isPlaced = this.#tiles[cell] !== TILE.flag;
    this.#tiles[cell] = isPlaced ? TILE.flag : TILE.covered;
    return isPlaced && this.goal !== 'chord' ? REMARKS.flagIsNote : '';
  }

  #chord(cell: Cell): string | Cell[] {
    const tile = this.#tiles[cell];
    if (!isOpen(tile)) return MINES_REFUSALS['not-open'];
    if (this.goal === 'flag' || this.goal === 'guess') return REMARKS.oneCell;
    const around = neighboursOf(this.position)[cell];
    const covered = around.filter((other) => this.#tiles[other] === TILE.covered);
    const flags = around.filter((other) => this.#tiles[other] === TILE.flag).length;
    if (covered.length > 0 && flags === Number(tile)) return covered;
    if (this.goal !== 'chord') return REMARKS.oneCell;
    if (covered.length === 0) return MINES_REFUSALS['nothing-to-chord'];
    return `That ${tile} touches ${counted(flags, 'flag')}, and a chord needs exactly ${tile}.`;
  }

  #judge(cells: Cell[]): void {
    const judgement = judge(this.#task, cells);
    const { isRight, reason, cell, proof, page } = judgement;
    this.#tiles.splice(0, this.#tiles.length, ...this.position.tiles);
    if (isRight && this.goal === 'flag') this.#tiles[cell] = TILE.flag;
    const pages = [...(page ? [page] : []), ...(proof ? hintPages(proof, this.position) : [])];
    // The player has looked already.
    const reasons = pages.filter(({ kind }) => kind !== 'look');
    this.unfolding = reasons.length > 0 ? new Unfolding(reasons) : undefined;
    this.answered = judgement;
    this.#answer({ isRight, reason });
  }
}
