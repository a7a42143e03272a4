import type { History } from '../../history/history.ts';
import { Importer } from '../../history/transfer.ts';
import { chunksOf } from './files.ts';

export interface ChosenFile {
  file: File;
  /** Whether it came in a folder that was dropped. */
  isInFolder: boolean;
}

const PROGRESS_STEP_MS = 200;

/** The work of an import, which takes and gives plain data so that a worker can do it. */
export async function importFiles(
  files: ChosenFile[],
  history: History,
  showProgress: (text: string) => void,
) {
  const problems: string[] = [];
  const importer = new Importer(history, (problem) => problems.push(problem));
  const totalBytes = files.reduce((sum, { file }) => sum + file.size, 0);
  let readBytes = 0;
  let shownAt = 0;

  async function* shownChunks(file: File, index: number): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunksOf(file)) {
      if (Date.now() >= shownAt + PROGRESS_STEP_MS) {
        shownAt = Date.now();
        const percent = Math.floor((100 * readBytes) / totalBytes);
        showProgress(`Reading file ${index + 1} of ${files.length}… ${percent}%`);
      }
      readBytes += chunk.length;
      yield chunk;
    }
  }

  let game: Awaited<ReturnType<Importer['addFile']>>;
  for (const [index, { file, isInFolder }] of files.entries()) {
    const finding = isInFolder ? 'folder' : 'named';
    game = await importer.addFile(file.name, shownChunks(file, index), finding);
  }
  return { outcome: await importer.finish(), problems, names: importer.names, game };
}
