import type { ZodMiniType } from 'zod/mini';
import type { Game, GameTypes, Ms } from './game.ts';
import type { NamedBytes } from './game-files.ts';
import type { Measurement, Measures, Statistic, Totals } from './measures.ts';
import type { Breakdown, ProgressRules } from './progress.ts';
import type { Random } from './random.ts';
import type { GameRecord, LoggedAction, TimedAction } from './record.ts';
import type { Habits, Review } from './review.ts';
import type { RoomRules } from './room/rules.ts';
import type { SettingTable, ValuesOf } from './setting.ts';
import type { FoundDrill, Teaching } from './teaching.ts';
import type { Variants } from './variants.ts';
import type { Figure } from './words.ts';

/** Everything that the rest of the program knows of one game. The heavy parts are loaded lazily. */
export interface GameDefinition<G extends GameTypes> {
  readonly rules: Game<G>;
  readonly title: string;
  readonly tagline: string;
  /** The rules in a few short paragraphs. */
  readonly howToPlay: readonly string[];
  /** Each key begins with the game's id and a dot. */
  readonly settings: SettingTable;

  readonly levels: readonly string[];
  /** The levels under each heading of a menu. Any that is left out comes under More. */
  readonly levelGroups: Record<string, readonly string[]>;
  /** Where a newcomer should start. */
  readonly suggestedLevel: string;
  readonly customLevel?: CustomLevel;
  readonly variants?: Variants;
  levelOf(options: G['options']): string;
  dealKindOf?(options: G['options']): string;
  describeOptions(options: G['options']): string;
  /** Throws an InputError if the game has no such level. */
  optionsFor(request: GameRequest<G>, settings: ValuesOf<SettingTable>): G['options'];
  /** Left out by a game whose deal waits for the first move. Its background work then makes it. */
  deal?(options: G['options'], random: Random): G['deal'];
  /** The deal of a finished game again, where there is sense in that. */
  requestRetry?(record: GameRecord<G>): GameRequest<G> | undefined;

  /** Whether a mistake adds to the time, which makes the score an adjusted time. */
  readonly hasPenalties: boolean;
  /** What JSON calls a measurement's variant. */
  readonly variantKey: string;
  measure(record: GameRecord<G>, finalView: G['view']): Measurement;
  /** The measures of one game, which took the given time. */
  figures(measures: Measures, timeMs: Ms): Figure[];
  statistics(totals: Totals): Statistic[];
  /** Whether its background work finds habits. */
  readonly hasHabits?: true;

  /** The levels that are ranked and refereed, and the deals ranked apart, the usual one first. */
  readonly ranked: { levels: readonly string[]; deals: readonly string[] };
  readonly dailyOptions: G['options'];
  loadRankingRules(): Promise<RankingRules<G>>;
  loadRoomRules(): Promise<RoomRules<G>>;
  loadBackground(): Promise<BackgroundWork<G>>;
  loadProgressRules(): Promise<ProgressRules>;
  loadFileFormats?(): Promise<FileFormats<G>>;
  loadTeaching?(): Promise<Teaching>;
}

/** A level that the player makes up from a few numbers. */
export interface CustomLevel {
  title: string;
  detail: string;
  fields: { label: string; value: string; max?: number }[];
  /** Gives the level's name, or throws an InputError. */
  parse(values: string[]): string;
}

/** Slow work. It takes and gives plain data, so that a browser can run it in a worker. */
export interface BackgroundWork<G extends GameTypes> {
  /** Makes the deal that a first move is waiting for. */
  deal?(options: G['options'], move: G['move'], seed: string): Promise<G['deal']>;
  review(record: GameRecord<G>, settings: ValuesOf<SettingTable>): Promise<Review>;
  breakdown(record: GameRecord<G>): Promise<Breakdown>;
  habits?(records: GameRecord<G>[]): Promise<Habits>;
  /** The few moments of a finished game that are most worth practising. */
  drills?(record: GameRecord<G>): Promise<FoundDrill[]>;
}

/** Other programs' files. */
export interface FileFormats<G extends GameTypes = GameTypes> {
  /** Throws an InputError if the file is none that it reads. */
  read(fileName: string, bytes: Uint8Array): GameRecord<G>;
  /** The replays in a file that holds several. Undefined for any other file. */
  unpack(fileName: string, bytes: Uint8Array): Iterable<NamedBytes> | undefined;
  /** If the file held a deal and no game, that deal as text that `read` takes. */
  dealAsText(record: GameRecord<G>): string | undefined;
  /** A game on the deal of a file. */
  requestDeal(record: GameRecord<G>): GameRequest<G>;
  /** The measures that are the same in every format of a game. */
  lastingMeasures(measures: Measures): string;
  /** The same for every format of a game, and for no other deal or moves. */
  fingerprint(record: GameRecord<G>): string;
}

/** The game that a player asks for. */
export interface GameRequest<G extends GameTypes = GameTypes> {
  game: G['id'];
  level: string;
  /** The kind of deal, in a game that has several. The player's setting, unless given. */
  deal?: string;
  seed?: string;
  /** Whether the deal is shown. */
  debug?: boolean;
  /** Whether the leaderboard's server deals and times it. */
  refereed?: boolean;
  daily?: boolean;
  /** Whether the games that follow this one are seeded too. */
  keepsSeeding?: boolean;
  /** A deal that is made already. */
  laid?: { origin: 'retried' | 'given'; deal: G['deal'] };
  /** The place where play must begin, in a game whose deal depends on that. */
  start?: number;
}

export const NO_SUCH_LEVEL = 'There is no such game or level.';

/** How a leaderboard referees one game, and judges its records. */
export interface RankingRules<G extends GameTypes> {
  readonly moves: readonly G['move']['type'][];
  readonly actionSchema: ZodMiniType<TimedAction<G>>;
  readonly viewSchema: ZodMiniType<G['view']>;

  standardOptions(level: string, deal?: string): G['options'];
  /** A deal that is worth ranking. `move` is the one that waits for it, if any does. */
  deal(options: G['options'], random: Random, move?: G['move']): G['deal'];
  /** Why a referee never takes this action, whatever the state of the game. */
  forbids(action: LoggedAction<G>): G['refusal'] | 'refereed' | undefined;
  /** The view after an action, as far as it can be told without the referee's secrets. */
  foresee(view: G['view'], action: LoggedAction<G>): G['view'];

  /** Why a legal win on a ranked level cannot be ranked, if it cannot. */
  objection(record: GameRecord<G>, measures: Measures): string | undefined;
  isSuperhuman(options: G['options'], measures: Measures, timeMs: Ms): boolean;
  /** A text that is the same for a deal and for every disguise of it. */
  fingerprint(options: G['options'], deal: G['deal']): string;
}
