import { type Cell, cellCount, centreOf } from '../../../games/mines/grid.ts';
import { levelOf, parseBoard } from '../../../games/mines/levels.ts';
import type { Mark } from '../../../games/mines/telling/hint-pages.ts';
import { wholeHint } from '../../../games/mines/telling/hint-text.ts';
import { namedByTile } from '../../../games/mines/telling/hint-words.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { type MinesRefusal, TILE } from '../../../games/mines/types.ts';
import {
  AUTO_FLAGS_WARNING,
  dealShortfall,
  MINES_HOW_TO_PLAY,
  MINES_REFUSALS,
} from '../../../games/mines/words.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Player } from '../../../session/player.ts';
import { type Advice, Coach } from '../../shared/mines/coach.ts';
import type { PromptBoard, PromptView } from '../game-view.ts';
import { drawGrid } from './grid.ts';
import { heatMap } from './heat-map.ts';
import { parseTileCommand, type TileVerb } from './input.ts';
import { describeChanges, describeMarks } from './others.ts';

export const minesPrompt: PromptView<MinesTypes> = {
  board: minesBoard,
  loadTask: async () => (await import('./task.ts')).minesTask,
  // The two grids whose tile numbers are quickest to type.
  firstLevels: ['tiny', 'small'],
  // Tiles are numbered row by row here, so "4×3" reads better as "3×4 grid (3 rows of 4)".
  describeLevel: (detail) => detail.replace(/^(\d+)×(\d+)/, '$2×$1 grid ($2 rows of $1)'),
  usualDeal: async (player) => ((await player.hasChosen('mines.deal')) ? undefined : 'safe'),

  async askForCustomLevel(dialogue) {
    for (;;) {
      const size = await dialogue.ask('Size, as WIDTHxHEIGHT');
      const mines = await dialogue.ask('Mines');
      const level = await dialogue.attempt(async () => levelOf(parseBoard(size, mines)));
      if (level) return level;
    }
  },

  drawReplay(_, { view, next, isOver }) {
    const tile = next && 'cell' in next ? ` ${next.cell + 1}` : '';
    return [
      ...drawGrid(view, { showsMines: isOver && view.started }),
      ...(next ? [`Next: ${next.type}${tile}`] : []),
    ];
  },

  async drawOdds(player, { view, isOver }) {
    const solver = await player.background('mines');
    return view.started && !isOver ? heatMap(view, await solver.odds(view)) : undefined;
  },
};

function minesBoard(player: Player, session: GameSession<MinesTypes>): PromptBoard {
  const coach = new Coach(player, session, namedByTile);
  let lastCell = centreOf(session.options);
  /** The cells that a hint cites, for as long as its words are on show. */
  let marks: Map<Cell, Mark> | undefined;
  const cite = ({ text, hint, position }: Advice): string => {
    marks = hint && position && wholeHint(hint, position, namedByTile).marks;
    return text;
  };
  const { room } = session;
  const commands = '7 opens tile 7, F7 flags or unflags it, and C7 chords it.';
  /** The board as it was last told of. */
  let told = session.seat.frame.view;
  /** The board as it was last drawn whole. */
  let seen = told;
  return {
    question: 'Tile to open, or F and a tile to flag',
    help: room ? [commands] : [...MINES_HOW_TO_PLAY, `${commands} h gives a hint, and o the odds.`],

    draw() {
      const { view, outcome } = session.seat.frame;
      if (!view) return [];
      const showsMines = outcome !== undefined && view.started;
      const lines = [...drawGrid(view, { marks, showsMines }), `Flags left: ${view.flagsLeft}`];
      marks = undefined;
      told = view;
      seen = view;
      if (room?.isShared) lines.push(...describeMarks(view, room));
      const fatal = view.tiles.indexOf(TILE.exploded);
      if (fatal >= 0) lines.push(`Tile ${fatal + 1} was a mine.`);
      const { start, autoFlags } = session.options;
      if (autoFlags && !view.started && !outcome) lines.push(AUTO_FLAGS_WARNING);
      if (start !== undefined && !view.started) lines.push(`Begin at tile ${start + 1}.`);
      const mines = session.shownDeal?.mines;
      if (mines) lines.push(`Mines: ${mines.map((cell) => cell + 1).join(' ')}`);
      return lines;
    },

    changes() {
      const before = told;
      told = session.seat.frame.view;
      return room && before && told ? describeChanges(before, told, room) : [];
    },

    async answer(line) {
      if (/^h(int)?$/i.test(line)) return `Hint: ${cite(await coach.hint(lastCell))}`;
      if (/^o(dds)?$/i.test(line)) {
        const odds = await coach.odds();
        const { view } = session.seat.frame;
        return odds && view ? heatMap(view, odds).join('\n') : coach.whyNoHelp;
      }
      const command = parseTileCommand(line, cellCount(session.options));
      if ('mistake' in command) return command.mistake;
      lastCell = command.cell;
      // Flagging is a switch, and opening lifts a flag, so neither may meet a flag that is news.
      const flagger = room?.marksAt(command.cell)?.flag;
      if (flagger && seen?.tiles[command.cell] !== TILE.flag) {
        return `${flagger.name} has flagged tile ${command.cell + 1} meanwhile, so nothing was done.`;
      }
      return playTile(session, command.verb, command.cell);
    },

    async explainLoss() {
      const advice = await coach.explainLoss();
      return advice && cite(advice);
    },
  };
}

async function playTile(
  { seat, options }: GameSession<MinesTypes>,
  verb: TileVerb,
  cell: Cell,
): Promise<string | undefined> {
  const before = seat.frame.view;
  const flagged = before?.tiles[cell] === TILE.flag;
  const mayOpen = before?.started || cell === (options.start ?? cell);
  if (flagged && verb === 'open' && mayOpen) await seat.act({ type: 'unflag', cell });

  const result = await seat.act({ type: flagged && verb === 'flag' ? 'unflag' : verb, cell });
  if (!result.ok) return explain(result.code, verb, cell);
  const made = seat.frame.view?.deal;
  return made && !before?.started ? dealShortfall(options.deal, made) : undefined;
}

function explain(code: string, verb: TileVerb, cell: Cell): string {
  if (code !== 'already-open') return MINES_REFUSALS[code as MinesRefusal] ?? '';
  return `Tile ${cell + 1} is already open${verb === 'flag' ? ', so it cannot be flagged' : ''}.`;
}
