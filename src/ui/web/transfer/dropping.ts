import { messageOf } from '../../../core/result.ts';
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
    try {
      await (await import('./open-dropped.ts')).openDropped(files, entries);
    } catch (error) {
      player.notices.hold(messageOf(error));
    }
  });
}
