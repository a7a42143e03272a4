import type { RoomLink } from '../../core/room/link.ts';
import type { Instant, RoomNews, RoomPlayer } from '../../core/room/types.ts';
import type { PlaceMarks, RoomRound, Taken } from '../room-round.ts';
import { badgesOf } from './badges.ts';
import type { Usher } from './room-seat.ts';
import { describeNews, describeRoomRefusal, leavingWarning, RECONNECTING } from './words.ts';

/** How long another's move is told of, and a taken set stays in sight. */
const MOMENT_MS = 3000;

/** What is said and marked beside one round's board. */
export class Round implements RoomRound, Usher {
  readonly isShared: boolean;
  readonly #link: RoomLink;
  #heardSeq: number;
  #said: { text: string; until: Instant } | undefined;
  #taken: { taken: Taken; until: Instant } | undefined;
  #marks = new Map<number, PlaceMarks>();

  constructor(link: RoomLink) {
    this.#link = link;
    this.isShared = link.view.settings.mode === 'shared';
    this.#heardSeq = link.view.seq;
    this.follow();
  }

  get canAct(): boolean {
    return this.whyNot({ type: 'move' }) === undefined;
  }

  get taken(): Taken | undefined {
    return this.#taken && this.#link.now() < this.#taken.until ? this.#taken.taken : undefined;
  }

  get giveUpWarning(): string {
    return leavingWarning(this.#link.view);
  }

  /** The times at which what is shown changes by itself. */
  get changesAt(): (Instant | undefined)[] {
    return [this.#said?.until, this.#taken?.until];
  }

  marksAt(place: number): PlaceMarks | undefined {
    return this.#marks.get(place);
  }

  messageWith(own: string): string {
    if (this.#link.connection === 'reconnecting') return RECONNECTING;
    const seconds = Math.ceil(this.#lockedForMs / 1000);
    if (seconds > 0) return `${own} You can pick again in ${seconds} s.`.trim();
    return this.#said && this.#link.now() < this.#said.until ? this.#said.text : own;
  }

  whyNot({ type }: { type: string }): string | undefined {
    if (this.#you?.status !== 'playing') return 'watching';
    return this.#lockedForMs > 0 && type !== 'resign' ? 'locked-out' : undefined;
  }

  answered(_: { type: string }, refusal: string | null): void {
    if (refusal === null) this.#said = undefined;
    else this.#say(describeRoomRefusal(refusal));
  }

  /** Takes in the room's latest view. */
  follow(): void {
    const { news, seq } = this.#link.view;
    for (const each of news) if (each.seq > this.#heardSeq) this.#hear(each);
    this.#heardSeq = seq;
    this.#markPlaces();
  }

  get #you(): RoomPlayer | undefined {
    const { players, you } = this.#link.view;
    return players.find(({ id }) => id === you);
  }

  get #lockedForMs(): number {
    return (this.#you?.lockedUntil ?? 0) - this.#link.now();
  }

  #hear(news: RoomNews): void {
    const { view } = this.#link;
    const text = describeNews(view, news);
    if (news.by !== view.you) this.#say(text);
    const by = badgesOf(view.players).get(news.by);
    if (news.type !== 'found' || !by) return;
    this.#taken = { taken: { cards: news.cards, by, text }, until: this.#link.now() + MOMENT_MS };
  }

  #say(text: string): void {
    this.#said = text ? { text, until: this.#link.now() + MOMENT_MS } : undefined;
  }

  #markPlaces(): void {
    const { players } = this.#link.view;
    const badges = badgesOf(players);
    const all = new Map<number, PlaceMarks>();
    for (const { id, marks } of players) {
      const badge = badges.get(id);
      for (const place of marks?.flags ?? []) all.set(place, { ...all.get(place), flag: badge });
      if (marks?.last !== undefined) all.set(marks.last, { ...all.get(marks.last), last: badge });
    }
    this.#marks = all;
  }
}
