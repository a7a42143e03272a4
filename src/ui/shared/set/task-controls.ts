import type { Verdict } from '../../../core/teaching.ts';
import { capitalized, listed } from '../../../core/words.ts';
import { describeCard } from '../../../games/set/card-words.ts';
import { type Card, packOf } from '../../../games/set/cards.ts';
import type { FeatureTable } from '../../../games/set/feature-table.ts';
import { type Judgement, judge } from '../../../games/set/teaching/judge.ts';
import type { SetAnswer, SetTask } from '../../../games/set/teaching/task.ts';
import { SET } from '../../../games/set/variants/groups.ts';
import type { TaskSetting } from '../task-controls.ts';
import { paletteOf } from './controls.ts';

export const GIVEN = 'Given';

/** The rows of the block of card keys. */
const KEY_ROWS = 3;

/** A word to answer with. */
export interface WordChoice {
  word: string;
  label: string;
  key: string;
}

/** How a card stands. `right` marks a right answer, once one has been given. */
export type CardMark = 'picked' | 'right' | 'wrong' | 'faded' | undefined;

/** The picks and the answer of one task of Set, for any face that draws one. */
export class SetTaskControls {
  readonly task: SetTask;
  readonly #setting: TaskSetting;
  readonly #changed: () => void;
  #picked: Card[] = [];
  #judgement: Judgement | undefined;

  constructor(setting: TaskSetting, changed: () => void = () => {}) {
    this.task = setting.task as SetTask;
    this.#setting = setting;
    this.#changed = changed;
  }

  get verdict(): Verdict | undefined {
    return this.#judgement?.verdict;
  }

  /** Why, feature by feature, once it is answered. */
  get features(): FeatureTable | undefined {
    return this.#judgement?.features;
  }

  /** How many cards an answer takes. */
  get picks(): number {
    const [answer] = this.task.answers;
    return typeof answer === 'string' ? 0 : answer.length;
  }

  /** How many cards the given ones lack of a set, which a face shows as empty places. */
  get lacking(): number {
    const { ask, given } = this.task.position;
    return ask === 'set' && given.length > 0 ? SET.size - given.length : 0;
  }

  /** None where the answer is cards, or has been given. */
  get choices(): WordChoice[] {
    const { ask, given } = this.task.position;
    if (this.#judgement || this.picks > 0) return [];
    const words = ask === 'whether' ? ['yes', 'no'] : packOf(given[0]).features;
    return words.map((word, index) => ({
      word,
      label: capitalized(word),
      key: ask === 'whether' ? word[0] : `${index + 1}`,
    }));
  }

  /** The right cards in words, for those who cannot see them marked after a wrong answer. */
  get correction(): string {
    const { verdict, rightCards = [] } = this.#judgement ?? {};
    if (verdict?.isRight || rightCards.length === 0) return '';
    const { table } = this.task.position;
    const palette = paletteOf(this.#setting.player);
    const cards = table.flatMap((card, place) =>
      rightCards.includes(card) ? `${place + 1} (${describeCard(card, palette)})` : [],
    );
    return `A right answer: ${listed(cards, 'and')}.`;
  }

  /** What the tags mean, after a wrong pick of several cards. */
  get legend(): string {
    const isNeeded = this.verdict?.isRight === false && this.picks > 1;
    return isNeeded ? 'Tagged cards without × make a right answer.' : '';
  }

  markOf(card: Card): CardMark {
    const isPicked = this.#picked.includes(card);
    if (!this.#judgement) return isPicked ? 'picked' : undefined;
    if (this.#judgement.rightCards.includes(card)) return 'right';
    return isPicked ? 'wrong' : 'faded';
  }

  /** A word for a card to wear, so that no mark is told by hue alone. */
  tagOf(card: Card): string {
    const mark = this.markOf(card);
    if (mark === 'wrong') return 'yours ×';
    if (mark !== 'right') return '';
    if (this.verdict?.isRight) return 'right';
    return this.#picked.includes(card) ? 'yours' : 'answer';
  }

  /**
   * Which of the game's card keys a place has, when the cards lie in rows of so many.
   * The keys keep the cards' shape, and taller tables turn it as a game does.
   */
  keyIndexOf(place: number, columns: number): number {
    const isTall = this.task.position.table.length > columns * KEY_ROWS;
    return isTall ? place : (place % columns) * KEY_ROWS + Math.floor(place / columns);
  }

  /** Picks a card or puts it back. The last pick is judged at once. */
  pick(place: number): void {
    const card = this.task.position.table[place];
    if (card === undefined || this.#judgement) return;
    const others = this.#picked.filter((each) => each !== card);
    this.#picked = this.#picked.includes(card) ? others : [...others, card];
    if (this.#picked.length === this.picks) this.#answer(this.#picked);
    else this.#changed();
  }

  /** Answers with the word that has that key, and says whether there is one. */
  choose(key: string): boolean {
    const choice = this.choices.find((each) => each.key === key);
    if (choice) this.#answer(choice.word);
    return choice !== undefined;
  }

  #answer(answer: SetAnswer): void {
    this.#judgement = judge(this.task, answer, paletteOf(this.#setting.player));
    this.#setting.answer(this.#judgement.verdict);
    this.#changed();
  }
}
