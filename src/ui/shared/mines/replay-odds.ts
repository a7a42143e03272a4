import type { Cell } from '../../../games/mines/grid.ts';
import { chanceToShow, describeOdds } from '../../../games/mines/odds-overlay.ts';
import type { Odds } from '../../../games/mines/solver/odds.ts';
import type { MinesTypes, MinesView } from '../../../games/mines/types.ts';
import type { Player } from '../../../session/player.ts';
import type { Playback } from '../playback.ts';

/** The chances over a replayed board. They follow the playback, one count at a time. */
export class ReplayOdds {
  isOn = false;
  readonly #playback: Playback<MinesTypes>;
  readonly #player: Player;
  readonly #changed: () => void;
  #counted: { view: MinesView; odds: Odds } | undefined;
  #counting = false;

  constructor(player: Player, playback: Playback<MinesTypes>, changed: () => void) {
    this.#playback = playback;
    this.#player = player;
    this.#changed = changed;
  }

  /** What to lay over the board now. If that is not counted yet, `changed` is called once it is. */
  overlay(): { chanceAt(cell: Cell): number | undefined; legend: string } | undefined {
    const { view, isOver } = this.#playback;
    if (!this.isOn || isOver || !view.started) return undefined;
    if (this.#counted?.view !== view) {
      void this.#count(view);
      return undefined;
    }
    const { odds } = this.#counted;
    return { chanceAt: (cell) => chanceToShow(view, odds, cell), legend: describeOdds(view, odds) };
  }

  async #count(view: MinesView): Promise<void> {
    if (this.#counting) return;
    this.#counting = true;
    const solver = await this.#player.background('mines');
    this.#counted = { view, odds: await solver.odds(view) };
    this.#counting = false;
    this.#changed();
  }
}
