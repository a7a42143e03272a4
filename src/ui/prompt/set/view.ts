import { capitalized } from '../../../core/words.ts';
import { describeCards, inWords } from '../../../games/set/card-words.ts';
import { examplesOf } from '../../../games/set/examples.ts';
import { howToPlay } from '../../../games/set/how-to-play.ts';
import type { SetMove, SetTypes, SetView } from '../../../games/set/types.ts';
import { type SetVariant, type Variant, variantOf } from '../../../games/set/variants/variants.ts';
import { aGroup, describeAtPrompt } from '../../../games/set/words.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Player } from '../../../session/player.ts';
import { paletteOf, SetControls } from '../../shared/set/controls.ts';
import { timeLeft } from '../../shared/words.ts';
import type { PromptBoard, PromptView } from '../game-view.ts';
import { parseNumbers } from './numbers.ts';
import { drawFeatures, drawTable, numberedCards } from './table.ts';

const SOME_NUMBERS = [1, 5, 9, 2, 4, 7];

export const setPrompt: PromptView<SetTypes> = {
  board: setBoard,
  loadTask: async () => (await import('./task.ts')).setTask,

  drawReplay(player, { view, record }) {
    const palette = paletteOf(player);
    const lines = [...drawTable(view, record.options, palette), describeAtPrompt(view, palette)];
    return lines.filter(Boolean);
  },

  introduce(player, id) {
    const variant = variantOf({ variant: id as SetVariant });
    return [howToPlay(variant)[0], ...exampleLines(player, variant), commandsOf(variant)];
  },
};

function setBoard(player: Player, session: GameSession<SetTypes>): PromptBoard {
  const controls = new SetControls(player, session);
  const { seat, options } = session;
  const { variant } = controls;
  const cards = `${capitalized(inWords(variant.group.size))} cards`;

  return {
    question: options.level === 'puzzle' ? `${cards}, h or p` : `${cards}, +, h or p`,
    help: [...howToPlay(variant), ...exampleLines(player, variant), commandsOf(variant)],

    draw() {
      const { view, outcome } = seat.frame;
      if (!view) return [];
      const lines = drawTable(view, options, paletteOf(player));
      const left = timeLeft(session);
      if (left && !outcome) lines.push(`Time left for this set: ${left}`);
      return lines;
    },

    async answer(line) {
      const { view } = seat.frame;
      const move = view && parseMove(line, view);
      if (typeof move !== 'object') return move;
      const sentence = await controls.play(move, describeAtPrompt);
      return [sentence, ...drawFeatures(controls.features)].join('\n');
    },
  };
}

function exampleLines(player: Player, variant: Variant): string[] {
  const palette = paletteOf(player);
  return examplesOf(variant, palette).map(
    ({ cards, caption }) => `For example, take ${describeCards(cards, palette)}. ${caption}`,
  );
}

function commandsOf({ group: { size, name }, chain, isFaceDown }: Variant): string {
  const claim = `Type ${inWords(size)} card numbers such as ${SOME_NUMBERS.slice(0, size).join(' ')}`;
  const other = isFaceDown ? 'one number to turn that card up' : '+ for three more cards';
  const stars = chain ? ` A star marks the cards of your last ${name}.` : '';
  return `${claim}, ${other}, or h for a hint.${stars}`;
}

/** A move, or else what is wrong with the line. */
function parseMove(line: string, view: SetView): SetMove | string {
  const variant = variantOf(view);
  if (/^\+\s*3?$/.test(line)) return { type: 'more' };
  if (/^h(int)?$/i.test(line)) return { type: 'hint' };
  if (line === '') return commandsOf(variant);

  const cards = numberedCards(view);
  const places = parseNumbers(line, cards.length, commandsOf(variant));
  if (typeof places === 'string') return places;
  const { group, isFaceDown } = variant;
  if (places.length !== group.size && !(isFaceDown && places.length === 1)) {
    return `${capitalized(aGroup(variant))} is ${inWords(group.size)} cards, and you typed ${places.length}.`;
  }
  if (isFaceDown) return { type: 'turn', places };
  return { type: 'claim', cards: places.flatMap((place) => cards[place] ?? []) };
}
