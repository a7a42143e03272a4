import type { Ms } from '../game.ts';
import type { GameRecord } from '../record.ts';
import type { Entry } from './entry.ts';
import type { Person, RoomEvent, RoomRequest, RoundDeal, Ruling } from './events.ts';
import { judge } from './judge.ts';
import type { Member } from './members.ts';
import { type Due, isRatedAmong, type Round } from './round.ts';
import type { RoomGames } from './rules.ts';
import { RoomState } from './state.ts';
import type { Instant, Phase, PlayerId, RoomPlayer, RoomSettings, RoomView } from './types.ts';

/** A round as its host and its ratings may know it, with no score hidden. */
export interface RoundResults {
  id: string;
  settings: RoomSettings;
  isOver: boolean;
  isRated: boolean;
  /** Everyone who entered, finished or not, and for the latest round those who are waiting. */
  players: (RoomPlayer & { person?: Person; mistakes: number; timeMs?: Ms })[];
}

/** The first event of a room. Its settings come from `checkSettings`. */
export function openingEvent(settings: RoomSettings, at: Instant, hasCalls = false): RoomEvent {
  return { seq: 1, at, type: 'opened', settings, ...(hasCalls && { hasCalls }) };
}

/**
 * A room, as a state machine over its log. Only `apply` changes it. Whatever runs it stores and
 * applies every event that is `due`, then asks `judge`, and stores and applies that event too.
 */
export class Room {
  readonly #state: RoomState;
  /** These two are worked out once after each event, however often they are asked for. */
  #common: RoomView | undefined;
  #next: { due: Due | undefined } | undefined;

  /** `log` begins with the opening event. */
  constructor(games: RoomGames, log: readonly RoomEvent[]) {
    const [first, ...rest] = log;
    if (first?.type !== 'opened') throw new RangeError("A room's log begins with its opening");
    this.#state = new RoomState(games, first);
    for (const event of rest) this.apply(event);
  }

  get seq(): number {
    return this.#state.seq;
  }

  /** The time of the latest event. */
  get at(): Instant {
    return this.#state.at;
  }

  get phase(): Phase {
    return this.#state.phase;
  }

  get settings(): RoomSettings {
    return this.#state.settings;
  }

  /** How many games have been started. */
  get round(): number {
    return this.#state.roundCount;
  }

  /** The people who are in the room, away or not. */
  get people(): { person: Person; id: PlayerId; isAway: boolean }[] {
    return this.#state.present.flatMap(({ person, id, awaySince }) =>
      person === undefined ? [] : [{ person, id, isAway: awaySince !== undefined }],
    );
  }

  /** Undefined for someone who never came. */
  presenceOf(person: Person): Member['presence'] | undefined {
    return this.#state.byPerson.get(person)?.presence;
  }

  /** Changes nothing. A start needs a `deal`, and is refused as `undealt` if it lacks only that. */
  judge(person: Person, request: RoomRequest, now: Instant, deal?: RoundDeal): Ruling {
    const at = Math.max(Math.floor(now), this.at);
    const { event, ...answer } = judge(this.#state, person, request, at, deal);
    return event ? { ...answer, event: { ...event, seq: this.seq + 1, at } } : answer;
  }

  /** When time alone next changes the room. It may have passed. */
  get wakeAt(): Instant | undefined {
    return this.#due?.at;
  }

  /** The next event that time has brought by now. It depends only on the log, not on who asks. */
  due(now: Instant): RoomEvent | undefined {
    const due = this.#due;
    if (!due || due.at > Math.max(now, this.at)) return undefined;
    return { ...due, seq: this.seq + 1, at: Math.max(due.at, this.at) };
  }

  apply(event: RoomEvent): void {
    this.#state.apply(event);
    this.#common = undefined;
    this.#next = undefined;
  }

  /** With null, or anyone who is not in the room, a spectator's view. Views share their parts. */
  viewFor(person: Person | null): RoomView {
    this.#common ??= this.#spectatorView();
    const member = person === null ? undefined : this.#state.byPerson.get(person);
    if (member?.presence !== 'here') return this.#common;

    const view = { ...this.#common, you: member.id };
    const { round } = this.#state;
    const entry = round?.entries.get(member.id);
    if (!round || !entry) return view;
    if (this.#hidesScores) {
      view.players = view.players.map((player) =>
        player.id === member.id ? playerOf(member, entry) : player,
      );
    }
    if (!round.shared && round.phase !== 'countdown') {
      view.view = entry.table.view;
      view.play = entry.table.frame;
    }
    return view;
  }

  /** A player's game in one of the latest rounds. Null until that whole round is over. */
  record(round: number, player: PlayerId): GameRecord | null {
    const played = this.#roundNumbered(round);
    const entry = played?.entries.get(player);
    return played?.phase === 'over' && entry ? played.record(entry) : null;
  }

  /** Of one of the latest rounds. */
  results(number = this.round): RoundResults | undefined {
    const round = this.#roundNumbered(number);
    if (!round) return undefined;
    const isWaiting = ({ presence }: Member) => presence === 'here' && number === this.round;
    const players = this.#state.members.flatMap((member) => {
      const entry = round.entries.get(member.id);
      if (!entry && !isWaiting(member)) return [];
      const { mistakes = 0, timeMs } = entry ?? {};
      return { ...playerOf(member, entry), person: member.person, mistakes, timeMs };
    });
    const { deal, settings, phase, isRated } = round;
    return { id: deal.id, settings, isOver: phase === 'over', isRated, players };
  }

  get #due(): Due | undefined {
    this.#next ??= { due: this.#state.nextDue() };
    return this.#next.due;
  }

  get #hidesScores(): boolean {
    return this.settings.hidesScores && this.#state.current !== undefined;
  }

  #roundNumbered(number: number): Round | undefined {
    const { rounds, roundCount } = this.#state;
    return rounds[number - roundCount + rounds.length - 1];
  }

  #spectatorView(): RoomView {
    const { seq, phase, settings, round, roundCount, host, news, shown } = this.#state;
    const table = phase === 'countdown' ? undefined : round?.shared;
    const hidesScores = this.#hidesScores;
    const players = shown.map((member) => {
      const player = playerOf(member, round?.entries.get(member.id));
      return hidesScores ? { ...player, score: null, figures: undefined } : player;
    });
    return {
      seq,
      phase,
      settings,
      round: roundCount,
      players,
      host: host?.id ?? null,
      you: null,
      isRated: round?.isRated ?? isRatedAmong(settings, shown),
      ...(phase === 'over' && { isNextRated: isRatedAmong(settings, this.#state.present) }),
      news,
      played: round && playedIn(round),
      isCooperative: round?.isCooperative,
      ...(this.#state.hasCalls && { hasCalls: true }),
      startsAt: round?.startsAt,
      goal: round?.scoring.goal,
      options: round?.deal.options,
      view: table?.view ?? null,
      play: table?.frame,
      call: round?.call,
    };
  }
}

function playedIn({ settings: { game, mode, level, variant } }: Round): RoomView['played'] {
  return { game, mode, level, variant };
}

function playerOf(
  { id, name, presence, awaySince, wins, pace }: Member,
  entry?: Entry,
): RoomPlayer {
  return {
    id,
    name,
    score: entry?.score ?? 0,
    place: entry?.place ?? null,
    status: entry?.status ?? 'waiting',
    ...(entry?.status === 'left' && presence === 'here' && { hasStayed: true }),
    isAway: awaySince !== undefined,
    wins,
    pace,
    lockedUntil: entry?.lockedUntil,
    marks: entry?.marks,
    figures: entry?.figures,
  };
}
