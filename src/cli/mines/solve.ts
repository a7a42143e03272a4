import { Readable } from 'node:stream';
import type { Command } from 'commander';
import { InputError } from '../../core/result.ts';
import { readLines } from '../../core/text.ts';
import {
  atLine,
  LONGEST_POSITION,
  readPositions,
} from '../../games/mines/formats/position-text.ts';
import { type Position, tiled } from '../../games/mines/position.ts';
import { analyze, NOTHING_TO_OPEN } from '../../games/mines/solver/analyze.ts';
import { hintFor } from '../../games/mines/solver/hint.ts';
import { solve } from '../../games/mines/solver/odds.ts';
import { wholeHint } from '../../games/mines/telling/hint-text.ts';
import { namedByPlace } from '../../games/mines/telling/hint-words.ts';
import { heatMap } from '../../ui/prompt/mines/heat-map.ts';
import { inFile, isLink, readChunks } from '../files.ts';
import { wholeNumberOption } from '../flags.ts';
import { print, printJson } from '../output.ts';

export function addCommand(program: Command): void {
  program
    .command('solve')
    .description("give each covered cell's chance of being a mine, and the next move")
    .argument('<file>', 'positions as text, JSON or links, or - for standard input')
    .addOption(wholeNumberOption('--mines <count>', 'the number of mines, in place of a header', 0))
    .option('--json', 'print a line of JSON for each position')
    .action((file: string, flags: { mines?: number; json?: boolean }) =>
      inFile(isLink(file) ? 'The link' : file, async () => {
        let isEmpty = true;
        const lines = readLines(
          isLink(file) ? Readable.from([Buffer.from(file)]) : readChunks(file),
          LONGEST_POSITION,
        );
        for await (const { line, position } of readPositions(lines, flags.mines)) {
          isEmpty = false;
          await (flags.json
            ? printJson(atLine(line, () => analyze(position)))
            : print(...atLine(line, () => pictureOf(position)), ''));
        }
        if (isEmpty) throw new InputError('it holds no position');
      }),
    );
}

function pictureOf(position: Position): string[] {
  const board = tiled(position);
  const solution = solve(board);
  const hint = hintFor(solution);
  const colour = process.stdout.isTTY && process.stdout.hasColors(256);
  return [
    // With its heading, the picture can be read again.
    `${board.width}x${board.height}x${board.mines}`,
    ...heatMap(board, solution.odds, { next: hint?.cell, colour }),
    ...(hint ? wholeHint(hint, board, namedByPlace(board)).lines : [NOTHING_TO_OPEN]),
  ];
}
