import type { Command } from 'commander';
import { SET_LEVEL_IDS, type SetLevel } from '../../games/set/levels.ts';
import { dailyRequest } from '../../session/requests.ts';
import {
  choiceOption,
  promptOption,
  type RefereeFlags,
  refereeOptions,
  seedOption,
} from '../flags.ts';
import { play } from '../play.ts';

interface Flags extends RefereeFlags {
  level?: SetLevel;
  seed?: string;
}

export function addCommand(program: Command): void {
  const command = program
    .command('set')
    .description('play Set')
    .addOption(choiceOption('--level <level>', 'the level', SET_LEVEL_IDS));
  for (const option of [...refereeOptions(), seedOption(), promptOption()])
    command.addOption(option);
  command.action(({ level, seed, refereed, daily }: Flags) => {
    const request = daily ? dailyRequest('set') : level && ({ game: 'set', level } as const);
    return play({ game: 'set', request, seed, refereed }, command.optsWithGlobals());
  });
}
