import type { Figure } from '../../../core/words.ts';
import type { Card } from '../../../games/set/cards.ts';
import type { Palette } from '../../../games/set/palettes.ts';
import { PALETTES } from '../../../games/set/palettes.ts';
import type { SetMove, SetRefusal, SetTypes, SetView } from '../../../games/set/types.ts';
import { counters, describeEvent, describeMissed, SET_REFUSALS } from '../../../games/set/words.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Player } from '../../../session/player.ts';
import type { GameControls, NextGame } from '../play-controls.ts';
import { RESTART, RESUME } from '../play-controls.ts';

export const paletteOf = ({ settings }: Player): Palette => PALETTES[settings.palette];

/** The picks and messages of a table of Set, for any face that draws one. */
export class SetControls implements GameControls {
  readonly #player: Player;
  readonly #session: GameSession<SetTypes>;
  readonly #moved: (() => void) | undefined;
  #message = '';

  constructor(player: Player, session: GameSession<SetTypes>, moved?: () => void) {
    this.#player = player;
    this.#session = session;
    this.#moved = moved;
  }

  get view(): SetView | undefined {
    return this.#session.seat.frame.view;
  }

  get message(): string {
    const { outcome, view } = this.#session.seat.frame;
    return outcome ? describeMissed(outcome, view?.ending?.missed.length ?? 0) : this.#message;
  }

  /** A puzzle has no deck to count. */
  get counters(): Figure[] {
    const { options } = this.#session;
    const all = this.view ? counters(this.view, options) : [];
    return options.level === 'puzzle' ? all.slice(1) : all;
  }

  /** How much of the time for this set has gone, from 0 to 1. Undefined with no limit. */
  get timeUsed(): number | undefined {
    const { seat, options } = this.#session;
    const { deadlineMs } = seat.frame;
    if (deadlineMs === undefined || !options.limitMs) return undefined;
    return Math.min(1, 1 - (deadlineMs - seat.elapsedMs) / options.limitMs);
  }

  /** Resuming and restarting both come to a new game, once this one is over. */
  nextGames(): NextGame[] {
    const { again: request, day } = this.#session;
    const what = day ? 'as practice' : 'a new deal';
    return [
      { label: RESUME.label, detail: day ? 'this daily, as practice' : 'with a new deal', request },
      { label: RESTART.label, detail: `also ${what}`, request },
    ];
  }

  /** Carries out a key's command, and says whether it was one of the table's. */
  run(command: string | undefined): boolean {
    const isOwn = command === 'more' || command === 'hint';
    if (isOwn) void this.play({ type: command });
    return isOwn;
  }

  pick(card: Card | null | undefined): void {
    if (typeof card === 'number') void this.play({ type: 'pick', card });
  }

  /** Plays a move, and gives the sentence that it calls for, which may be empty. */
  async play(move: SetMove): Promise<string> {
    const result = await this.#session.seat.act(move);
    const event = this.view?.event;
    if (!result.ok) this.#message = SET_REFUSALS[result.code as SetRefusal] ?? '';
    else this.#message = event ? describeEvent(event, paletteOf(this.#player)) : '';
    this.#moved?.();
    return this.#message;
  }
}
