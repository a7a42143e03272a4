import { messageOf } from '../../core/result.ts';
import { dismiss, notify } from './state.ts';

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
    let progress = '';
    try {
      const { filesAmong, openFiles } = await import('./open-files.ts');
      const hasFolder = entries.some(({ isDirectory }) => isDirectory);
      const report = await openFiles(hasFolder ? await filesAmong(entries) : files, (text) => {
        dismiss(progress);
        progress = text;
        notify(text);
      });
      if (report.length > 0) notify(report.join('\n'));
    } catch (error) {
      notify(messageOf(error));
    }
    dismiss(progress);
  });
}
