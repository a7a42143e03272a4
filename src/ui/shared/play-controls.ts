import type { AnyRequest } from '../../games/registry.ts';
import type { Ending } from '../../session/ending.ts';
import type { GameSession } from '../../session/game-session.ts';
import type { Player } from '../../session/player.ts';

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

/** What a face needs of one game's own controls, whichever game it is. */
export interface GameControls {
  /** What is being said beside the game, or about how it ended. */
  readonly message: string;
  nextGames(ending: Ending): NextGame[];
}

/** Pausing, restarting and giving up, for every game in every face. */
export class PlayControls {
  readonly #player: Player;
  readonly #session: GameSession;
  readonly #say: (text: string) => void;

  /** `say` tells the player why something was not done. */
  constructor(player: Player, session: GameSession, say: (text: string) => void) {
    this.#player = player;
    this.#session = session;
    this.#say = say;
  }

  async togglePause(): Promise<void> {
    const { seat, refereed } = this.#session;
    if (refereed) this.#say(NO_PAUSE);
    else await seat.act({ type: seat.frame.view ? 'pause' : 'resume' });
  }

  /** Ends the game, unless it is over already, and waits until it is stored. */
  async giveUp(): Promise<void> {
    await this.#session.seat.act({ type: 'resign' });
    await this.#session.ending;
  }

  /** Gives this game up for another. Undefined if this one goes on. */
  async restart(request = this.#session.again): Promise<GameSession | undefined> {
    const { refereed, seat } = this.#session;
    // A slip of one key must not spend the day's only ranked try.
    if (refereed?.day && !refereed.isLaterTry && seat.frame.running) {
      this.#say('Only this try at the daily ranks. To start again, give it up first.');
      return undefined;
    }
    await this.giveUp();
    return this.#player.start(request);
  }
}
