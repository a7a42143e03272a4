import type { GameTypes, Ms } from '../game.ts';
import { seededRandom } from '../random.ts';
import { countWasted, type GameRecord, ROOM_RECORD_FORMAT } from '../record.ts';
import { exactTime } from '../words.ts';
import { type Entry, placeEntries } from './entry.ts';
import type { EventBody, RoomRefusal, RoundDeal } from './events.ts';
import { ROOM_LIMITS } from './limits.ts';
import { hasAccount, type Member } from './members.ts';
import type { Effect, Plan, RoomRules, Scoring } from './rules.ts';
import { Table } from './table.ts';
import type { Instant, Phase, PlayerId, RoomSettings } from './types.ts';

type Move = GameTypes['move'];

/** Something that time alone will bring. */
export type Due = EventBody & { at: Instant };

type Tell = (
  member: Member,
  news: NonNullable<Effect['claim']> | { type: 'finished' | 'out' | 'resigned' },
) => void;

/** Refusals that are no fault of the player's aim, and so are not counted as wasted moves. */
const NOT_WASTED = new Set<string>([
  'not-playing',
  'over',
  'locked-out',
  'call-first',
  'taken',
  'no-help',
] satisfies RoomRefusal[]);

/** One game of a room, from its countdown to its places. */
export class Round {
  readonly rules: RoomRules;
  /** As they were at the start. */
  readonly settings: RoomSettings;
  readonly deal: RoundDeal;
  readonly startsAt: Instant;
  readonly scoring: Scoring<GameTypes>;
  readonly entries = new Map<PlayerId, Entry>();
  /** The one table of a shared game. */
  readonly shared: Table | undefined;
  phase: Exclude<Phase, 'lobby'>;
  call: { by: PlayerId; until: Instant } | undefined;
  readonly #tell: Tell;

  constructor(rules: RoomRules, settings: RoomSettings, deal: RoundDeal, at: Instant, tell: Tell) {
    this.rules = rules;
    this.settings = settings;
    this.deal = deal;
    this.phase = this.isOpen ? 'playing' : 'countdown';
    this.startsAt = this.isOpen ? at : at + ROOM_LIMITS.countdownMs;
    this.scoring = rules.scoring(deal.options, deal.deal);
    this.shared = settings.mode === 'shared' ? new Table(rules, deal, this.startsAt) : undefined;
    this.#tell = tell;
  }

  get isOpen(): boolean {
    return this.settings.closesAt !== undefined;
  }

  get isCooperative(): boolean {
    return this.shared !== undefined && this.rules.isCooperative;
  }

  get isRated(): boolean {
    return isRatedAmong(
      this.settings,
      this.#all.map(({ member }) => member),
    );
  }

