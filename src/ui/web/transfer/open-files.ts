import { proxy, wrap } from 'comlink';
import { messageOf } from '../../../core/result.ts';
import { readForeignFile, readStart } from '../../../history/game-files.ts';
import { playerNames } from '../../../history/own-games.ts';
import { chunksOf } from '../files.ts';
import { askForNames, namesAsked } from '../progress/names-asked.ts';
import { address, go, route } from '../router.ts';
import { historyChanges, player } from '../state.ts';
import type { ChosenFile, importFiles } from './import-files.ts';

const PROBLEMS_SHOWN = 20;

/**
 * Takes files that were dropped or chosen. One board is played, and one replay is reviewed. All else
 * is imported, and the lines that report it are given.
 */
export async function openFiles(
  files: ChosenFile[],
  showProgress: (text: string) => void,
): Promise<string[]> {
  const { visit } = route.peek();
  const dealt = files.length === 1 && (await addressOfDeal(files[0].file));
  if (dealt) {
    go(dealt);
    return [];
  }
  try {
    // Choosing everything in a folder is the only way to give one where nothing can be dropped.
    const chosen = files.length > 1 ? files.map(({ file }) => ({ file, isInFolder: true })) : files;
    const { outcome, problems, names, game } = await importInWorker(chosen, showProgress);
    // An import takes a while, and must not pull the player out of what they have turned to.
    const isStillHere = route.peek().visit === visit;
    if (files.length > 1 || game?.origin !== 'foreign' || !isStillHere) {
      if ((await playerNames(player.history, names)).some(({ isOwn }) => !isOwn)) {
        if (isStillHere && !player.session) askForNames();
        else namesAsked.value = true;
      }
      const unnamed = problems.length - PROBLEMS_SHOWN;
      const more = unnamed > 0 ? [`And ${unnamed} more.`] : [];
      return [outcome, ...problems.slice(0, PROBLEMS_SHOWN), ...more];
    }
    go(address(`review/${game.id}`));
    return [];
  } catch (error) {
    return [messageOf(error)];
  } finally {
    historyChanges.value++;
  }
}

/** The history stays on this side, so that it is the same one whatever stores it. */
async function importInWorker(
  files: ChosenFile[],
  showProgress: (text: string) => void,
): ReturnType<typeof importFiles> {
  const worker = new Worker(new URL('./import-worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, fail) => {
    worker.onerror = () => fail(new Error('The import could not start. Reload, and try again.'));
  });
  let isRunning = true;
  const show = (text: string) => isRunning && showProgress(text);
  try {
    const work = wrap<typeof importFiles>(worker)(files, proxy(player.history), proxy(show));
    return await Promise.race([work, failure]);
  } finally {
    isRunning = false;
    worker.terminate();
  }
}

/** Where the deal in a file is played, if that is all the file holds. */
async function addressOfDeal(file: File): Promise<string | undefined> {
  try {
    const { record, formats } = await readForeignFile(file.name, await readStart(chunksOf(file)));
    const mbf = formats.dealAsText(record);
    return mbf && address(`${record.game}/${formats.requestDeal(record).level}`, { mbf });
  } catch {
    // Importing it will say what is wrong.
    return undefined;
  }
}
