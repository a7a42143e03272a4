import type { Command } from 'commander';
import { attemptLines, exportLines, Importer } from '../../history/transfer.ts';
import { exportFailure, leftOutOfExport } from '../../ui/shared/export.ts';
import { filesIn, readChunks, writeOut } from '../files.ts';
import { type Opened, openHistory, withPlayer } from '../open-player.ts';
import { EXIT, print, warn } from '../output.ts';
import { startProgress } from '../progress.ts';

export function addCommand(program: Command): void {
  program
    .command('export')
    .description('write every finished game, a line each')
    .argument('[file]', 'where to write; standard output if left out')
    .option('--learning', 'add your lessons and drills, which release 0.1 cannot read')
    .action(async (file: string | undefined, { learning = false }) => {
      const history = openHistory();
      let unreadable = 0;
      const lines = exportLines(history, (problem) => {
        unreadable++;
        warn(problem);
      });
      await writeOut(file, learning ? inTurn(lines, attemptLines(history)) : lines);
      for (const line of await leftOutOfExport(history, learning)) warn(line);
      if (unreadable > 0) throw new Error(exportFailure(unreadable));
    });
  program
    .command('import')
    .description("add exports, and other programs' replays, to your history")
    .argument('<file...>', 'files, folders, or - for standard input')
    .action((paths: string[]) =>
      withPlayer((opened) => importFiles(opened, paths.flatMap(filesIn))),
    );
}

async function* inTurn(...parts: AsyncIterable<string>[]): AsyncGenerator<string> {
  for (const part of parts) yield* part;
}

async function importFiles({ player, leaderboard }: Opened, files: string[]): Promise<void> {
  const progress = await startProgress(files.length, 'files');
  const importer = new Importer(player.history, progress.warn);
  try {
    for (const file of files) {
      await importer.addFile(file, readChunks(file));
      progress.advance(1);
    }
  } finally {
    progress.stop();
  }
  await print(await importer.finish());
  if (importer.problems > 0) process.exitCode = EXIT.badInput;
  await leaderboard.outbox.send();
}
