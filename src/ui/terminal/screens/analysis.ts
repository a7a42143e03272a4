import type { Ui } from '../ui.ts';
import { VIEWS } from '../views.ts';

/** Opens the analysis board of the game that has one, on the position in a text or a link. */
export async function openAnalysis(ui: Ui, position?: string): Promise<void> {
  const view = Object.values(VIEWS).find((each) => each.openAnalysis);
  await view?.openAnalysis?.(ui, position);
}
