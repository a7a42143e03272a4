import { signal } from '@preact/signals';
import type { GameRecord } from '../../core/record.ts';
import { messageOf } from '../../core/result.ts';
import { readForeignFile, readStart } from '../../history/game-files.ts';
import { Importer } from '../../history/transfer.ts';
import { chunksOf } from './files.ts';
import { address, go } from './router.ts';
import { player } from './state.ts';

const PROBLEMS_SHOWN = 20;

/** How many imports have ended, so that a page of games can tell when to load again. */
export const imports = signal(0);

/**
 * Takes files that were dropped or chosen. One board is played, and one replay is reviewed. All else
 * is imported, and the lines that report it are given.
 */
export async function openFiles(
  files: File[],
  showProgress: (text: string) => void,
): Promise<string[]> {
  const dealt = files.length === 1 && (await addressOfDeal(files[0]));
  if (dealt) {
    go(dealt);
    return [];
  }
  const problems: string[] = [];
  const importer = new Importer(player.history, (problem) => problems.push(problem));
  try {
    let game: GameRecord | undefined;
    for (const [index, file] of files.entries()) {
      showProgress(`Reading file ${index + 1} of ${files.length}…`);
      game = await importer.addFile(file.name, chunksOf(file));
    }
    const outcome = await importer.finish();
    if (files.length > 1 || game?.origin !== 'foreign') {
      const unnamed = problems.length - PROBLEMS_SHOWN;
      const more = unnamed > 0 ? [`And ${unnamed} more.`] : [];
      return [outcome, ...problems.slice(0, PROBLEMS_SHOWN), ...more];
    }
    go(address(`review/${game.id}`));
    return [];
  } catch (error) {
    return [messageOf(error)];
  } finally {
    imports.value++;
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

/** The files among what was dropped, with those in any folders. */
export async function filesAmong(entries: FileSystemEntry[]): Promise<File[]> {
  const files: File[] = [];
  const pending = [...entries];
  for (const entry of pending) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isFile) {
      files.push(
        await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail)),
      );
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = () =>
      new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch())
      pending.push(...batch);
  }
  return files;
}
