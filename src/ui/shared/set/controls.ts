import type { Figure } from '../../../core/words.ts';
import type { Card } from '../../../games/set/cards.ts';
import { type FeatureTable, featureTableOf } from '../../../games/set/feature-table.ts';
import {
  completersOf,
  describeMissed,
  describeOnScreen,
  describeRefusal,
} from '../../../games/set/messages.ts';
import type { Palette } from '../../../games/set/palettes.ts';
import { PALETTES } from '../../../games/set/palettes.ts';
import { beforeTurningBack } from '../../../games/set/table.ts';
import type { SetMove, SetTypes, SetView } from '../../../games/set/types.ts';
import { type Variant, variantOf } from '../../../games/set/variants/variants.ts';
import { counters } from '../../../games/set/words.ts';
import type { Ending } from '../../../session/ending.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Player } from '../../../session/player.ts';
import type { Taken } from '../../../session/room-round.ts';
import type { GameControls, NextGame } from '../play-controls.ts';
import { playAgain, RESTART, RESUME } from '../play-controls.ts';
import { isUnseen } from '../presses.ts';

export const paletteOf = ({ settings }: Player): Palette => PALETTES[settings.palette];

/** How long face-down cards that are no set stay in sight. */
const TURN_BACK_MS = 1500;

/** How long a find is cheered. */
const CHEER_MS = 5000;

/** The picks and messages of a table of Set, for any face that draws one. */
export class SetControls implements GameControls {
  readonly #player: Player;
  readonly #session: GameSession<SetTypes>;
  readonly #moved: (() => void) | undefined;
  #message = '';
  #features: FeatureTable | undefined;
  /** The card that the latest hint picked, for as long as it stays picked. */
  #hinted: Card | undefined;
  #movedAt = -Infinity;
  #isCheering = false;

  constructor(player: Player, session: GameSession<SetTypes>, moved?: () => void) {
    this.#player = player;
    this.#session = session;
    this.#moved = moved;
  }

  get variant(): Variant {
    return variantOf(this.#session.options);
  }

  /** Cards that have just turned back are still face up in it, or the last would never be seen. */
  get view(): SetView | undefined {
    const { view } = this.#session.seat.frame;
    return view && this.turnsBackInMs !== undefined
      ? { ...view, table: beforeTurningBack(view) }
      : view;
  }

  /** When a face must next draw the table, while cards are about to turn back. */
  get turnsBackInMs(): number | undefined {
    const leftMs = this.#movedAt + TURN_BACK_MS - this.#player.clock.now();
    const isWrong = this.#session.seat.frame.view?.event?.type === 'wrong';
    return this.variant.isFaceDown && isWrong && leftMs > 0 ? leftMs : undefined;
  }

  /** When a face must next draw, since something on show goes by itself. */
  get changesInMs(): number | undefined {
    return this.turnsBackInMs ?? (this.#cheerLeftMs || undefined);
  }

  /** Undefined unless the last move was a find. */
  get #cheerLeftMs(): number | undefined {
    const leftMs = this.#movedAt + CHEER_MS - this.#player.clock.now();
    return this.#isCheering ? Math.max(0, leftMs) : undefined;
  }

  /** Whether +3 can ever deal. */
  get offersMore(): boolean {
    const { options, room } = this.#session;
    return options.level !== 'puzzle' && !this.variant.isFaceDown && !room?.isShared;
  }

  get offersHints(): boolean {
    return !this.#session.room;
  }

  /** The cards that someone has just taken from a shared table, to keep in sight for a moment. */
  get taken(): Taken | undefined {
    return this.#session.room?.taken;
  }

  /** The cards that complete the pairs of the last find, in a variant whose groups are pairs. */
  get completers(): Card[] {
    const last = this.view?.found.at(-1);
    return last ? completersOf(this.variant, last.cards) : [];
  }

  get message(): string {
    const { outcome, view } = this.#session.seat.frame;
    if (outcome) return describeMissed(this.variant, outcome, view?.ending?.missed.length ?? 0);
    return this.#cheerLeftMs === 0 ? '' : this.#message;
  }

  /** What goes with the message after a wrong pick, or when a hint has left one card to find. */
  get features(): FeatureTable | undefined {
    return this.#session.seat.frame.outcome ? undefined : this.#features;
  }

  /** A puzzle has no deck to count. */
  get counters(): Figure[] {
    const { options } = this.#session;
    const all = this.view ? counters(this.view, options) : [];
    return all.slice(options.level === 'puzzle' ? 1 : 0, this.offersHints ? undefined : -1);
  }

  /** How much of the time for this set has gone, from 0 to 1. Undefined with no limit. */
  get timeUsed(): number | undefined {
    const { seat, options } = this.#session;
    const { deadlineMs } = seat.frame;
    if (deadlineMs === undefined || !options.limitMs) return undefined;
    return Math.min(1, 1 - (deadlineMs - seat.elapsedMs) / options.limitMs);
  }

  /** Resuming and restarting both come to a new game, once this one is over. */
  nextGames(ending: Ending<SetTypes>): NextGame[] {
    const { again: request, day } = this.#session;
    if (day) return [playAgain(this.#session, ending)];
    return [
      { label: RESUME.label, detail: 'with a new deal', request },
      { label: RESTART.label, detail: 'also a new deal', request },
    ];
  }

  /** Carries out a key's command, and says whether it was one of the table's. */
  run(command: string | undefined): boolean {
    const isOwn = command === 'more' || command === 'hint';
    if (isOwn) void this.play({ type: command });
    return isOwn;
  }

  /** Picks what lies at a place of the table, if anything does. */
  pickPlace(place: number): void {
    const card = this.view?.table[place];
    if (typeof card !== 'number' || isUnseen(this.#session.room, card)) return;
    void this.play(
      this.variant.isFaceDown ? { type: 'turn', places: [place] } : { type: 'pick', card },
    );
  }

  /** Picks a card of the last find, in a chain. */
  pickInChain(index: number): void {
    const card = this.view?.chain?.[index];
    if (card === undefined || isUnseen(this.#session.room, card)) return;
    void this.play({ type: 'pick', card });
  }

  /** Plays a move, and gives the sentence that it calls for, which may be empty. */
  async play(move: SetMove, describe = describeOnScreen): Promise<string> {
    const result = await this.#session.seat.act(move);
    const { view } = this.#session.seat.frame;
    this.#features = undefined;
    this.#isCheering = result.ok && view?.event?.type === 'found';
    this.#message = result.ok ? '' : describeRefusal(result.code, this.variant);
    if (result.ok) this.#movedAt = this.#player.clock.now();
    if (result.ok && view) this.#explain(view, describe);
    this.#moved?.();
    return this.#message;
  }

  #explain(view: SetView, describe: typeof describeOnScreen): void {
    const { event, selected } = view;
    const palette = paletteOf(this.#player);
    this.#hinted =
      event?.type === 'hinted' ? event.card : selected.find((card) => card === this.#hinted);
    this.#features = featureTableOf(view, palette, this.#hinted !== undefined);
    this.#message = describe(view, palette) || (this.#features?.caption ?? '');
  }
}
