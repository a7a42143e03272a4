import type { ComponentChildren } from 'preact';
import type { GameTypes } from '../../core/game.ts';
import type { BackgroundWork } from '../../core/game-definition.ts';
import type { GameSession } from '../../session/game-session.ts';
import type { Binding } from '../shared/keys.ts';
import type { Playback } from '../shared/playback.ts';
import type { ReviewedGame } from '../shared/review.ts';
import type { TaskSetting } from '../shared/task-controls.ts';
import type { FrameProps } from './play/play-frame.tsx';
import type { StartGame } from './play/use-play.ts';

/** All that the web app knows of one game. */
export interface WebView<G extends GameTypes> {
  Poster(): ComponentChildren;
  loadPlay(): Promise<GamePage<G>>;
  loadRoom(): Promise<RoomDrawing<G>>;
  /** Does the game's background work in another thread, which starts when first needed. */
  loadWorker?(): Promise<BackgroundWork<G>>;
  /** What no first game needs. */
  loadPages(): Promise<WebPages<G>>;
  /** Draws one task, to fill the room that it is given. The page shows its question and its verdict. */
  loadTask?(): Promise<(props: TaskSetting) => ComponentChildren>;
  /** The page on which any position is analyzed. */
  loadAnalysis?(): Promise<() => ComponentChildren>;
}

export interface GamePage<G extends GameTypes> {
  Play(props: PlayProps<G>): ComponentChildren;
}

/** How a game is drawn in a room. */
export interface RoomDrawing<G extends GameTypes> {
  Board(props: PlayProps<G>): ComponentChildren;
  /** Draws what a player found, in a game of cards. */
  Cards?(props: { cards: readonly number[] }): ComponentChildren;
}

export interface WebPages<G extends GameTypes> {
  bindings: readonly Binding<string>[];
  /** What the help says besides the keys. */
  controlsHelp: string;
  /** A picture for each paragraph of the rules that has one. */
  illustrations(variant?: string): ComponentChildren[];
  /** A small picture of a variant, for the list of them. */
  VariantPoster?(props: { variant: string }): ComponentChildren;
  Replay(props: ReplayProps<G>): ComponentChildren;
  /** What a review ends with. */
  ReviewEnd(props: { reviewed: ReviewedGame }): ComponentChildren;
}

export interface PlayProps<G extends GameTypes> {
  session: GameSession<G>;
  start: StartGame;
  /** What lies around the board, where that is not a solo game's frame. */
  Frame?(props: FrameProps): ComponentChildren;
}

export interface ReplayProps<G extends GameTypes> {
  reviewed: ReviewedGame;
  playback: Playback<G>;
  redraw(): void;
}
