import type { AnyRequest } from '../../../games/registry.ts';
import { noteIntroduced, variantToIntroduce } from '../../shared/introduction.ts';
import { launched } from '../../shared/launch.ts';
import type { Ui } from '../ui.ts';
import { HelpScreen } from './help.ts';

/** Starts a game. The first of a variant waits, undealt, behind its rule. */
export async function startGame(ui: Ui, request: AnyRequest): Promise<void> {
  const { player, launch } = ui;
  const play = async () => ui.play(await player.start(launched(request, launch)));
  const variant = await variantToIntroduce(player, request);
  if (!variant) return play();
  const start = async () => {
    await noteIntroduced(player, request.game, variant);
    await ui.back();
    await play();
  };
  return ui.open(new HelpScreen(ui, request.game, variant, { start }));
}
