import type { GameTypes } from '../../src/core/game.ts';
import type { GameDefinition } from '../../src/core/game-definition.ts';
import { range } from '../../src/core/numbers.ts';
import { draw, type Random } from '../../src/core/random.ts';
import { dealMines } from '../../src/games/mines/dealer.ts';
import { minesDefinition } from '../../src/games/mines/definition.ts';
import { cellCount, neighboursOf } from '../../src/games/mines/grid.ts';
import {
  DEAL_KINDS,
  type DealKind,
  MINES_LEVELS,
  type MinesLevel,
} from '../../src/games/mines/levels.ts';
import { CELL_MOVES, isOpen, type MinesTypes, TILE } from '../../src/games/mines/types.ts';
import { FACE_DOWN } from '../../src/games/set/cards.ts';
import { dealSet } from '../../src/games/set/dealer.ts';
import { setDefinition } from '../../src/games/set/definition.ts';
import {
  levelsOf,
  SET_LEVEL_IDS,
  type SetLevel,
  standardOptions,
} from '../../src/games/set/levels.ts';
import { lookOver } from '../../src/games/set/table.ts';
import type { SetTypes } from '../../src/games/set/types.ts';
import { cardsIn } from '../../src/games/set/variants/finds.ts';
import { SET_VARIANTS, type SetVariant, variantOf } from '../../src/games/set/variants/variants.ts';
import { goodMove } from '../support/cards.ts';

/** What the battery needs to know to play one kind of game. */
export interface Subject<G extends GameTypes = GameTypes> {
  name: string;
  definition: GameDefinition<G>;
  options: G['options'];
  /** Whether the deal waits for the move that needs it. */
  dealtLate: boolean;
  deal(random: Random, move?: G['move']): G['deal'];
  /** Any move at all, legal or not. */
  wildMove(view: G['view'], random: Random): G['move'];
  /** A move towards a win. */
  goodMove(state: G['state'], deal: G['deal'] | undefined, random: Random): G['move'];
  /** A copy of the state with everything that the player may not know drawn afresh. */
  withOtherSecrets(state: G['state'], random: Random): G['state'];
}

const oneOf = <T>(items: readonly T[], random: Random) => items[random.below(items.length)];

function minesSubject(level: MinesLevel, kind: DealKind): Subject<MinesTypes> {
  const options = { ...MINES_LEVELS[level], deal: kind };
  const cells = range(cellCount(options));
  return {
    name: `Minesweeper, ${level}, ${kind}`,
    definition: minesDefinition,
    options,
    dealtLate: true,
    deal: (random, move) => dealMines(options, kind, move?.cell ?? 0, random),
    wildMove: (_, random) => ({
      type: oneOf(CELL_MOVES, random),
      cell: random.below(cells.length + 2) - 1,
    }),
    goodMove(state, deal, random) {
      const { tiles } = minesDefinition.rules.view(state, false);
      const safe = cells.filter((cell) => !isOpen(tiles[cell]) && !deal?.mines.includes(cell));
      const cell = oneOf(safe, random);
      return { type: tiles[cell] === TILE.flag ? 'unflag' : 'open', cell };
    },
    withOtherSecrets(state, random) {
      if (!state.dealt) return state;
      // Mines that touch no open cell can trade places without changing any number on show.
      const isShown = (cell: number) => isOpen(String.fromCharCode(state.tiles[cell]));
      const unseen = cells.filter((cell) => ![cell, ...neighboursOf(options)[cell]].some(isShown));
      const pinned = state.dealt.layout.minePositions().filter((cell) => !unseen.includes(cell));
      const mines = [...pinned, ...draw(unseen, options.mines - pinned.length, random)];
      const { dealt } = minesDefinition.rules.start(options, { kind: state.dealt.kind, mines });
      return { ...state, tiles: state.tiles.slice(), dealt };
    },
  };
}

export function setSubject(
  level: SetLevel,
  variant: SetVariant,
  autoDeal = false,
): Subject<SetTypes> {
  const options = standardOptions(level, variant);
  const { deck, group, isFaceDown } = variantOf(options);
  const { rules } = setDefinition;
  return {
    name: `Set, ${variant}, ${level}${autoDeal ? ', automatic dealing' : ''}`,
    definition: setDefinition,
    options: autoDeal ? { ...options, autoDeal } : options,
    dealtLate: false,
    deal: (random) => dealSet(level, random, variant),
    wildMove(view, random) {
      const card = () => oneOf([...cardsIn(view), null], random) ?? oneOf(deck, random);
      const [usual, unusual] = isFaceDown ? ['turn', 'pick'] : ['pick', 'turn'];
      const type = oneOf([usual, usual, usual, unusual, 'claim', 'claim', 'more', 'hint'], random);
      const size = oneOf([group.size, group.size, group.size, 4], random);
      const places = range(oneOf([1, size], random)).map(() => random.below(view.table.length + 1));
      if (type === 'pick') return { type, card: card() };
      if (type === 'turn') return { type, places };
      return type === 'claim' ? { type, cards: range(size).map(card) } : { type };
    },
    goodMove: (state, _, random) => goodMove(state, random.below(1000)),
    withOtherSecrets(state, random) {
      const { table } = rules.view(state, false);
      const hidden = [
        ...state.deck,
        ...state.table.filter((_, place) => table[place] === FACE_DOWN),
      ];
      draw(hidden, hidden.length, random);
      const twin = structuredClone(state);
      twin.table = table.map((card) => (card === FACE_DOWN ? hidden.pop() : card));
      Object.assign(twin, { deck: hidden, wrongSets: state.wrongSets + 1 });
      lookOver(twin);
      return twin;
    },
  };
}

export const SUBJECTS: Subject[] = [
  ...DEAL_KINDS.flatMap((kind) => [minesSubject('tiny', kind), minesSubject('easy', kind)]),
  ...SET_LEVEL_IDS.map((level) => setSubject(level, 'classic')),
  setSubject('untimed', 'classic', true),
  setSubject('hard', 'classic', true),
  // The other levels differ from these in a number alone.
  ...SET_VARIANTS.slice(1).flatMap((variant) =>
    levelsOf(variant)
      .filter((level) => level === 'hard' || level === 'puzzle')
      .map((level) => setSubject(level, variant)),
  ),
];