  get #all(): Entry[] {
    return [...this.entries.values()];
  }

  get #playing(): Entry[] {
    return this.#all.filter(({ status }) => status === 'playing');
  }

  enter(member: Member, at: Instant): void {
    const table = this.shared ?? new Table(this.rules, this.deal, Math.max(at, this.startsAt));
    const computer = member.pace && this.rules.computer(this.deal.options, member.pace);
    computer?.see(table.view, 0);
    this.entries.set(member.id, {
      member,
      table,
      joinedAtMs: table.clockAt(at),
      status: 'playing',
      score: 0,
      mistakes: 0,
      moves: 0,
      wasted: {},
      computer,
    });
  }

  /** Why a player can do nothing just now, if so. */
  hindranceTo(player: PlayerId, at: Instant): RoomRefusal | undefined {
    const entry = this.entries.get(player);
    if (!entry || this.phase === 'countdown') return 'not-playing';
    if (entry.status !== 'playing') return 'over';
    return at < (entry.lockedUntil ?? at) ? 'locked-out' : undefined;
  }

  move(entry: Entry, move: Move, atMs: Ms, at: Instant): void {
    const { table, member } = entry;
    if (move.type === 'resign') {
      this.#quit(entry, this.shared ? 'left' : 'out', atMs);
      if (this.shared) this.#tell(member, { type: 'resigned' });
      return;
    }
    const before = this.scoring.scoreOf(table.view);
    const { claim, isMistake, mark } = table.play(move, atMs, this.shared && member.id);
    entry.score += this.scoring.scoreOf(table.view) - before;
    entry.moves++;
    if (isMistake) entry.mistakes++;
    for (const { computer } of this.#at(table)) computer?.see(table.view, atMs);

    if (this.shared) {
      this.call = undefined;
      if (claim) this.#tell(member, claim);
      if (claim?.type === 'wrong') this.#lockOut(entry, at);
      if (mark) this.#mark(entry, mark);
    }
    if (!table.ending) return;
    if (table.ending.outcome === 'lost') this.#finish(entry, 'out', atMs);
    for (const each of this.#at(table)) this.#finish(each, 'finished', atMs);
  }

  waste(entry: Entry, type: string, refusal: string): void {
    if (entry.status !== 'playing' || NOT_WASTED.has(refusal)) return;
    countWasted(entry, { type });
    entry.moves++;
  }

  takeCall({ member }: Entry, at: Instant): void {
    this.call = { by: member.id, until: at + (this.rules.callMs?.(this.deal.options) ?? 0) };
  }

  /** A call with no claim in time costs what a wrong claim does. */
  missCall(entry: Entry, at: Instant): void {
    this.call = undefined;
    entry.mistakes++;
    this.#lockOut(entry, at);
  }

  leave(member: Member, at: Instant): void {
    const entry = this.entries.get(member.id);
    if (entry?.status === 'playing') this.#quit(entry, 'left', entry.table.clockAt(at));
  }

  expire(table: Table, atMs: Ms): void {
    table.stop(atMs);
    for (const entry of this.#at(table))
      this.#finish(entry, this.shared ? 'finished' : 'out', atMs);
  }

  /** Whether a live round has nobody left to wait for. */
  get isDone(): boolean {
    if (this.isOpen) return false;
    const playing = this.#playing;
    if (playing.some(({ computer }) => !computer)) return false;
    const isWatched = this.#all.some(({ computer, status }) => !computer && status !== 'left');
    return playing.length === 0 || !isWatched;
  }

  end(at: Instant): void {
    const all = this.#all;
    this.phase = 'over';
    for (const table of new Set(all.map((entry) => entry.table))) {
      if (!table.ending) this.expire(table, table.clockAt(at));
      table.reveal();
    }
    this.call = undefined;
    placeEntries(all, this.settings.mode);
    for (const entry of all) if (this.#hasWon(entry)) entry.member.wins++;
  }

  /** The next thing that time will bring, but for an open race's close. */
  nextDue(now: Instant): Due | undefined {
    if (this.phase === 'countdown') return { type: 'counted', at: this.startsAt };
    const playing = this.#playing;
    // Nobody need wait for a computer that races alone. Its own clock still takes the full time.
    const hurries = playing.every(({ computer }) => computer);
    let next: Due | undefined = this.call && {
      type: 'missed',
      by: this.call.by,
      at: this.call.until,
    };
    for (const entry of playing) {
      const { table, member } = entry;
      const plan = this.#planOf(entry);
      const moves = plan && plan.atMs < table.expiresAtMs;
      const atMs = moves ? Math.max(plan.atMs, table.lastMoveMs) : table.expiresAtMs;
      const at = hurries ? now : table.startedAt + atMs;
      if (next && next.at <= at) continue;
      const by = member.id;
      next = moves
        ? { type: 'moved', by, move: plan.move, atMs, at }
        : { type: 'expired', by, atMs, at };
    }
    return next;
  }

  /** A player's game, as their history keeps it. */
  record({ member, table, wasted }: Entry): GameRecord {
    const { game } = this.rules;
    const { id, options, deal } = this.deal;
    const players = this.#all.map(({ member: { id, name, pace }, score, place = 1 }) => {
      return { id, name, score, place, ...(pace && { pace }) };
    });
    return {
      format: ROOM_RECORD_FORMAT,
      id: `${id}-${member.id}`,
      game: game.id,
      version: game.versionOf?.(options) ?? game.version,
      startedAt: new Date(table.startedAt).toISOString(),
      origin: 'room',
      options,
      deal,
      log: table.log,
      elapsedMs: table.ending?.atMs ?? 0,
      input: { wasted },
      room: {
        mode: this.settings.mode,
        isCooperative: this.isCooperative,
        you: member.id,
        players,
      },
    };
  }

  #at(table: Table): Entry[] {
    return this.#playing.filter((entry) => entry.table === table);
  }

  /** Made when it is first asked for, so that replaying a log does no thinking. */
  #planOf(entry: Entry): Plan | undefined {
    const { computer, table, member, score } = entry;
    if (!computer) return undefined;
    const step = table.log.length;
    if (entry.planned?.step !== step) {
      const random = (topic: string) => seededRandom(`${this.deal.seed} ${member.id} ${topic}`);
      entry.planned = { step, plan: computer.plan(score, random) };
    }
    return entry.planned.plan;
  }

  #lockOut(entry: Entry, at: Instant): void {
    const { firstLockOutMs, lockOutGrowthMs } = ROOM_LIMITS;
    entry.lockedUntil = at + firstLockOutMs + lockOutGrowthMs * (entry.mistakes - 1);
  }

  /** Marks are replaced and never changed, since views that were given out share them. */
  #mark(entry: Entry, { place, isFlagged }: NonNullable<Effect['mark']>): void {
    const { flaggers } = entry.table;
    const flagger = this.entries.get(flaggers.get(place) ?? -1);
    if (flagger?.marks) {
      const flags = flagger.marks.flags.filter((other) => other !== place);
      flagger.marks = { ...flagger.marks, flags };
    }
    if (isFlagged) flaggers.set(place, entry.member.id);
    else flaggers.delete(place);
    const flags = entry.marks?.flags ?? [];
    entry.marks = { flags: isFlagged ? [...flags, place] : flags, last: place };
  }

  #quit(entry: Entry, status: 'left' | 'out', atMs: Ms): void {
    if (this.call?.by === entry.member.id) this.call = undefined;
    if (!this.shared) entry.table.stop(atMs);
    this.#finish(entry, status, atMs);
    if (status === 'left')
      entry.leavingOrder = this.#all.filter((each) => each.status === 'left').length;
  }

  #finish(entry: Entry, status: 'finished' | 'out' | 'left', atMs: Ms): void {
    const { score, mistakes, moves } = entry;
    const playedMs = Math.max(0, atMs - entry.joinedAtMs);
    entry.status = status;
    entry.timeMs = playedMs + (this.shared ? 0 : mistakes * this.scoring.penaltyMs);
    entry.figures = [
      { label: 'Time', value: exactTime(entry.timeMs) },
      ...this.rules.figures({ score, mistakes, moves, timeMs: playedMs }),
    ];
    const isNews = status === 'out' || (status === 'finished' && !this.shared);
    if (!isNews || this.phase === 'over') return;
    const hasResigned = entry.table.ending?.outcome === 'abandoned';
    this.#tell(entry.member, { type: hasResigned ? 'resigned' : status });
  }

  #hasWon({ status, place, score, table }: Entry): boolean {
    if (status !== 'finished') return false;
    if (this.isCooperative) return table.ending?.outcome === 'won';
    return place === 1 && score > 0;
  }
}

export function isRatedAmong({ isListed }: RoomSettings, members: readonly Member[]): boolean {
  return isListed && members.length > 1 && members.every(hasAccount);
}
