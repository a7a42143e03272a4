import type { Person, RoomEvent } from './events.ts';
import { ROOM_LIMITS } from './limits.ts';
import { Answers, hasAccount, type Member } from './members.ts';
import { type Due, Round } from './round.ts';
import type { RoomGames } from './rules.ts';
import type { Instant, Phase, PlayerId, RoomNews, RoomSettings } from './types.ts';

type EventOf<Type> = Extract<RoomEvent, { type: Type }>;
type NewsBody<News = RoomNews> = News extends RoomNews ? Omit<News, 'seq' | 'by' | 'name'> : never;

/** What a room's log adds up to. Only `apply` changes it. */
export class RoomState {
  readonly games: RoomGames;
  readonly hasCalls: boolean;
  seq = 1;
  at: Instant;
  settings: RoomSettings;
  host: Member | undefined;
  /** Everyone who ever came, in the order of their ids, which count from 1. */
  readonly members: Member[] = [];
  readonly byPerson = new Map<Person, Member>();
  roundCount = 0;
  /** The latest few, oldest first. */
  rounds: Round[] = [];
  news: RoomNews[] = [];

  constructor(games: RoomGames, { settings, hasCalls, at }: EventOf<'opened'>) {
    this.games = games;
    this.settings = settings;
    this.hasCalls = hasCalls ?? false;
    this.at = at;
  }

  /** The latest, even if it is over. */
  get round(): Round | undefined {
    return this.rounds.at(-1);
  }

  /** The round that is not over yet. */
  get current(): Round | undefined {
    return this.round?.phase === 'over' ? undefined : this.round;
  }

  get phase(): Phase {
    return this.round?.phase ?? 'lobby';
  }

  get present(): Member[] {
    return this.members.filter(({ presence }) => presence === 'here');
  }

  /** Those who are here, and those who left the latest round, which still has a place for them. */
  get listed(): Member[] {
    const entries = this.round?.entries;
    return this.members.filter(
      ({ id, presence }) => presence === 'here' || (presence === 'left' && entries?.has(id)),
    );
  }

  /** Those listed, and anyone removed whose place would otherwise be a gap among theirs. */
  get shown(): Member[] {
    const { listed } = this;
    const placeOf = ({ id }: Member) => this.round?.entries.get(id)?.place;
    const lastPlace = Math.max(0, ...listed.map((member) => placeOf(member) ?? 0));
    if (lastPlace === 0) return listed;
    return this.members.filter(
      (member) => listed.includes(member) || (placeOf(member) ?? lastPlace) < lastPlace,
    );
  }

  member(id: PlayerId): Member | undefined {
    return this.members[id - 1];
  }

  apply(event: RoomEvent): void {
    if (event.seq !== this.seq + 1) {
      throw new RangeError(`Event ${event.seq} cannot follow event ${this.seq}`);
    }
    this.seq = event.seq;
    this.at = event.at;
    if (event.type === 'joined' || event.type === 'seated') this.#join(event);
    else if ('by' in event) this.#applyTo(this.members[event.by - 1], event);
    else if (event.type === 'started') this.#start(event);
    else if (event.type === 'changed') this.#change(event.settings);
    else if (event.type === 'ended') this.current?.end(this.at);
    else if (event.type === 'counted' && this.current) this.current.phase = 'playing';
    if (this.current?.isDone) this.current.end(this.at);
  }

  nextDue(): Due | undefined {
    const { current, host, settings } = this;
    const dues = [current?.nextDue(this.at)];
    if (settings.closesAt !== undefined) {
      if (current) dues.push({ type: 'ended', at: settings.closesAt });
    } else if (host?.awaySince !== undefined) {
      const heir = this.#heir();
      const at = host.awaySince + ROOM_LIMITS.hostAwayMs;
      if (heir && heir.awaySince === undefined) dues.push({ type: 'hosts', by: heir.id, at });
    }
    return dues.filter((due) => due !== undefined).sort((one, other) => one.at - other.at)[0];
  }

