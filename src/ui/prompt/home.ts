import { InputError, UserFacingError } from '../../core/result.ts';
import { dateAndTime } from '../../core/words.ts';
import { parseBoard } from '../../games/mines/parse-board.ts';
import { definitionOf, GAME_IDS, type GameId } from '../../games/registry.ts';
import type { SavedGame } from '../../history/history.ts';
import type { Leaderboard } from '../../online/leaderboard.ts';
import type { AnySession, GameRequest } from '../../session/game-session.ts';
import type { Player } from '../../session/player.ts';
import {
  dailyRequest,
  type Launch,
  launched,
  levelChoices,
  requestFor,
} from '../../session/requests.ts';
import {
  ALL_SAVES,
  DAILY,
  describeSave,
  levelName,
  refereedSwitch,
  TAGLINE,
} from '../shared/words.ts';
import type { Dialogue } from './dialogue.ts';
import { visitLeaderboard } from './leaderboard.ts';
import { type Choice, choose } from './menu.ts';
import { editSettings } from './settings.ts';
import { statisticsReport } from './statistics.ts';
import { watchPastGame } from './watch.ts';

/** What a menu leads to: a game, or nothing, which shows the menu again. */
type Step = () => Promise<AnySession | undefined> | Promise<void>;

/** The two grids whose tile numbers are quickest to type come first. */
const FIRST_LEVELS = ['tiny', 'small'];

/** What every menu needs. */
export interface PromptContext {
  dialogue: Dialogue;
  player: Player;
  leaderboard: Leaderboard;
  launch: Launch;
}

/** Asks, at home or at one game's levels, until the player has sat down at a game. */
export async function askForGame(context: PromptContext, game?: GameId): Promise<AnySession> {
  for (;;) {
    const step = await (game ? askForLevel(context, game) : askAtHome(context));
    try {
      const session = await step();
      if (session) return session;
    } catch (error) {
      if (!(error instanceof UserFacingError)) throw error;
      context.dialogue.say(error.message, '');
    }
  }
}

async function askAtHome(context: PromptContext): Promise<Step> {
  context.dialogue.say(`Deduce: ${TAGLINE}`);
  const games = GAME_IDS.map((game) => ({
    label: definitionOf(game).title,
    detail: definitionOf(game).tagline,
    value: () => askForGame(context, game),
  }));
  return choose<Step>(context.dialogue, 'Choose', [...games, ...(await extras(context))]);
}

async function askForLevel(context: PromptContext, game: GameId): Promise<Step> {
  const { dialogue, player, leaderboard, launch } = context;
  const start = async (request: GameRequest | undefined) =>
    request && player.start(launched(request, launch));
  const rank = (id: string) => (FIRST_LEVELS.includes(id) ? 0 : 1);
  const choices: Choice<Step>[] = levelChoices(game, player.settings)
    .toSorted((a, b) => rank(a.id) - rank(b.id))
    .map(({ id, detail }) => ({
      label: levelName(id),
      detail: game === 'mines' ? inRows(detail) : detail,
      value: () => start(requestFor(game, id)),
    }));
  if (game === 'mines') {
    choices.push({ label: 'Custom', value: async () => start(await askForBoard(dialogue)) });
  }
  const switchRefereeing = async () => {
    await leaderboard.membership.connection();
    launch.refereed = !launch.refereed;
  };
  choices.push(
    { letter: 'd', ...DAILY, value: () => start(dailyRequest(game)) },
    { letter: 'r', ...refereedSwitch(launch.refereed), value: switchRefereeing },
  );
  dialogue.say(definitionOf(game).title);
  return choose(dialogue, 'Level', [...choices, ...(await extras(context, game))]);
}

/** Tiles are numbered row by row here, so "4×3" reads better as "3×4 grid (3 rows of 4)". */
function inRows(detail: string): string {
  return detail.replace(/^(\d+)×(\d+)/, '$2×$1 grid ($2 rows of $1)');
}

async function askForBoard(dialogue: Dialogue): Promise<GameRequest> {
  for (;;) {
    const size = await dialogue.ask('Size, as WIDTHxHEIGHT');
    const mines = await dialogue.ask('Mines');
    try {
      return { game: 'mines', board: parseBoard(size, mines) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      dialogue.say(error.message);
    }
  }
}

/** What every menu offers after its games. */
async function extras(
  { dialogue, player, leaderboard }: PromptContext,
  game?: GameId,
): Promise<Choice<Step>[]> {
  const showStatistics = async () => {
    const report = await player.withHistory((history) => statisticsReport(history, game));
    dialogue.say(...(report ?? []), '');
  };
  const choices: Choice<Step>[] = [
    { letter: 's', label: 'Statistics', value: showStatistics },
    { letter: 'w', label: 'Watch a past game', value: () => watchPastGame(dialogue, player) },
    { letter: 'l', label: 'Leaderboard', value: () => visitLeaderboard(dialogue, leaderboard) },
    { letter: 'o', label: 'Settings', value: () => editSettings(dialogue, player) },
  ];
  const saves = (await player.savedGames()).filter((each) => !game || each.game === game);
  const resuming = (label: string, save: SavedGame) => ({
    label,
    detail: describeSave(save),
    value: () => player.resume(save.id),
  });
  const all = saves.map((save) => resuming(dateAndTime(save.savedAt), save));
  const chooseSave = async () => (await choose(dialogue, 'Game', all))();
  if (saves.length > 1) choices.unshift({ letter: 'g', label: ALL_SAVES, value: chooseSave });
  if (saves.length > 0) choices.unshift({ letter: 'c', ...resuming('Continue', saves[0]) });
  return choices;
}
