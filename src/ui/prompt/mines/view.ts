import { range } from '../../../core/numbers.ts';
import { type Cell, cellCount, centreOf } from '../../../games/mines/grid.ts';
import { namedByTile } from '../../../games/mines/hint-words.ts';
import { levelOf, parseBoard } from '../../../games/mines/levels.ts';
import type { MinesTypes } from '../../../games/mines/types.ts';
import { isOpen, type MinesRefusal, type MinesView, TILE } from '../../../games/mines/types.ts';
import { dealShortfall, MINES_HOW_TO_PLAY, MINES_REFUSALS } from '../../../games/mines/words.ts';
import type { GameSession } from '../../../session/game-session.ts';
import type { Player } from '../../../session/player.ts';
import { Coach } from '../../shared/mines/coach.ts';
import type { PromptBoard, PromptView } from '../game-view.ts';
import { heatMap } from './heat-map.ts';
import { parseTileCommand, type TileVerb } from './input.ts';

export const minesPrompt: PromptView<MinesTypes> = {
  board: minesBoard,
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
    return [...drawGrid(view, isOver), ...(next ? [`Next: ${next.type}${tile}`] : [])];
  },

  async drawOdds(player, { view, isOver }) {
    const solver = await player.background('mines');
    return view.started && !isOver ? heatMap(view, await solver.odds(view)) : undefined;
  },
};

function minesBoard(player: Player, session: GameSession<MinesTypes>): PromptBoard {
  const coach = new Coach(player, session, namedByTile);
  let lastCell = centreOf(session.options);
  return {
    question: 'Tile to open, or F and a tile to flag',
    help: [
      ...MINES_HOW_TO_PLAY,
      '7 opens tile 7, F7 flags or unflags it, and C7 chords it. h gives a hint, and o the odds.',
    ],

    draw() {
      const { view, outcome } = session.seat.frame;
      if (!view) return [];
      const lines = [...drawGrid(view, outcome !== undefined), `Flags left: ${view.flagsLeft}`];
      const fatal = view.tiles.indexOf(TILE.exploded);
      if (fatal >= 0) lines.push(`Tile ${fatal + 1} was a mine.`);
      const { start } = session.options;
      if (start !== undefined && !view.started) lines.push(`Begin at tile ${start + 1}.`);
      const mines = session.shownDeal?.mines;
      if (mines) lines.push(`Mines: ${mines.map((cell) => cell + 1).join(' ')}`);
      return lines;
    },

    async answer(line) {
      if (/^h(int)?$/i.test(line)) return `Hint: ${(await coach.hint(lastCell)).text}`;
      if (/^o(dds)?$/i.test(line)) {
        const odds = await coach.odds();
        const { view } = session.seat.frame;
        return odds && view ? heatMap(view, odds).join('\n') : coach.whyNoHelp;
      }
      const command = parseTileCommand(line, cellCount(session.options));
      if ('mistake' in command) return command.mistake;
      lastCell = command.cell;
      return playTile(session, command.verb, command.cell);
    },

    explainLoss: async () => (await coach.explainLoss())?.text,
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

/** Covered tiles wear brackets, so that a tile's number is never taken for a count of mines. */
function drawGrid(view: MinesView, over: boolean): string[] {
  const digits = Math.max(2, String(view.tiles.length).length);
  // At the end, a flag that is still a flag lies on a mine.
  const mineTiles: string[] = over && view.started ? [TILE.mine, TILE.exploded, TILE.flag] : [];

  const drawTile = (cell: Cell): string => {
    const tile = view.tiles[cell];
    const isMine = mineTiles.includes(tile);
    if (isMine || isOpen(tile)) return ` ${(isMine ? 'X' : tile).padStart(digits)} `;
    const label = tile === TILE.flag || tile === TILE.wrongFlag ? 'F' : `${cell + 1}`;
    return `[${label.padStart(digits)}]`;
  };

  return range(view.height).map((row) =>
    range(view.width)
      .map((column) => drawTile(row * view.width + column))
      .join(' ')
      .trimEnd(),
  );
}