  #applyTo(member: Member, event: RoomEvent): void {
    const round = this.current;
    const entry = round?.entries.get(member.id);
    switch (event.type) {
      case 'left':
      case 'removed':
        member.presence = event.type;
        member.awaySince = undefined;
        this.#tell(member, { type: event.type });
        round?.leave(member, this.at);
        if (member === this.host) this.#handTo(this.#heir());
        break;
      case 'hosts':
        this.#handTo(member);
        break;
      case 'away':
      case 'back':
        member.awaySince = event.type === 'away' ? this.at : undefined;
        break;
      case 'reacted':
        member.reactedAt = this.at;
        this.#tell(member, { type: 'reacted', reaction: event.reaction });
        break;
      case 'began':
        round?.enter(member, this.at);
        break;
      case 'moved':
        if (event.id !== undefined) member.answers.add(event.id, null);
        member.awaySince = undefined;
        if (entry) round?.move(entry, event.move, event.atMs, this.at);
        break;
      case 'refused':
        member.answers.add(event.id, event.refusal);
        if (entry) round?.waste(entry, event.moveType, event.refusal);
        break;
      case 'expired':
        if (entry) round?.expire(entry.table, event.atMs);
        break;
      case 'called':
        if (entry) round?.takeCall(entry, this.at);
        break;
      case 'missed':
        if (entry) round?.missCall(entry, this.at);
        this.#tell(member, { type: 'missed' });
        break;
    }
  }

  #join(event: EventOf<'joined' | 'seated'>): void {
    const { by: id, name } = event;
    const kind =
      event.type === 'joined'
        ? { person: event.person, isGuest: event.isGuest }
        : { pace: event.pace, isGuest: false };
    this.members[id - 1] ??= {
      id,
      name,
      ...kind,
      presence: 'here',
      wins: 0,
      answers: new Answers(),
    };
    const member = this.members[id - 1];
    member.name = name;
    member.presence = 'here';
    if (member.person !== undefined) {
      this.byPerson.set(member.person, member);
      this.host ??= member;
    }
    this.#tell(member, { type: 'joined' });
    this.#admitLate();
  }

  #change(settings: RoomSettings): void {
    this.settings = settings;
    this.#admitLate();
  }

  #start({ id, options, deal, seed }: EventOf<'started'>): void {
    const round = new Round(
      this.games[this.settings.game],
      this.settings,
      { id, options, deal, seed },
      this.at,
      (member, news) => this.#tell(member, news),
    );
    this.rounds = [...this.rounds, round].slice(-ROOM_LIMITS.roundsKept);
    this.roundCount++;
    // The last game's news would be taken for this one's.
    this.news = [];
    for (const { answers } of this.members) answers.startRound();
    for (const member of this.present) {
      if (!round.isOpen || member.pace) round.enter(member, this.at);
    }
  }

  /** Gives a part in a live round to those who wait, where they may have one. */
  #admitLate(): void {
    const round = this.current;
    if (!round || round.isOpen) return;
    const isLate = round.phase === 'playing';
    if (isLate && !this.settings.allowsLateJoining) return;
    for (const member of this.present) {
      // Or a player who is losing could bring in a guest, to make the game unrated.
      const wouldUnrate = isLate && round.isRated && !hasAccount(member);
      if (!round.entries.has(member.id) && !wouldUnrate) round.enter(member, this.at);
    }
  }

  /** The person who came first, of those who are not away if there are any. */
  #heir(): Member | undefined {
    const people = this.present.filter((member) => !member.pace && member !== this.host);
    return people.find(({ awaySince }) => awaySince === undefined) ?? people.at(0);
  }

  #handTo(member: Member | undefined): void {
    this.host = member;
    if (member) this.#tell(member, { type: 'hosts' });
  }

  #tell({ id, name }: Member, news: NewsBody): void {
    const latest = { seq: this.seq, by: id, name, ...news };
    this.news = [...this.news.slice(1 - ROOM_LIMITS.news), latest];
  }
}
