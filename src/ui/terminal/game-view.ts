import type { GameTypes } from '../../core/game.ts';
import type { GameSession } from '../../session/game-session.ts';
import type { Binding } from '../shared/keys.ts';
import type { GameControls } from '../shared/play-controls.ts';
import type { Playback } from '../shared/playback.ts';
import type { TaskSetting } from '../shared/task-controls.ts';
import type { Pointer } from './device/input.ts';
import type { Canvas, Rect, Style } from './draw/canvas.ts';
import type { KeyButton } from './draw/widgets.ts';
import type { Extent, Ui } from './ui.ts';

export const FINALE_MS = 1300;

/** What the play screen does alike for every game. */
export interface PlayActions {
  pause(): unknown;
  restart(): unknown;
  restartAtOnce(): unknown;
  /** Left out for one who only watches. */
  giveUp?(): unknown;
  back(): unknown;
  help(): unknown;
}

/** What is said beside a game. A notice has a style of its own. */
export interface Message {
  text: string;
  style?: Style;
}

/** A reason that unfolds a press at a time. It is either on offer, or being read. */
export interface Explanation {
  offer?: KeyButton;
  /** Draws it in place of the screen's own words. */
  draw?(canvas: Canvas, panel: Rect, notes?: Rect): void;
}

/** Where a finished game leaves room for its result. */
export interface ResultSpace {
  panel: Rect;
  /** For sentences, where the panel is too narrow for them. */
  notes?: Rect;
  explanation?: Explanation;
}

/** One game's part of the play screen. */
export interface PlayView {
  /** Changes whenever a move puts other things under the mouse. */
  readonly scene?: string;
  readonly needs?: Extent;
  readonly usesQ?: boolean;
  readonly controls: GameControls;
  /** The word in block letters over a lost game. */
  readonly lossHeading: string;
  readonly backLabel: string;
  draw(canvas: Canvas, actions: PlayActions, message: Message): void;
  /** Takes a command of its own bindings, or else the bare key. It never waits for the seat. */
  key(key: string, command: string | undefined): void;
  pointer?(pointer: Pointer): void;
  /** The mouse is no longer being watched. */
  hidden?(): void;
  /** Draws the last moments of the game, as far as a progress from 0 to 1. */
  drawFinale(canvas: Canvas, progress: number): void;
  drawFinished(canvas: Canvas): ResultSpace;
  /** Takes a key that is pressed over the result. */
  keyFinished?(key: string): void;
}

/** Where a replayed game leaves room for the controls. */
export interface ReplaySpace {
  /** For the clock and the timeline, and for the keys if it is tall. */
  panel: Rect;
  /** For sentences, where they do not go in the panel. */
  notes?: Rect;
  /** What the game has to say when the review has nothing. */
  remark?: string;
  explanation?: Explanation;
}

/** One game's part of the replay screen. */
export interface ReplayView {
  readonly needs?: Extent;
  draw(canvas: Canvas): ReplaySpace;
  toggleOdds?(): void;
  /** The link to this moment, in a game that has an analysis board. */
  positionLink?(): string;
  /** Takes a key that is none of the replay's own. */
  key?(key: string): void;
  pointer?(pointer: Pointer): void;
}

/** One game's part of the practice screen, which itself shows the question and the verdict. */
export interface TaskView {
  /** It must fit 80×16. */
  draw(canvas: Canvas, space: Rect): void;
  /** For the key bar. */
  readonly keys: KeyButton[];
  readonly usesQ?: boolean;
  /** Once the task is answered, Enter, Space and Escape are the screen's. */
  key(key: string): void;
  pointer?(pointer: Pointer): void;
}

/** All that the terminal knows of one game. */
export interface TerminalView<G extends GameTypes> {
  readonly bindings: readonly Binding<string>[];
  /** What the help says besides the keys. */
  readonly controlsHelp: string;
  /** Draws the top of the game's menu, and gives the rows used. */
  drawTitle(canvas: Canvas, ui: Ui, space: Rect, variant?: string): number;
  /** What the help shows under its first paragraph, in so many columns. */
  illustration?(ui: Ui, width: number, of: { variant?: string; isBrief: boolean }): Canvas;
  play(ui: Ui, session: GameSession<G>): PlayView;
  replay(ui: Ui, playback: Playback<G>): ReplayView;
  /** Draws the cards of a room's find in one row. */
  drawFind?(canvas: Canvas, ui: Ui, x: number, y: number, cards: readonly number[]): void;
  loadTask?(): Promise<(ui: Ui, setting: TaskSetting) => TaskView>;
  /** Opens the analysis board, on the position in a text or a link if one is given. */
  openAnalysis?(ui: Ui, position?: string): Promise<void>;
}
