import { capitalized } from '../../../core/words.ts';
import { describeCards, inWords } from '../../../games/set/card-words.ts';
import { examplesOf } from '../../../games/set/examples.ts';
import { howToPlay } from '../../../games/set/how-to-play.ts';
import { describeAtPrompt } from '../../../games/set/messages.ts';
import type { SetMove, SetTypes, SetView } from '../../../games/set/types.ts';
import { type SetVariant, type Variant, variantOf } from '../../../games/set/variants/variants.ts';
import { aGroup } from '../../../games/set/words.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Player } from '../../../session/player.ts';
import { paletteOf, SetControls } from '../../shared/set/controls.ts';
import { timeLeft } from '../../shared/words.ts';
import type { PromptBoard, PromptView } from '../game-view.ts';
import { meantMove } from './meant-move.ts';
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

  describeFind: (player, cards) => describeCards(cards, paletteOf(player)),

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

  const others = [options.level !== 'puzzle' && '+', 'h'].filter(Boolean).join(', ');
  const commands = commandsOf(variant, session.room && controls);
  /** The tables that have been drawn since the player's last line. */
  const shown: SetView[] = [];
  let drawn: string[] = [];

  function draw(): string[] {
    const { view, outcome } = seat.frame;
    if (!view) return [];
    shown.push(view);
    drawn = drawTable(view, options, paletteOf(player), controls.offersHints);
    const left = timeLeft(session);
    return left && !outcome ? [...drawn, `Time left for this set: ${left}`] : drawn;
  }

  return {
    question: session.room ? `${cards}, or ?` : `${cards}, ${others} or p`,
    help: [...(session.room ? [] : howToPlay(variant)), ...exampleLines(player, variant), commands],
    draw,

    changes() {
      const before = drawn;
      const lines = draw();
      const changed = drawn.filter((line) => !before.includes(line));
      if (changed.length === 0) return [];
      // A listener has heard the other cards already. A script reads whole tables.
      const isFewer = drawn.length < before.length;
      return process.stdin.isTTY && !isFewer ? ['New on the table:', ...changed] : lines;
    },

    async answer(line) {
      const { view } = seat.frame;
      const tables = shown.splice(0);
      if (!view) return undefined;
      const moves = (session.room?.isShared && tables.length > 0 ? tables : [view]).map((table) => {
        return { table, move: parseMove(line, table, commands) };
      });
      const move = meantMove(moves);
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

function commandsOf(
  { group: { size, name }, chain, isFaceDown }: Variant,
  { offersMore, offersHints } = { offersMore: true, offersHints: true },
): string {
  const ways = [
    `Type ${inWords(size)} card numbers such as ${SOME_NUMBERS.slice(0, size).join(' ')}`,
    isFaceDown ? 'one number to turn that card up' : offersMore && '+ for three more cards',
    offersHints && 'or h for a hint',
  ];
  const stars = chain ? ` A star marks the cards of your last ${name}.` : '';
  return `${ways.filter(Boolean).join(offersHints ? ', ' : ', or ')}.${stars}`;
}

/** A move, or else what is wrong with the line. */
function parseMove(line: string, view: SetView, commands: string): SetMove | string {
  const variant = variantOf(view);
  if (/^\+\s*3?$/.test(line)) return { type: 'more' };
  if (/^h(int)?$/i.test(line)) return { type: 'hint' };
  if (line === '') return commands;

  const cards = numberedCards(view);
  const places = parseNumbers(line, cards.length, commands);
  if (typeof places === 'string') return places;
  const { group, isFaceDown } = variant;
  if (places.length !== group.size && !(isFaceDown && places.length === 1)) {
    return `${capitalized(aGroup(variant))} is ${inWords(group.size)} cards, and you typed ${places.length}.`;
  }
  if (isFaceDown) return { type: 'turn', places };
  return { type: 'claim', cards: places.flatMap((place) => cards[place] ?? []) };
}
