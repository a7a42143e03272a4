import { quoted } from '../../../core/plain-text.ts';
import type { Card } from '../../../games/set/cards.ts';
import type { SetOptions } from '../../../games/set/levels.ts';
import type { Palette } from '../../../games/set/palettes.ts';
import type { SetMove, SetTypes, SetView } from '../../../games/set/types.ts';
import {
  counters,
  describeCard,
  describeEvent,
  SET_HOW_TO_PLAY,
} from '../../../games/set/words.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Player } from '../../../session/player.ts';
import { paletteOf, SetControls } from '../../shared/set/controls.ts';
import { timeLeft } from '../../shared/words.ts';
import { labelled } from '../dialogue.ts';
import type { PromptBoard, PromptView } from '../game-view.ts';

const COMMANDS = 'Type three card numbers such as 1 5 9, + for three more cards, or h for a hint.';

export const setPrompt: PromptView<SetTypes> = {
  board: setBoard,

  drawReplay(player, { view, record }) {
    const palette = paletteOf(player);
    const event = view.event ? [describeEvent(view.event, palette)] : [];
    return [...drawTable(view, record.options, palette), ...event];
  },
};

function setBoard(player: Player, session: GameSession<SetTypes>): PromptBoard {
  const controls = new SetControls(player, session);
  const { seat, options } = session;
  const cards = () => seat.frame.view?.table.filter((card) => card !== null) ?? [];

  return {
    question: options.level === 'puzzle' ? 'Three cards, h or p' : 'Three cards, +, h or p',
    help: [...SET_HOW_TO_PLAY, COMMANDS],

    draw() {
      const { view, outcome } = seat.frame;
      if (!view) return [];
      const lines = drawTable(view, options, paletteOf(player));
      const left = timeLeft(session);
      if (left && !outcome) lines.push(`Time left for this set: ${left}`);
      return lines;
    },

    async answer(line) {
      const move = parseMove(line, cards());
      return typeof move === 'string' ? move : controls.play(move);
    },
  };
}

function drawTable(view: SetView, options: SetOptions, palette: Palette): string[] {
  const cards = view.table.filter((card) => card !== null);
  const numbersOf = (some: readonly Card[]) =>
    some
      .map((card) => cards.indexOf(card) + 1)
      .sort((a, b) => a - b)
      .join(' ');
  const lines = cards.map(
    (card, index) => `${String(index + 1).padStart(2)}. ${describeCard(card, palette)}`,
  );
  lines.push(counters(view, options).map(labelled).join('  '));
  if (options.level === 'puzzle' && view.found.length > 0) {
    lines.push(`Found: ${view.found.map((find) => numbersOf(find.cards)).join(', ')}`);
  }
  if (view.selected.length > 0) lines.push(`Selected: ${numbersOf(view.selected)}`);
  if (view.ending?.missed.length) {
    lines.push(`Still on the table: ${view.ending.missed.map(numbersOf).join(', ')}`);
  }
  return lines;
}

/** A move, or else what is wrong with the line. */
function parseMove(line: string, cards: Card[]): SetMove | string {
  if (/^\+\s*3?$/.test(line)) return { type: 'more' };
  if (/^h(int)?$/i.test(line)) return { type: 'hint' };
  if (line === '') return COMMANDS;

  const words = line.split(/[\s,;]+/).filter(Boolean);
  const stray = words.find((word) => !/^\d+$/.test(word));
  if (stray !== undefined) return `${quoted(stray)} is not a card number. ${COMMANDS}`;
  if (words.length !== 3) return `A set is three cards, and you typed ${words.length}.`;
  const missing = words.find((word) => cards[Number(word) - 1] === undefined);
  if (missing) return `There is no card ${quoted(missing)}: they run from 1 to ${cards.length}.`;
  const [first, second, third] = words.map((word) => cards[Number(word) - 1]);
  return { type: 'claim', cards: [first, second, third] };
}
