import { type Command, Option } from 'commander';
import { MODES, type Mode } from '../../core/room/types.ts';
import { GAME_IDS } from '../../games/registry.ts';
import {
  choiceOption,
  hostOption,
  lowerCase,
  promptOption,
  variantOption,
  wholeNumberOption,
} from '../flags.ts';
import { play } from '../play.ts';

interface NewFlags {
  game: string;
  mode: Mode;
  level?: string;
  variant?: string;
  name?: string;
  host?: string;
  port?: number;
}

const nameOption = () => new Option('--name <name>', 'your name in the room');

export function addCommand(program: Command): void {
  const room = program.command('room').description('play together with friends');
  room
    .command('new')
    .description('open a room, and show its code, its link and a QR code')
    .addOption(choiceOption('--game <game>', 'the game', GAME_IDS).makeOptionMandatory())
    .addOption(choiceOption('--mode <mode>', 'one board, or one each', MODES).makeOptionMandatory())
    .option('--level <level>', 'the level', lowerCase)
    .addOption(variantOption('the variant'))
    .addOption(hostOption('serve the room here, on this address; 0.0.0.0 is your network'))
    .addOption(wholeNumberOption('--port <number>', 'serve the room here, on this port', 0, 65_535))
    .addOption(nameOption())
    .addOption(promptOption())
    .action(async (flags: NewFlags, command: Command) => {
      const { roomGameFrom } = await import('../room-game.ts');
      const { name, host, port } = flags;
      const unlessHost = port === undefined ? undefined : 'machine';
      const reach = host === undefined ? unlessHost : 'network';
      const game = await roomGameFrom(flags);
      await play({ room: { kind: 'new', game, name, reach } }, command.optsWithGlobals());
    });
  room
    .command('join')
    .description('join a room, or return to your seat in it')
    .argument('<link>', "the room's link, or its code on your leaderboard")
    .addOption(nameOption())
    .option('--watch', 'only watch')
    .addOption(promptOption())
    .action(
      (typed: string, { name, watch }: { name?: string; watch?: boolean }, command: Command) =>
        play({ room: { kind: 'join', typed, name, watch } }, command.optsWithGlobals()),
    );
}
