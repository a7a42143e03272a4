import type { Notice } from '../../../session/notices.ts';
import { player } from '../state.ts';
import type { ChosenFile } from './import-files.ts';
import { openFiles } from './open-files.ts';

/** A drop can land on any page, so notices tell how it goes. */
export async function openDropped(files: File[], entries: FileSystemEntry[]): Promise<void> {
  const { notices } = player;
  let progress: Notice | undefined;
  const showProgress = (text: string) => {
    notices.remove(progress);
    progress = notices.hold(text);
  };
  const hasFolder = entries.some(({ isDirectory }) => isDirectory);
  const chosen = hasFolder ? await filesAmong(entries) : files.map((file) => ({ file }));
  tellOfImport(await openFiles(chosen, showProgress));
  notices.remove(progress);
}

/** A report of problems stays until it has been read, or its page has been left. */
export function tellOfImport(report: string[]): void {
  if (report.length > 1) removeOnLeaving(player.notices.hold(report.join('\n')));
  else if (report.length > 0) player.notices.say(report[0]);
}

function removeOnLeaving(notice: Notice): void {
  const currentPage = () => location.hash.split('?')[0];
  const page = currentPage();
  const check = () => {
    if (currentPage() === page) return;
    player.notices.remove(notice);
    removeEventListener('hashchange', check);
  };
  addEventListener('hashchange', check);
}

/** The files among what was dropped, with those in any folders. */
async function filesAmong(entries: FileSystemEntry[]): Promise<ChosenFile[]> {
  const files: ChosenFile[] = [];
  const pending = [...entries];
  for (const entry of pending) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isFile) {
      const file = await new Promise<File>((done, fail) =>
        (entry as FileSystemFileEntry).file(done, fail),
      );
      files.push({ file, isInFolder: !entries.includes(entry) });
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
