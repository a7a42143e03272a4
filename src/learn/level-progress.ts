import type { GameTypes, Ms } from '../core/game.ts';
import type { BackgroundWork } from '../core/game-definition.ts';
import {
  type Breakdown,
  type Cost,
  emptyBreakdown,
  type ProgressRules,
  type Saving,
  techniqueTimes,
} from '../core/progress.ts';
import { InputError } from '../core/result.ts';
import { parseRecord } from '../games/parse-record.ts';
import { definitionOf } from '../games/registry.ts';
import { type Category, isSoloPlay, type Summary } from '../games/summary.ts';
import { allSummaries, type History } from '../history/history.ts';
import type { KeptBreakdown } from '../history/learning.ts';
import { type OverTime, overTime } from '../history/over-time.ts';
import type { Player } from '../session/player.ts';

/** Advice is drawn from so many of the latest games, since older ones show habits that have gone. */
const GAMES_ANALYSED = 500;
export const FEWEST_GAMES = 5;
const SAVINGS = 3;
const EXAMPLES = 3;
/** Less than this a game is not worth a player's attention. */
const LEAST_SAVING_MS = 50;
const REST_MS = 5;
const TELL_EVERY_MS = 250;

/** A moment of a game, to watch. */
export interface Example extends Cost {
  id: string;
  startedAt: string;
}

export interface Advice extends Saving {
  /** For one game. */
  savesMs: Ms;
  examples: Example[];
}

/** How a player is doing at one level, and where their time goes. */
export class LevelProgress {
  readonly category: Category;
  readonly rules: ProgressRules;
  readonly overTime: OverTime;
  /** The player's latest games, newest first. */
  readonly latest: Summary[];
  hasRecalled = false;
  /** The games that show how the player thinks, newest first. */
  readonly #games: Summary[];
  readonly #breakdowns = new Map<string, KeptBreakdown>();
  readonly #player: Player;

  private constructor(player: Player, category: Category, rules: ProgressRules, games: Summary[]) {
    this.#player = player;
    this.category = category;
    this.rules = rules;
    this.overTime = overTime(games.toReversed(), rules);
    this.latest = games.slice(0, GAMES_ANALYSED);
    this.#games = games
      .filter(({ assisted, origin }) => !assisted && origin !== 'debugged')
      .slice(0, GAMES_ANALYSED);
  }

  /** A face that has read the games already gives a `snapshot`. Throws an OutOfReachError. */
  static async load(
    player: Player,
    category: Category,
    snapshot?: History,
  ): Promise<LevelProgress> {
    const rules = await definitionOf(category.game).loadProgressRules();
    return player.guard.need(async (history) => {
      const games: Summary[] = [];
      for await (const game of allSummaries(snapshot ?? history, category)) {
        if (isSoloPlay(game)) games.push(game);
      }
      return new LevelProgress(player, category, rules, games);
    });
  }

  get analysed(): number {
    return this.#breakdowns.size;
  }

  get unanalysed(): number {
    return this.#games.length - this.analysed;
  }

  /** Reads the analyses that are kept, which no opening screen needs. Throws an OutOfReachError. */
  async recall(): Promise<void> {
    const ids = this.#games.map(({ id }) => id).filter((id) => !this.#breakdowns.has(id));
    const kept = await this.#player.guard.need((history) => history.breakdowns(ids));
    for (const each of kept) this.#breakdowns.set(each.id, each);
    this.hasRecalled = true;
  }

  /** Analyses the latest game that has not been. Throws an OutOfReachError. */
  async analyseNext(): Promise<void> {
    const { guard } = this.#player;
    const id = this.#games.find((game) => !this.#breakdowns.has(game.id))?.id;
    if (id === undefined) return;
    const stored = await guard.need((history) => history.record(id));
    const kept = { id, ...(await this.#breakdownOf(stored)) };
    this.#breakdowns.set(id, kept);
    await guard.write((history) => history.setBreakdown(kept));
  }

  /** Analyses them all, with a rest after each for keys and frames. Gives a way to stop it. */
  analyseInBackground(tell: () => void, fail: (error: unknown) => void): () => void {
    const { clock } = this.#player;
    let isStopped = false;
    const rest = () => new Promise<void>((resolve) => clock.after(REST_MS, resolve));
    const work = async () => {
      await rest();
      await this.recall();
      if (isStopped) return;
      tell();
      let toldAt = clock.now();
      while (this.unanalysed > 0) {
        await rest();
        if (isStopped) return;
        await this.analyseNext();
        if (isStopped) return;
        if (this.unanalysed > 0 && clock.now() - toldAt < TELL_EVERY_MS) continue;
        toldAt = clock.now();
        tell();
      }
    };
    work().catch(fail);
    return () => {
      isStopped = true;
    };
  }

  get breakdowns(): KeptBreakdown[] {
    return [...this.#breakdowns.values()];
  }

  get techniques() {
    return techniqueTimes(this.breakdowns, this.rules.techniques);
  }

  /** The few things that would save the most time, the greatest first. */
  get advice(): Advice[] {
    if (this.analysed < FEWEST_GAMES) return [];
    return this.rules
      .savings(this.breakdowns)
      .map((saving) => ({ ...saving, savesMs: Math.round(saving.totalMs / this.analysed) }))
      .filter(({ savesMs }) => savesMs >= LEAST_SAVING_MS)
      .sort((a, b) => b.savesMs - a.savesMs)
      .slice(0, SAVINGS)
      .map((saving) => ({ ...saving, examples: this.#examplesOf(saving) }));
  }

  #examplesOf({ cause }: Saving): Example[] {
    const examples = this.#games.flatMap(({ id, startedAt }) => {
      const worst = this.#breakdowns.get(id)?.worst[cause];
      return worst ? { id, startedAt, ...worst } : [];
    });
    return examples.sort((a, b) => b.costMs - a.costMs).slice(0, EXAMPLES);
  }

  async #breakdownOf(stored: unknown): Promise<Breakdown> {
    try {
      const record = parseRecord(stored);
      const work: BackgroundWork<GameTypes> = await this.#player.background(record.game);
      return await work.breakdown(record);
    } catch (error) {
      // One unreadable game holds up no other.
      if (error instanceof InputError) return emptyBreakdown();
      throw error;
    }
  }
}
