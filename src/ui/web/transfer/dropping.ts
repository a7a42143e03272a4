import { messageOf } from '../../../core/result.ts';
import type { Notice } from '../../../session/notices.ts';
import { player } from '../state.ts';

/** Lets files be dropped anywhere on any page. The readers are fetched with the first one. */
export function acceptDrops(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    // The items are gone as soon as this handler first waits.
    const entries = [...(event.dataTransfer?.items ?? [])].flatMap(
      (item) => item.webkitGetAsEntry() ?? [],
    );
    const { notices } = player;
    let progress: Notice | undefined;
    try {
      const { filesAmong, openFiles } = await import('./open-files.ts');
      const hasFolder = entries.some(({ isDirectory }) => isDirectory);
      const report = await openFiles(hasFolder ? await filesAmong(entries) : files, (text) => {
        notices.remove(progress);
        progress = notices.hold(text);
      });
      tellOfImport(report);
    } catch (error) {
      notices.hold(messageOf(error));
    }
    notices.remove(progress);
  });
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
