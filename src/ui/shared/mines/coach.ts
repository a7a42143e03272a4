import type { Cell } from '../../../games/mines/grid.ts';
import type { Tiled } from '../../../games/mines/position.ts';
import type { Hint } from '../../../games/mines/solver/hint.ts';
import type { Odds } from '../../../games/mines/solver/odds.ts';
import type { HintPage } from '../../../games/mines/telling/hint-pages.ts';
import {
  describePostMortem,
  FIRST_CELL_HINT,
  type Namer,
} from '../../../games/mines/telling/hint-words.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { MINES_REFUSALS } from '../../../games/mines/words.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Player } from '../../../session/player.ts';

/** Words, and the hint that goes with them. Where cells are named, the words hold the whole hint. */
export interface Advice {
  text: string;
  hint?: Hint;
  pages?: HintPage[];
  /** The position that the hint is about, which after a loss is the one before the last move. */
  position?: Tiled;
}

/** Kept by the game, since a face may draw it afresh on the way back from another screen. */
const shownMines = new WeakMap<object, Set<Cell>>();

/** The solver's help in one game. Help is logged before it is shown, so none goes unrecorded. */
export class Coach {
  readonly #session: GameSession<MinesTypes>;
  readonly #player: Player;
  readonly #name: Namer | undefined;
  /** The mines that hints have shown in this game. */
  readonly #shown: Set<Cell>;
  #oddsLogged = false;

  constructor(player: Player, session: GameSession<MinesTypes>, name?: Namer) {
    this.#session = session;
    this.#player = player;
    this.#name = name;
    this.#shown = shownMines.get(session) ?? new Set();
    shownMines.set(session, this.#shown);
  }

  get #solver() {
    return this.#player.background('mines');
  }

  /** Empty when help can be given. */
  get whyNoHelp(): string {
    const { seat, isCasual, room } = this.#session;
    if (!isCasual) return `A ${room ? 'room' : 'refereed game'} has no hints or odds.`;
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
    const found = await (await this.#solver).hint(view, cursor, [...this.#shown]);
    if (!found || seat.frame.step !== step) return { text: '' };
    const { hint, pages } = found;
    if (!(await seat.act({ type: 'hint', cell: hint.cell })).ok) return { text: '' };
    if (this.#name) for (const page of pages) this.noteShown(page);
    return { text: await this.#inWords(hint, view), hint, pages, position: view };
  }

  /** The mines that a page proves need no explaining from now on. */
  noteShown({ marks }: HintPage): void {
    for (const [cell, { role }] of marks) if (role === 'mine') this.#shown.add(cell);
  }

  hasShown(mine: Cell): boolean {
    return this.#shown.has(mine);
  }

  /** A whole hint in words, after its answer. A face that draws its pages needs no more than that. */
  async #inWords(hint: Hint, position: Tiled, answer?: string): Promise<string> {
    if (!this.#name) return answer ?? '';
    const { wholeHint } = await import('../../../games/mines/telling/hint-text.ts');
    return wholeHint(hint, position, this.#name, answer).lines.join('\n');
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
    const { better, risk, before, pages } = postMortem;
    const verdict = describePostMortem(postMortem, this.#name);
    if (better.kind === 'guess' && risk < 1) return { text: verdict };
    const text = await this.#inWords(better, before, verdict);
    return { text, hint: better, pages, position: before };
  }
}
