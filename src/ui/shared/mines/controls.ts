import type { Figure } from '../../../core/words.ts';
import { type Cell, centreOf } from '../../../games/mines/grid.ts';
import { shownBbbvOf, speedFigure } from '../../../games/mines/measures.ts';
import { MinesMouse, markMove, OFF_BOARD } from '../../../games/mines/mouse.ts';
import { chanceToShow, describeOdds } from '../../../games/mines/odds-overlay.ts';
import { mouseStyle, requestRetry } from '../../../games/mines/requests.ts';
import type { Odds } from '../../../games/mines/solver/odds.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { type CellMove, isOpen, type MinesView, TILE } from '../../../games/mines/types.ts';
import { AUTO_FLAGS_WARNING, dealShortfall, MINES_REFUSALS } from '../../../games/mines/words.ts';
import type { Ending } from '../../../session/ending.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Player } from '../../../session/player.ts';
import type { PlaceMarks } from '../../../session/room-round.ts';
import { type GameControls, type NextGame, playAgain } from '../play-controls.ts';
import { isUnseen } from '../presses.ts';
import { BoardMouse } from './board-mouse.ts';
import { type Advice, Coach } from './coach.ts';
import { CURSOR_STEPS, movedCursor } from './cursor.ts';
import { Unfolding } from './unfolding.ts';

/** Refusals that are worth a sentence. The rest are slips that speak for themselves. */
const EXPLAINED = ['flagged', 'flags-differ', 'not-the-start'] as const;

/** The cursor, mouse and messages of a Minesweeper board, for any face that draws one. */
export class MinesControls implements GameControls {
  cursor: Cell;
  /** What is being said, and the cells that go with it. */
  advice: Advice = { text: '' };
  /** The hint on show, or the proof after a loss. */
  unfolding: Unfolding | undefined;
  /** The chances to lay over the board, while that is switched on. */
  odds: Odds | undefined;
  showsOdds = false;
  readonly mouse: BoardMouse;
  readonly #coach: Coach;
  readonly #session: GameSession<MinesTypes>;
  readonly #changed: () => void;
  readonly #questionMarks: boolean;
  readonly #player: Player;
  /** Kept, since the clock ticks far more often than the board changes. */
  #solved = { tiles: '', bbbv: 0 };
  #asking: Promise<void> | undefined;
  #lastMove: Promise<unknown> | undefined;

