import { UserFacingError } from '../../../core/result.ts';
import { type Pace, REACTIONS, type RoomCommand } from '../../../core/room/types.ts';
import { dateAndTime } from '../../../core/words.ts';
import type { AnyRecord } from '../../../games/registry.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Badge } from '../../../session/room-round.ts';
import { badgesOf } from '../../../session/rooms/badges.ts';
import type { RoomVisit } from '../../../session/rooms/room-visit.ts';
import {
  describeNews,
  describeRoomRefusal,
  GONE,
  leavingWarning,
  nameIn,
  REACTION_TEXTS,
  RECONNECTING,
} from '../../../session/rooms/words.ts';
import { SecondPress } from '../second-press.ts';
import {
  closingFields,
  gameFields,
  paceField,
  settingsIn,
  switchFields,
  valuesOf,
} from './fields.ts';
import { Form } from './form.ts';
import { type Invitation, invitationTo } from './invitation.ts';
import { type Caller, callersOf } from './one-screen.ts';
import { type RoomResult, resultOf } from './result.ts';
import { type Scoreboard, scoreboardOf } from './scoreboard.ts';
import { describeRoomGame } from './words.ts';

/**
 * What fills the screen. In `board` the session is drawn. In `standings` a game is on but the viewer
 * has no board: they watch a race, or have yet to take their try. A `result` may have a session too.
 */
export type Scene = 'lobby' | 'countdown' | 'board' | 'standings' | 'result' | 'gone';

/** What only a face can do. */
export interface RoomFace {
  /** Shows a form, and comes back to the room when it has been submitted. */
  ask(form: Form<void>): unknown;
  /** Offers a few actions, and comes back to the room when one gives true. */
  choose(title: string, actions: RoomAction[]): unknown;
  watch(record: AnyRecord): unknown;
  review(record: AnyRecord): unknown;
  save(fileName: string, text: string): unknown;
  /** The visit is over, and closed. */
  exit(): unknown;
  /** Commands are typed out, so they are no slips and need no second press. */
  isTyped?: boolean;
}

export interface RoomAction {
  /** The same from one moment to the next, and unlike the others in its list. */
  id: string;
  label: string;
  detail?: string;
  /** The one that the viewer most likely wants. */
  isMain?: boolean;
  /** Gives false if it waits for a second press. Throws a UserFacingError if it is refused. */
  run(): Promise<boolean>;
}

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
  readonly #face: RoomFace;
  readonly #secondPress: SecondPress;

  constructor(visit: RoomVisit, face: RoomFace) {
    this.visit = visit;
    this.invitation = visit.remote && invitationTo(visit.remote);
    this.#face = face;
    this.#secondPress = new SecondPress(visit.player.notices);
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
    return describeRoomGame(this.visit.view.settings);
  }

  /** What else the host has chosen, a few words each. */
  get tags(): string[] {
    const { settings, isRated } = this.visit.view;
    const { closesAt, isListed, isLocked, allowsLateJoining, hidesScores } = settings;
    const tags = [
      closesAt && `open until ${dateAndTime(new Date(closesAt).toISOString())}`,
      isListed && (isRated ? 'listed and rated' : 'listed, unrated'),
      isLocked && 'locked',
      allowsLateJoining && 'late joining',
      hidesScores && 'scores hidden',
    ];
    return tags.filter((tag) => typeof tag === 'string');
  }

  /** The seconds left of the countdown, from 1 up. */
  get countdown(): number {
    const { view, link } = this.visit;
    return Math.max(1, Math.ceil(((view.startsAt ?? 0) - link.now()) / 1000));
  }

  /** What is being waited for. Beside a board, PlayControls' `shownWith` says it. */
  get status(): string {
    const { view, link } = this.visit;
    if (link.connection !== 'live') return link.connection === 'gone' ? GONE : RECONNECTING;
    if (view.phase === 'countdown') return `Starting in ${this.countdown}…`;
    if (view.phase === 'playing') return this.session ? '' : 'The game is on.';
    if (this.#isHost) return view.phase === 'lobby' ? 'Start when everyone is here.' : '';
    return view.host === null ? '' : `Waiting for ${nameIn(view, view.host)} to start.`;
  }

  get scoreboard(): Scoreboard {
    return scoreboardOf(this.visit.view, this.visit.link.now());
  }

  /** Oldest first. */
  get log(): LogLine[] {
    const { view } = this.visit;
    const badges = badgesOf(view.players);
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
    if (this.visit.view.you === null || !this.visit.remote) return [];
    return REACTIONS.map((reaction) => ({
      id: reaction,
      label: REACTION_TEXTS[reaction],
      run: () => this.#send({ type: 'react', reaction }),
    }));
  }

  /** What the viewer can do just now. The last is the way out, whose id is `leave`. */
  get actions(): RoomAction[] {
    return [...(this.#isHost ? this.#hostActions() : []), this.#leaveAction()];
  }

  /** The id of the action that has been pressed once. Its question is among the notices. */
  get pending(): string | undefined {
    return this.#secondPress.pending;
  }

  /** For going elsewhere. A seat on a server is kept, and Together offers the way back to it. */
  close(): Promise<void> {
    this.#secondPress.cancel();
    return this.visit.close();
  }

  get #isHost(): boolean {
    const { you, host } = this.visit.view;
    return you !== null && you === host;
  }

  #hostActions(): RoomAction[] {
    const ask = (form: Form<void>) => Promise.resolve(this.#face.ask(form)).then(() => true);
    const { view, link } = this.visit;
    const now = link.now();
    const settings = new Form<void>(
      {
        title: 'Room settings',
        action: 'Save',
        fields: (values) => [
          ...gameFields(values),
          ...closingFields(values, now),
          ...switchFields(values),
        ],
        submit: async (values) =>
          void (await this.#send({ type: 'change', settings: settingsIn(values) })),
      },
      valuesOf(view.settings),
    );
    const computer = new Form<void>({
      title: 'Add a computer',
      action: 'Add',
      fields: (values) => [paceField(values)],
      submit: async ({ pace }) =>
        void (await this.#send({ type: 'addComputer', pace: pace as Pace })),
    });
    return [
      { id: 'start', label: 'Start', isMain: true, run: () => this.#send({ type: 'start' }) },
      { id: 'settings', label: settings.title, run: () => ask(settings) },
      { id: 'computer', label: computer.title, run: () => ask(computer) },
    ];
  }

  #leaveAction(): RoomAction {
    const run = async () => {
      const question = `Press again to leave. ${leavingWarning(this.visit.view)}`;
      if (!this.#face.isTyped && !this.#secondPress.confirms('leave', question)) return false;
      await this.visit.leave();
      await this.#face.exit();
      return true;
    };
    return { id: 'leave', label: 'Leave', run };
  }

  async #send(command: RoomCommand): Promise<true> {
    const refusal = await this.visit.send(command);
    if (refusal) throw new UserFacingError(describeRoomRefusal(refusal));
    return true;
  }
}
