import type { Cell } from '../../../games/mines/grid.ts';
import {
  describeHint,
  describePostMortem,
  FIRST_CELL_HINT,
  type Namer,
} from '../../../games/mines/hint-words.ts';
import type { Hint } from '../../../games/mines/solver/hint.ts';
import type { Odds } from '../../../games/mines/solver/odds.ts';
import { MINES_REFUSALS } from '../../../games/mines/words.ts';
import type { Engine } from '../../../session/engine.ts';
import type { MinesSession } from '../../../session/game-session.ts';

/** A sentence, and the hint to highlight with it. */
export interface Advice {
  text: string;
  hint?: Hint;
}

/** The solver's help in one game. Help is logged before it is shown, so none goes unrecorded. */
export class Coach {
  readonly #session: MinesSession;
  readonly #engine: Engine;
  readonly #name: Namer;
  #oddsLogged = false;

  constructor(session: MinesSession, engine: Engine, name?: Namer) {
    this.#session = session;
    this.#engine = engine;
    this.#name = name;
  }

  /** Empty when help can be given. */
  get whyNoHelp(): string {
    const { seat, options, refereed } = this.#session;
    if (refereed) return 'A refereed game has no hints or odds.';
    if (seat.frame.view?.started) return '';
    return options.start === undefined ? FIRST_CELL_HINT : MINES_REFUSALS['not-the-start'];
  }

  async hint(cursor: Cell): Promise<Advice> {
    const { seat } = this.#session;
    const { view, step } = seat.frame;
    if (!view || this.whyNoHelp) return { text: this.whyNoHelp };
    const hint = await this.#engine.hint(view, cursor);
    const isCurrent = hint !== undefined && seat.frame.step === step;
    if (!isCurrent || !(await seat.act({ type: 'hint', cell: hint.cell })).ok) return { text: '' };
    return { text: describeHint(hint, view, this.#name), hint };
  }

  /** Undefined when no help can be given. */
  async odds(): Promise<Odds | undefined> {
    const { seat } = this.#session;
    const { view, outcome } = seat.frame;
    if (!view || outcome || this.whyNoHelp) return undefined;
    this.#oddsLogged ||= (await seat.act({ type: 'odds' })).ok;
    return this.#oddsLogged ? this.#engine.odds(view) : undefined;
  }

  /** After a loss, whether there was a safe cell. */
  async explainLoss(): Promise<Advice | undefined> {
    const ending = await this.#session.ending;
    const postMortem = ending?.outcome === 'lost' && (await this.#engine.postMortem(ending.record));
    if (!postMortem) return undefined;
    const { better, risk } = postMortem;
    const worthShowing = better.kind !== 'guess' || risk === 1;
    return {
      text: describePostMortem(postMortem, this.#name),
      hint: worthShowing ? better : undefined,
    };
  }
}
