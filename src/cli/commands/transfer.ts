import type { Command } from 'commander';
import { attemptLines, exportLines } from '../../history/export-lines.ts';
import { Importer } from '../../history/importer.ts';
import { markNames, type PlayerName, playerNames } from '../../history/own-games.ts';
import type { Player } from '../../session/player.ts';
import { askWhose } from '../../ui/prompt/progress.ts';
import { exportFailure, leftOutOfExport } from '../../ui/shared/export.ts';
import { describeOwn } from '../../ui/shared/progress/names.ts';
import { ask } from '../ask.ts';
import { setAsideIfLost } from '../earlier-export.ts';
import { chunksOf, type FoundFile, filesIn, writeOut } from '../files.ts';
import { openHistory, withPlayer } from '../open-player.ts';
import { EXIT, print, warn } from '../output.ts';
import { startProgress } from '../progress-bar.ts';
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
      const content = learning ? inTurn(lines, attemptLines(history)) : lines;
      await writeOut(file, content, setAsideIfLost);
      for (const line of await leftOutOfExport(history, learning)) warn(line);
      if (unreadable > 0) throw new Error(exportFailure(unreadable));
    });
  program
    .command('import')
    .description("add exports, and other programs' replays, to your history")
    .argument('<file...>', 'files, folders, zips, or - for standard input')
    .option('--mine', 'every name in these replays is your own')
    .action((paths: string[], { mine = false }) =>
      withPlayer(async ({ player, leaderboard }) => {
        const names = await importFiles(
          player,
          paths.flatMap((path) => filesIn(path)),
        );
        if (mine) await claimAll(player, names);
        else await askForNames(player, names, !paths.includes('-'));
        await leaderboard.outbox.send();
      }),
    );
}

async function* inTurn(...parts: AsyncIterable<string>[]): AsyncGenerator<string> {
  for (const part of parts) yield* part;
}

/** Less is read before other threads would have started and warmed up. */
const THREADS_FROM_BYTES = 4 * 2 ** 20;

const megabytes = (bytes: number) => Math.ceil(bytes / 2 ** 20);

/** Gives the names in the replays among them. */
async function importFiles(player: Player, files: FoundFile[]): Promise<PlayerName[]> {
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
  return playerNames(player.history, importer.names);
}

async function claimAll({ history }: Player, names: PlayerName[]): Promise<void> {
  if (names.length === 0) return;
  await markNames(
    history,
    names.map(({ name }) => name),
    true,
  );
  await print(describeOwn(names));
}

/** A script is asked nothing, and is told how to answer later. */
async function askForNames(
  player: Player,
  names: PlayerName[],
  hasKeyboard: boolean,
): Promise<void> {
  if (names.every(({ isOwn }) => isOwn)) return;
  if (!hasKeyboard || !process.stdin.isTTY || !process.stdout.isTTY)
    return print('Replays count once you say which names in them are yours: see "deduce names".');
  await ask((dialogue) => askWhose(dialogue, player, names));
}
