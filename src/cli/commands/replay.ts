import type { Command } from 'commander';
import { reviewJson } from '../../games/review-json.ts';
import { whyUnfinished } from '../../games/summary.ts';
import { reviewReport } from '../../ui/prompt/review.ts';
import { reviewGame } from '../../ui/shared/review.ts';
import { findGame, GAME_ARGUMENT } from '../find-game.ts';
import { promptOption, wholeNumberOption } from '../flags.ts';
import { withPlayer } from '../open-player.ts';
import { print, printJson, warn } from '../output.ts';
import { play } from '../play.ts';

export function addCommand(program: Command): void {
  program
    .command('replay')
    .description('watch a finished game')
    .argument('<game>', GAME_ARGUMENT)
    .addOption(wholeNumberOption('--move <number>', 'wait just after so many moves', 0))
    .addOption(promptOption())
    .action((named: string, { move }: { move?: number }, command: Command) =>
      play(
        async (player) => ({ watch: await findGame(player, named), move }),
        command.optsWithGlobals(),
      ),
    );
  program
    .command('review')
    .description('see why a game was lost, and where the time went')
    .argument('<game>', GAME_ARGUMENT)
    .option('--json', 'print the whole review as JSON')
    .action((named: string, flags: { json?: boolean }) =>
      withPlayer(async ({ player }) => {
        const reviewed = await reviewGame(player, await findGame(player, named));
        if (!flags.json) return print(...reviewReport(reviewed));
        const caveat = whyUnfinished(reviewed);
        if (caveat) warn(caveat);
        return printJson(reviewJson(reviewed, reviewed.review, reviewed.habits));
      }),
    );
}
