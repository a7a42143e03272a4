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
import { DECK_SIZE } from '../../src/games/set/cards.ts';
import { dealSet } from '../../src/games/set/dealer.ts';
import { setDefinition } from '../../src/games/set/definition.ts';
import { SET_LEVEL_IDS, type SetLevel, standardOptions } from '../../src/games/set/levels.ts';
import type { SetTypes } from '../../src/games/set/types.ts';
import { unfoundSets } from '../support/cards.ts';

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
  goodMove(view: G['view'], deal: G['deal'] | undefined, random: Random): G['move'];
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
    goodMove({ tiles }, deal, random) {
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

function setSubject(level: SetLevel, autoDeal: boolean): Subject<SetTypes> {
  return {
    name: `Set, ${level}${autoDeal ? ', automatic dealing' : ''}`,
    definition: setDefinition,
    options: { ...standardOptions(level), autoDeal },
    dealtLate: false,
    deal: (random) => dealSet(level, random),
    wildMove({ table }, random) {
      const card = () => oneOf([...table, null], random) ?? random.below(DECK_SIZE);
      const type = oneOf(['pick', 'pick', 'claim', 'more', 'hint'] as const, random);
      if (type === 'pick') return { type, card: card() };
      return type === 'claim' ? { type, cards: [card(), card(), card()] } : { type };
    },
    goodMove(view, _, random) {
      const sets = unfoundSets(view);
      return sets.length > 0 ? { type: 'claim', cards: oneOf(sets, random) } : { type: 'more' };
    },
    withOtherSecrets(state, random) {
      const deck = draw([...state.deck], state.deck.length, random);
      return { ...structuredClone(state), deck, wrongSets: state.wrongSets + 1 };
    },
  };
}

export const SUBJECTS: Subject[] = [
  ...DEAL_KINDS.flatMap((kind) => [minesSubject('tiny', kind), minesSubject('easy', kind)]),
  ...SET_LEVEL_IDS.map((level) => setSubject(level, false)),
  setSubject('untimed', true),
  setSubject('hard', true),
];
