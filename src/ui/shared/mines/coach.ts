import type { Cell } from '../../../games/mines/grid.ts';
import {
  describeHint,
  describePostMortem,
  FIRST_CELL_HINT,
  type Namer,
} from '../../../games/mines/hint-words.ts';
import type { Tiled } from '../../../games/mines/position.ts';
import type { Hint } from '../../../games/mines/solver/hint.ts';
import type { Odds } from '../../../games/mines/solver/odds.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { MINES_REFUSALS } from '../../../games/mines/words.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Player } from '../../../session/player.ts';

/** A sentence, and the hint to highlight with it. */
export interface Advice {
  text: string;
  hint?: Hint;
  /** The position that the hint is about, which after a loss is the one before the last move. */
  position?: Tiled;
}

/** The solver's help in one game. Help is logged before it is shown, so none goes unrecorded. */
export class Coach {
  readonly #session: GameSession<MinesTypes>;
  readonly #player: Player;
  readonly #name: Namer;
  #oddsLogged = false;

  constructor(player: Player, session: GameSession<MinesTypes>, name?: Namer) {
    this.#session = session;
    this.#player = player;
    this.#name = name;
  }

  get #solver() {
    return this.#player.background('mines');
  }

  /** Empty when help can be given. */
  get whyNoHelp(): string {
    const { seat, refereed } = this.#session;
    if (refereed) return 'A refereed game has no hints or odds.';
    return seat.frame.view?.started ? '' : this.firstMove;
  }

  /** What is known of the first cell. */
  get firstMove(): string {
    const { options, origin } = this.#session;
    if (options.start !== undefined) return MINES_REFUSALS['not-the-start'];
    const isLaid = origin === 'given' || origin === 'retried';
    return isLaid
      ? 'These mines are laid already, so even the first cell may be one.'
      : FIRST_CELL_HINT;
  }

  async hint(cursor: Cell): Promise<Advice> {
    const { seat } = this.#session;
    const { view, step } = seat.frame;
    if (!view || this.whyNoHelp) return { text: this.whyNoHelp };
    const hint = await (await this.#solver).hint(view, cursor);
    const isCurrent = hint !== undefined && seat.frame.step === step;
    if (!isCurrent || !(await seat.act({ type: 'hint', cell: hint.cell })).ok) return { text: '' };
    return { text: describeHint(hint, view, this.#name), hint, position: view };
  }

  /** Undefined when no help can be given. */
  async odds(): Promise<Odds | undefined> {
    const { seat } = this.#session;
    const { view, outcome } = seat.frame;
    if (!view || outcome || this.whyNoHelp) return undefined;
    this.#oddsLogged ||= (await seat.act({ type: 'odds' })).ok;
    return this.#oddsLogged ? (await this.#solver).odds(view) : undefined;
  }

  /** After a loss, whether there was a safe cell. */
  async explainLoss(): Promise<Advice | undefined> {
    const ending = await this.#session.ending;
    const postMortem =
      ending?.outcome === 'lost' && (await (await this.#solver).postMortem(ending.record));
    if (!postMortem) return undefined;
    const { better, risk } = postMortem;
    const worthShowing = better.kind !== 'guess' || risk === 1;
    return {
      text: describePostMortem(postMortem, this.#name),
      hint: worthShowing ? better : undefined,
      position: postMortem.before,
    };
  }
}
