import type { Command } from 'commander';
import { attemptLines, exportLines, Importer } from '../../history/transfer.ts';
import { exportFailure, leftOutOfExport } from '../../ui/shared/export.ts';
import { chunksOf, type FoundFile, filesIn, writeOut } from '../files.ts';
import { type Opened, openHistory, withPlayer } from '../open-player.ts';
import { EXIT, print, warn } from '../output.ts';
import { startProgress } from '../progress.ts';
import { ReplayThreads } from '../replay-threads.ts';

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
    .argument('<file...>', 'files, folders, zips, or - for standard input')
    .action((paths: string[]) =>
      withPlayer((opened) =>
        importFiles(
          opened,
          paths.flatMap((path) => filesIn(path)),
        ),
      ),
    );
}

async function* inTurn(...parts: AsyncIterable<string>[]): AsyncGenerator<string> {
  for (const part of parts) yield* part;
}

/** Less is read before other threads would have started and warmed up. */
const THREADS_FROM_BYTES = 4 * 2 ** 20;

const megabytes = (bytes: number) => Math.ceil(bytes / 2 ** 20);

async function importFiles({ player, leaderboard }: Opened, files: FoundFile[]): Promise<void> {
  // By size, since a zip or an export is one file of many games.
  const totalBytes = files.reduce((sum, { size = 0 }) => sum + size, 0);
  const progress = await startProgress(megabytes(totalBytes), 'MB');
  const threads = totalBytes > THREADS_FROM_BYTES ? new ReplayThreads() : undefined;
  const importer = new Importer(player.history, progress.warn, threads);
  let readBytes = 0;
  async function* shownChunks(file: FoundFile): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunksOf(file)) {
      yield chunk;
      progress.advance(megabytes(readBytes + chunk.length) - megabytes(readBytes));
      readBytes += chunk.length;
    }
  }
  let outcome: string;
  try {
    for (const file of files)
      await importer.addFile(file.path, shownChunks(file), file.isNamed ? 'named' : 'folder');
    outcome = await importer.finish();
  } finally {
    progress.stop();
    await threads?.stop();
  }
  await print(outcome);
  if (importer.problems > 0) process.exitCode = EXIT.badInput;
  await leaderboard.outbox.send();
}