  constructor(player: Player, session: GameSession<MinesTypes>, changed: () => void) {
    this.#coach = new Coach(player, session);
    this.#player = player;
    this.#session = session;
    this.#changed = changed;
    // A refereed game's options say nothing of the mouse.
    const options = { ...mouseStyle(player.settings), ...session.options };
    const buttons = new MinesMouse(options, (cell) => this.#tileAt(cell));
    this.mouse = new BoardMouse(buttons, (move) => this.#play(move));
    this.#questionMarks = buttons.questionMarks;
    this.cursor = options.start ?? centreOf(options);
    void this.#coach.explainLoss().then((advice) => this.#advise(advice ?? { text: '' }));
  }

  get message(): string {
    const { advice, view, odds, unfolding } = this;
    if (unfolding && !unfolding.isFolded) return unfolding.text;
    if (advice.text || !view) return advice.text;
    if (!view.started && !this.#session.seat.frame.outcome) return this.#openingMessage;
    return odds ? describeOdds(view, odds) : '';
  }

  get #openingMessage(): string {
    const { origin, options } = this.#session;
    if (options.start !== undefined || origin === 'given' || origin === 'retried')
      return this.#coach.firstMove;
    if (origin === 'fresh' && options.autoFlags) return AUTO_FLAGS_WARNING;
    if (origin === 'seeded') return 'The board of a seed depends on the cell that you open first.';
    return origin === 'fresh' ? 'With a hint or the odds, a win sets no record.' : '';
  }

  /** The 3BV/s at this instant, if it is asked for. A result and a room have their own figures. */
  get liveSpeed(): Figure | undefined {
    const { seat, room } = this.#session;
    const { view, outcome } = seat.frame;
    if (!view || outcome || room || !this.#player.settings['mines.liveSpeed']) return undefined;
    if (view.tiles !== this.#solved.tiles)
      this.#solved = { tiles: view.tiles, bbbv: shownBbbvOf(view) };
    // Over the first instants any pace would be in the hundreds.
    return speedFigure(this.#solved.bbbv, seat.elapsedMs < 1000 ? 0 : seat.elapsedMs);
  }

  nextGames(ending: Ending<MinesTypes>): NextGame[] {
    const again = playAgain(this.#session, ending);
    const request = requestRetry(ending.record);
    return request ? [again, { label: 'Same board', request }] : [again];
  }

  /** In co-op, whose flag is on a cell and whose last move was there. */
  marksAt(cell: Cell): PlaceMarks | undefined {
    return this.#session.room?.marksAt(cell);
  }

  chanceAt(cell: Cell): number | undefined {
    return this.view && this.odds && chanceToShow(this.view, this.odds, cell);
  }

  /** The marked cell, until the game has begun. */
  get awaitedStart(): Cell | undefined {
    return this.view?.started ? undefined : this.#session.options.start;
  }

  get view(): MinesView | undefined {
    return this.#session.seat.frame.view;
  }

  /** The board to draw. While the proof after a loss is read, it is as it was before the last move. */
  get shownView(): MinesView | undefined {
    const { view, unfolding, advice } = this;
    const isRead = this.#session.seat.frame.outcome && unfolding && !unfolding.isFolded;
    return view && isRead ? { ...view, ...advice.position } : view;
  }

  /** Carries out a key's command, if it is one of the board's. */
  async run(command: string): Promise<void> {
    if (command === 'open') await this.open();
    else if (command === 'flag') await this.mark();
    else if (command === 'hint') await this.hint();
    else if (command === 'hintBack') this.hintBack();
    else if (command === 'odds') await this.toggleOdds();
    else if (command in CURSOR_STEPS) {
      this.cursor = movedCursor(this.#session.options, this.cursor, command);
      this.#changed();
    }
  }

  /** Opens a covered cell, or chords a number. */
  open(cell = this.cursor): Promise<void> {
    return this.#play({ type: isOpen(this.#tileAt(cell)) ? 'chord' : 'open', cell });
  }

  mark(cell = this.cursor): Promise<void> {
    return this.#play(markMove(cell, this.#tileAt(cell), this.#questionMarks));
  }

  /** The tile that marking a covered cell would leave. */
  nextMark(cell: Cell): string {
    const { type } = markMove(cell, this.#tileAt(cell), this.#questionMarks);
    return type === 'unflag' ? TILE.covered : TILE[type];
  }

  /** Asks for a hint, or turns to the next page of the one on show. */
  async hint(): Promise<void> {
    // A quick second press turns the page of the hint that is on its way, and asks for no other.
    if (this.#asking) await this.#asking;
    if (this.unfolding) return this.#turnPage(this.unfolding);
    this.#asking = this.#askForHint().finally(() => {
      this.#asking = undefined;
    });
    await this.#asking;
  }

  async #askForHint(): Promise<void> {
    // The first move may still be waiting for its deal.
    await Promise.allSettled([this.#lastMove]);
    const advice = await this.#coach.hint(this.cursor);
    if (!this.#session.seat.frame.outcome) this.#advise(advice);
  }

  #turnPage(unfolding: Unfolding): void {
    unfolding.forward();
    const { hint } = this.advice;
    this.#coach.noteShown(unfolding.page);
    if (hint && unfolding.page.kind === 'answer') this.cursor = hint.cell;
    this.#changed();
  }

  hintBack(): void {
    this.unfolding?.back();
    this.#changed();
  }

  async toggleOdds(): Promise<void> {
    this.showsOdds = !this.showsOdds;
    if (!this.unfolding) this.#advise({ text: this.showsOdds ? this.#coach.whyNoHelp : '' });
    await this.#refreshOdds();
  }

  #tileAt(cell: Cell): string {
    return this.view?.tiles[cell] ?? TILE.covered;
  }

  async #play(move: CellMove | undefined): Promise<void> {
    this.#changed();
    if (!move || isUnseen(this.#session.room, move.cell)) return;
    if (move.cell !== OFF_BOARD) this.cursor = move.cell;
    const wasStarted = this.view?.started;
    const acting = this.#session.seat.act(move);
    this.#lastMove = acting;
    const result = await acting;
    if (this.#session.seat.frame.outcome) {
      this.odds = undefined;
      return;
    }
    const explained = result.ok ? undefined : EXPLAINED.find((code) => code === result.code);
    if (explained) this.#advise({ text: MINES_REFUSALS[explained] });
    if (!result.ok) return;

    const opened = move.type === 'open' || move.type === 'chord';
    const made = wasStarted ? undefined : this.view?.deal;
    // A move ends a hint, but for flagging the mines that it has shown.
    if (move.type === 'flag' && this.unfolding && this.#coach.hasShown(move.cell)) return;
    this.#advise({ text: (made && dealShortfall(this.#session.options.deal, made)) ?? '' });
    if (opened) await this.#refreshOdds();
  }

  #advise(advice: Advice): void {
    this.advice = advice;
    const { pages } = advice;
    const { outcome } = this.#session.seat.frame;
    this.unfolding = pages && (outcome ? Unfolding.folded(pages) : new Unfolding(pages));
    this.#changed();
  }

  async #refreshOdds(): Promise<void> {
    const odds = this.showsOdds ? await this.#coach.odds() : undefined;
    this.odds = this.showsOdds && !this.#session.seat.frame.outcome ? odds : undefined;
    this.#changed();
  }
}
