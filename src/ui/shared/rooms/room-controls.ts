import { clamp } from '../../../core/numbers.ts';
import { ROOM_LIMITS } from '../../../core/room/limits.ts';
import { dateAndTime } from '../../../core/words.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Badge } from '../../../session/room-round.ts';
import { badgesOf } from '../../../session/rooms/badges.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import {
  describeNews,
  describeReconnecting,
  describeRoomRefusal,
  describeWait,
  GONE,
  HOST_LOST,
  nameIn,
  ownPlayer,
  playedIn,
  secondsUntil,
} from '../../../session/rooms/words.ts';
import { type Invitation, invitationTo } from './invitation.ts';
import { type Caller, callersOf } from './one-screen.ts';
import { type RoomResult, resultOf } from './result.ts';
import { type RoomAction, RoomActions, type RoomFace } from './room-actions.ts';
import { type Scoreboard, scoreboardOf } from './scoreboard.ts';
import { describeRoomGame } from './words.ts';

export type { RoomAction, RoomFace };

/**
 * What fills the screen. In `board` the session is drawn. In `standings` a game is on but the viewer
 * has no board: they watch a race, or have yet to take their try. A `result` may have a session too.
 */
export type Scene = 'lobby' | 'countdown' | 'board' | 'standings' | 'result' | 'gone';

export interface LogLine {
  /** No two are alike. */
  id: string;
  text: string;
  by?: Badge;
  /** Of a set that was found. */
  cards?: readonly number[];
}

/** All that a room's screen shows and offers, in every face. Read it again at each change. */
export class RoomControls {
  readonly visit: RoomVisit;
  readonly invitation: Invitation | undefined;
  readonly #actions: RoomActions;

  constructor(visit: RoomVisit, face: RoomFace) {
    this.visit = visit;
    this.invitation = visit.remote && invitationTo(visit.remote);
    this.#actions = new RoomActions(visit, face);
  }

  subscribe(changed: () => void): () => void {
    return this.visit.subscribe(changed);
  }

  get session(): GameSession | undefined {
    return this.visit.session;
  }

  get scene(): Scene {
    const { phase } = this.visit.view;
    if (phase === 'over') return 'result';
    if (this.visit.link.connection === 'gone') return 'gone';
    if (phase !== 'playing') return phase;
    return this.session ? 'board' : 'standings';
  }

  /** "Set, One table, Untimed" */
  get title(): string {
    return describeRoomGame(playedIn(this.visit.view));
  }

  /** What else the host has chosen, a few words each. */
  get tags(): string[] {
    const { settings, isRated, isNextRated = isRated, phase } = this.visit.view;
    const { closesAt, isListed, isLocked, allowsLateJoining, hidesScores } = settings;
    const next = describeRoomGame(settings);
    const closing = closesAt && dateAndTime(new Date(closesAt).toISOString());
    // An open race's rating depends on who has yet to enter.
    const isUndecided = closesAt !== undefined && phase !== 'over';
    const rating = isRated ? 'listed and rated' : 'listed, unrated';
    const tags = [
      next !== this.title && `next: ${next}`,
      closing && phase === 'lobby' && `will close ${closing}`,
      closing && phase === 'playing' && `open until ${closing}`,
      isListed && (isUndecided ? 'listed, rated if only accounts enter' : rating),
      isNextRated !== isRated && (isNextRated ? 'next: rated' : 'next: unrated'),
      isLocked && 'locked',
      allowsLateJoining && 'late joining',
      hidesScores && 'scores hidden',
    ];
    return tags.filter((tag) => typeof tag === 'string');
  }

  /** The seconds left of the countdown, from 1 up. */
  get countdown(): number {
    const { view, link } = this.visit;
    return clamp(secondsUntil(view.startsAt, link.now()), 1, ROOM_LIMITS.countdownMs / 1000);
  }

  /** What is being waited for. Beside a board, PlayControls' `shownWith` says it. */
  get status(): string {
    const { view, link } = this.visit;
    if (link.connection === 'reconnecting') return describeReconnecting(view);
    if (link.connection === 'gone') return link.mayComeBack ? HOST_LOST : GONE;
    if (view.phase === 'countdown') return `Starting in ${this.countdown}…`;
    if (this.visit.wasRemoved) return describeRoomRefusal('removed');
    if (view.phase === 'playing') return this.#statusInPlay;
    const isOpen = view.settings.closesAt !== undefined;
    if (view.you !== null && view.you === view.host) {
      if (view.phase === 'over') return '';
      return isOpen
        ? 'Open the race, and each can enter when ready.'
        : 'Start when everyone is here.';
    }
    if (view.host === null) return 'Nobody is here.';
    const what = view.phase === 'over' ? 'start a rematch' : 'start';
    return `Waiting for ${nameIn(view, view.host)} to ${what}.`;
  }

  get scoreboard(): Scoreboard {
    return scoreboardOf(this.visit.view, this.visit.link.now());
  }

  /** Oldest first. */
  get log(): LogLine[] {
    const { view } = this.visit;
    const badges = badgesOf(view);
    return view.news.map((news) => ({
      id: `${news.seq} ${news.type} ${news.by}`,
      text: describeNews(view, news),
      by: badges.get(news.by),
      cards: news.type === 'found' ? news.cards : undefined,
    }));
  }

  /** The places, and each player's figures, are the scoreboard's rows. */
  get result(): RoomResult | undefined {
    return this.visit.view.phase === 'over' ? resultOf(this.visit.view) : undefined;
  }

  get callers(): Caller[] {
    return callersOf(this.visit);
  }

  /** Empty for one who watches, and where there is nobody to hear. */
  get reactions(): RoomAction[] {
    return this.#actions.reactions;
  }

  /** What the viewer can do just now. The last is the way out, whose id is `leave`. */
  get actions(): RoomAction[] {
    return this.#actions.list;
  }

  /** The id of the action that has been pressed once. Its question is among the notices. */
  get pending(): string | undefined {
    return this.#actions.secondPress.pending;
  }

  /** For when the action that was pressed once goes out of sight. */
  withdrawQuestion(): void {
    this.#actions.secondPress.cancel();
  }

  /** For going elsewhere. The seat is kept, and Together offers the way back to it. */
  close(): Promise<void> {
    this.withdrawQuestion();
    return this.visit.close();
  }

  get #statusInPlay(): string {
    const { settings } = this.visit.view;
    const status = ownPlayer(this.visit.view)?.status;
    if (status === undefined) return 'You are watching.';
    if (status === 'playing') return '';
    if (status !== 'waiting') return describeWait(this.visit.view);
    if (settings.closesAt !== undefined) return 'You have one try. Begin when you are ready.';
    return 'This game has begun. You are in the next one.';
  }
}
