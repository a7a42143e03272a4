import { type Command, Option } from 'commander';
import { PACES, type Pace } from '../../core/room/types.ts';
import { type AnyRequest, dailyRequest, definitionOf, type GameId } from '../../games/registry.ts';
import { levelIn, otherVariants } from '../../games/variants.ts';
import { choiceOption, promptOption, seedOption } from '../flags.ts';
import { play } from '../play.ts';

export interface GameFlags
  extends Pick<AnyRequest, 'deal' | 'seed' | 'debug' | 'refereed' | 'daily'> {
  level?: string;
  variant?: string;
  against?: Pace;
}

/** The command that plays a game. One with more to say gives its own options, and reads them. */
export function addGameCommand<Flags extends GameFlags>(
  program: Command,
  game: GameId,
  options = [choiceOption('--level <level>', 'the level', definitionOf(game).levels)],
  requestFrom = async ({ level, variant }: Flags): Promise<AnyRequest | undefined> =>
    level ? { game, level: levelIn(game, level, variant) } : undefined,
): Command {
  const command = program.command(game).description(`play ${definitionOf(game).title}`);
  const localOnly = ['seed', 'debug', 'board', 'size'];
  const refereed = new Option('--refereed', "let your leaderboard's server deal and time the game");
  const daily = new Option('--daily', "play today's deal, which ranks on a leaderboard");
  const against = choiceOption('--against <pace>', 'play the computer', PACES);
  against.conflicts([...localOnly, 'mines', 'deal', 'refereed', 'daily']);
  refereed.conflicts(localOnly);
  daily.conflicts([...localOnly, 'level', 'deal', 'variant']);
  const variantIds = definitionOf(game).variants?.list.map(({ id }) => id);
  if (variantIds) command.addOption(choiceOption('--variant <variant>', 'the variant', variantIds));
  for (const option of [...options, refereed, daily, against, seedOption(), promptOption()]) {
    command.addOption(option);
  }
  return command.action(async (flags: Flags) => {
    const { deal, seed, debug, refereed, daily, against: pace } = flags;
    if (pace) {
      const asked = await (await import('../room-game.ts')).roomGameFrom({ ...flags, game });
      return play({ room: { kind: 'computer', game: asked, pace } }, command.optsWithGlobals());
    }
    const request = daily ? dailyRequest(game) : await requestFrom(flags);
    const variant = otherVariants(game).find(({ id }) => id === flags.variant)?.id;
    return play({ game, variant, request, deal, seed, debug, refereed }, command.optsWithGlobals());
  });
}
