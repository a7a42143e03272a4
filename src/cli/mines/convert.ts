import { extname } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../core/result.ts';
import { listed } from '../../core/words.ts';
import { leftOutOf } from '../../games/mines/formats/left-out.ts';
import { WRITTEN_FORMATS, writeForeign } from '../../games/mines/formats/write-file.ts';
import { summarize, whyUnfinished } from '../../games/summary.ts';
import { writeOut } from '../files.ts';
import { findGame, GAME_ARGUMENT } from '../find-game.ts';
import { choiceOption } from '../flags.ts';
import { withPlayer } from '../open-player.ts';
import { warn } from '../output.ts';

const FORMATS = [...WRITTEN_FORMATS, 'json'] as const;

export function addCommand(program: Command): void {
  program
    .command('convert')
    .description('write a game as RAWVF, or its board as MBF')
    .argument('<game>', GAME_ARGUMENT)
    .argument('[file]', 'where to write; standard output if left out')
    .addOption(choiceOption('--to <format>', "the format, if not the file's extension", FORMATS))
    .action((named: string, file: string | undefined, flags: { to?: string }) => {
      const asked =
        flags.to ?? (file && file !== '-' ? extname(file).slice(1).toLowerCase() : 'rawvf');
      const format = FORMATS.find((each) => each === asked);
      if (!format) throw new InputError(`Name the format with --to: ${listed(FORMATS, 'or')}.`);
      return withPlayer(async ({ player }) => {
        const record = await findGame(player, named);
        const content =
          format === 'json' ? `${JSON.stringify(record)}\n` : writeForeign(record, format);
        await writeOut(file, [content]);
        for (const line of [whyUnfinished(summarize(record)), leftOutOf(record, format)])
          if (line) warn(line);
      });
    });
}
