import type { RoomLink } from '../../core/room/link.ts';
import type { Instant, RoomNews } from '../../core/room/types.ts';
import type { PlaceMarks, RoomRound, Taken } from '../room-round.ts';
import { badgesOf } from './badges.ts';
import { OthersChanges } from './others-changes.ts';
import type { SeatRules } from './room-seat.ts';
import {
  describeNews,
  describeReconnecting,
  describeRoomRefusal,
  describeWait,
  isYou,
  leavingWarning,
  nameIn,
  ownPlayer,
  playedIn,
  secondsUntil,
} from './words.ts';

/** How long another's move is told of, and a taken set stays in sight. */
const MOMENT_MS = 3000;

const ENDINGS = new Set<RoomNews['type']>(['finished', 'out', 'resigned']);

/** What is said and marked beside one round's board. */
export class ShownRound implements RoomRound, SeatRules {
  readonly isShared: boolean;
  readonly #link: RoomLink;
  readonly #changes = new OthersChanges();
  #heardSeq: number;
  #said: { text: string; until: Instant } | undefined;
  #taken: { taken: Taken; until: Instant } | undefined;
  #marks = new Map<number, PlaceMarks>();

  constructor(link: RoomLink) {
    this.#link = link;
    this.isShared = playedIn(link.view).mode === 'shared';
    this.#heardSeq = link.view.seq;
    this.follow();
  }

  get taken(): Taken | undefined {
    return this.#taken && this.#link.now() < this.#taken.until ? this.#taken.taken : undefined;
  }

  get giveUpWarning(): string {
    const { view } = this.#link;
    if (view.hasCalls) return 'It ends for everyone.';
    return this.isShared ? leavingWarning(view) : 'You will be placed by how far you got.';
  }

  /** The times at which what is shown changes by itself. */
  get changesAt(): (Instant | undefined)[] {
    return [this.#said?.until, this.#taken?.until];
  }

  marksAt(place: number): PlaceMarks | undefined {
    return this.#marks.get(place);
  }

  changedAgoMs(target: number): number {
    return this.#link.now() - this.#changes.at(target);
  }

  messageWith(own: string): string {
    const { view, connection } = this.#link;
    if (connection === 'reconnecting') return describeReconnecting(view);
    const now = this.#link.now();
    if (view.call) {
      return `${nameIn(view, view.call.by)} has ${secondsUntil(view.call.until, now)} s to pick.`;
    }
    const seconds = this.#lockedForSeconds;
    const gap = own.includes('\n') ? '\n' : ' ';
    if (seconds > 0) return `${own}${gap}You can pick again in ${seconds} s.`.trim();
    if (this.#said && now < this.#said.until) return this.#said.text;
    if (view.phase !== 'playing') return own;
    if (ownPlayer(view)?.status === 'left') return 'You gave up, and are watching.';
    if (!view.play?.outcome) return own;
    const ending = view.news.findLast(({ by, type }) => by === view.you && ENDINGS.has(type));
    return `${ending ? describeNews(view, ending) : own} ${describeWait(view)}`.trim();
  }

  whyNot({ type }: { type: string }): string | undefined {
    const { hasCalls, call } = this.#link.view;
    if (ownPlayer(this.#link.view)?.status !== 'playing') return 'watching';
    if (type === 'resign') return undefined;
    if (hasCalls && !call) return 'call-first';
    return this.#lockedForSeconds > 0 ? 'locked-out' : undefined;
  }

  answered(refusal: string | null): void {
    const { view } = this.#link;
    const find = view.news.findLast(({ type }) => type === 'found');
    if (refusal === 'taken' && find) this.#say(`${nameIn(view, find.by)} was quicker.`);
    else if (refusal !== null) this.#say(describeRoomRefusal(refusal));
    else if (!view.hasCalls) this.#said = undefined;
  }

  /** Takes in the room's latest view. */
  follow(): void {
    const { news, seq } = this.#link.view;
    for (const each of news) if (each.seq > this.#heardSeq) this.#hear(each);
    this.#heardSeq = seq;
    this.#markPlaces();
    if (this.isShared) this.#changes.follow(this.#link.view, this.#link.now());
  }

  get #lockedForSeconds(): number {
    const { hasCalls, phase } = this.#link.view;
    if (hasCalls || phase !== 'playing') return 0;
    return secondsUntil(ownPlayer(this.#link.view)?.lockedUntil, this.#link.now());
  }

  #hear(news: RoomNews): void {
    const { view } = this.#link;
    const text = describeNews(view, news);
    const isLockOut = view.hasCalls && (news.type === 'wrong' || news.type === 'missed');
    if (isLockOut) {
      const { lockedUntil } = view.players.find(({ id }) => id === news.by) ?? {};
      this.#say(`${text} Locked out for ${secondsUntil(lockedUntil, this.#link.now())} s.`);
    } else if (!isYou(view, news.by) || news.type === 'hosts') this.#say(text);
    const by = badgesOf(view).get(news.by);
    if (news.type !== 'found' || !by) return;
    this.#taken = { taken: { cards: news.cards, by, text }, until: this.#link.now() + MOMENT_MS };
  }

  #say(text: string): void {
    this.#said = text ? { text, until: this.#link.now() + MOMENT_MS } : undefined;
  }

  #markPlaces(): void {
    const badges = badgesOf(this.#link.view);
    const all = new Map<number, PlaceMarks>();
    for (const { id, marks } of this.#link.view.players) {
      const badge = badges.get(id);
      for (const place of marks?.flags ?? []) all.set(place, { ...all.get(place), flag: badge });
      if (marks?.last !== undefined) all.set(marks.last, { ...all.get(marks.last), last: badge });
    }
    this.#marks = all;
  }
}
