import type { GameTypes } from '../../core/game.ts';
import type { AnyRequest } from '../../games/registry.ts';
import { dayOf } from '../../protocol/days.ts';
import type { Ending } from '../../session/ending.ts';
import type { GameSession } from '../../session/game-session.ts';
import type { Notice } from '../../session/notices.ts';
import type { Player } from '../../session/player.ts';
import { SecondPress } from './second-press.ts';
import { rankWarning } from './words.ts';

export const NO_PAUSE = 'A refereed game cannot be paused.';

export const RESUME = { label: 'Resume', command: 'pause' } as const;
export const RESTART = { label: 'Restart', command: 'restart' } as const;
export const HOME = { label: 'Home', command: 'back' } as const;
export const PAUSE_MENU = [RESUME, RESTART, HOME];

/** A game that a result offers next. */
export interface NextGame {
  label: string;
  detail?: string;
  request: AnyRequest;
}

/** Another game like one that is over. A daily is called practice only where its try is surely spent. */
export function playAgain(
  session: GameSession<GameTypes>,
  { record }: Pick<Ending, 'record'>,
): NextGame {
  const isSpent = session.refereed && session.day === dayOf(Date.now()) && Boolean(record.deal);
  return {
    label: 'Play again',
    detail: isSpent ? 'as practice' : undefined,
    request: session.again,
  };
}

/** What a face needs of one game's own controls, whichever game it is. */
export interface GameControls {
  /** What is being said beside the game, or about how it ended. */
  readonly message: string;
  nextGames(ending: Ending): NextGame[];
}

/** Looking for this long is progress too, in a game whose clock runs from the deal. */
const LOOKING_MS = 10_000;

/** Pausing, restarting and giving up, and what is said beside the game, in every face. */
export class PlayControls {
  readonly #player: Player;
  readonly #session: GameSession;
  readonly #answer: ((text: string) => void) | undefined;
  readonly #secondPress: SecondPress;
  readonly #firstStep: number;
  /** What has been said of this game, and is untrue of any other screen. */
  #remark: Notice | undefined;
  /** A second game, from a double press, would run out of sight. */
  #hasRestarted = false;
  #said: { message: string; over?: Notice } | undefined;

  /** A face whose commands are typed out gives `answer`. They are no slips, so they act at once. */
  constructor(player: Player, session: GameSession, answer?: (text: string) => void) {
    this.#player = player;
    this.#session = session;
    this.#answer = answer;
    this.#secondPress = new SecondPress(player.notices);
    this.#firstStep = session.seat.frame.step;
    let { step } = session.seat.frame;
    session.seat.subscribe((frame) => {
      if (frame.step !== step || frame.outcome) this.#secondPress.cancel();
      step = frame.step;
    });
  }

  /** The command that has been pressed once, and waits for a second press. */
  get pending(): string | undefined {
    return this.#secondPress.pending;
  }

  /**
   * Notices share the place of a game's own messages, so they cover nothing. The newer one shows,
   * but nothing hides a question that a second press would answer.
   */
  shownWith(own: string): Notice | string {
    const message = this.#session.room?.messageWith(own) ?? own;
    const notice = this.#player.notices.list.at(-1);
    if (this.#said?.message !== message) this.#said = { message, over: this.#said && notice };
    if (notice && (!message || this.pending || notice !== this.#said.over)) return notice;
    const { step, outcome } = this.#session.seat.frame;
    const warning = step === this.#firstStep && !outcome ? rankWarning(this.#session) : undefined;
    return [message, warning].filter(Boolean).join(' ');
  }

  async togglePause(): Promise<void> {
    const { seat, isCasual, room } = this.#session;
    this.#secondPress.cancel();
    if (!isCasual) this.say(room ? 'A game in a room cannot be paused.' : NO_PAUSE);
    else await seat.act({ type: seat.frame.view ? 'pause' : 'resume' });
  }

  /** Waits until the game is stored. */
  async giveUp(): Promise<void> {
    const what = this.#isRankedDaily ? "today's only ranked try" : 'this game';
    const question = `Press again to give up ${what}. ${this.#session.room?.giveUpWarning ?? ''}`;
    if (this.#isMeant('giveUp', question.trim())) await this.#resign();
  }

  /** Gives this game up for another. Undefined if this one goes on. */
  async restart(request = this.#session.again): Promise<GameSession | undefined> {
    if (this.#session.room || this.#hasRestarted) return undefined;
    if (this.#isRankedDaily) {
      this.say('Only this try at the daily ranks. To start again, give it up first.');
      return undefined;
    }
    if (!this.#isMeant('restart', 'Press again to give this game up and restart.'))
      return undefined;
    this.#hasRestarted = true;
    try {
      await this.#resign();
      return await this.#player.start(request);
    } catch (error) {
      this.#hasRestarted = false;
      throw error;
    }
  }

  /** For speed players, who restart often. A refereed game still takes two presses. */
  async restartAtOnce(): Promise<GameSession | undefined> {
    if (this.#session.isCasual) await this.#resign();
    return this.restart();
  }

  say(text: string): void {
    this.#player.notices.remove(this.#remark);
    if (this.#answer) this.#answer(text);
    else this.#remark = this.#player.notices.say(text);
  }

  /** Takes back what was asked and said, as the game is left. */
  close(): void {
    this.#secondPress.cancel();
    this.#player.notices.remove(this.#remark);
  }

  get #isRankedDaily(): boolean {
    const { day, origin, seat } = this.#session;
    return day !== undefined && origin === 'refereed' && seat.frame.running;
  }

  #isMeant(command: string, question: string): boolean {
    const { seat, isCasual } = this.#session;
    const { step, running, outcome } = seat.frame;
    const hasProgress = step > 0 || seat.elapsedMs >= LOOKING_MS || (!isCasual && running);
    if (outcome || !hasProgress || this.#answer) return true;
    return this.#secondPress.confirms(command, question);
  }

  async #resign(): Promise<void> {
    await this.#session.seat.act({ type: 'resign' });
    // A room's game is stored only when the others have finished too.
    if (!this.#session.room) await this.#session.ending;
  }
}
