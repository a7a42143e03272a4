import { UserFacingError } from '../../core/result.ts';
import { splitLevel } from '../../core/variants.ts';
import type { AnyRequest, GameId } from '../../games/registry.ts';
import { definitionOf } from '../../games/registry.ts';
import type { SavedGame } from '../../history/history.ts';
import type { GameSession } from '../../session/game-session.ts';
import { OutOfReachError } from '../../session/history-guard.ts';
import { FIRST_LESSON, offersFirstLesson } from '../shared/first-lesson.ts';
import { noteIntroduced, variantToIntroduce } from '../shared/introduction.ts';
import { launched, switchRefereeing } from '../shared/launch.ts';
import type { MenuEntry } from '../shared/menus.ts';
import { gameMenu, homeMenu, LEARN, SECTIONS, STATISTICS, savesMenu } from '../shared/menus.ts';
import { discardWarning, gameTitle, TAGLINE } from '../shared/words.ts';
import type { PromptContext } from './context.ts';
import { visitLeaderboard } from './leaderboard.ts';
import { dueDrills, visitLearn } from './learn.ts';
import type { Choice } from './menu.ts';
import { choose } from './menu.ts';
import { editSettings } from './settings.ts';
import { statisticsReport } from './statistics.ts';
import { askForVariant } from './variants.ts';
import { VIEWS } from './views.ts';
import { watchPastGame } from './watch.ts';

/** What a menu leads to. Unless it starts a game, the menu is shown again. */
type Step = () => Promise<unknown>;

/** Together leads there too, but scripts choose it here. */
const LEADERBOARD: MenuEntry = { kind: 'leaderboard', label: 'Leaderboard' };

/** Levels, then whatever else is numbered, then the letters. */
const KEY_ORDER = '123456789#dvrcgetpswlo';

const LETTERS: Partial<Record<MenuEntry['kind'], string>> = {
  daily: 'd',
  variants: 'v',
  refereed: 'r',
  continue: 'c',
  saves: 'g',
  learn: 'e',
  progress: 'p',
  stats: 's',
  together: 't',
  leaderboard: 'l',
  settings: 'o',
};

export async function startGame({ dialogue, player, launch }: PromptContext, asked: AnyRequest) {
  const request = launched(asked, launch);
  request.deal ??= await VIEWS[request.game].usualDeal?.(player);
  const variant = await variantToIntroduce(player, request);
  if (variant) {
    dialogue.say(...(VIEWS[request.game].introduce?.(player, variant) ?? []));
    // A terminal is cleared for the table, and its clock runs at once. A script is asked nothing new.
    if (process.stdin.isTTY) await dialogue.ask('Press Enter to start');
    await noteIntroduced(player, request.game, variant);
  }
  return player.start(request);
}

/** Asks, at home or at one game's levels, until the player has sat down at a game. */
export async function askForGame(
  context: PromptContext,
  game?: GameId,
  variant?: string,
): Promise<GameSession> {
  for (;;) {
    const step = await askAtMenu(context, game, variant);
    await context.dialogue.attempt(() => step().catch(offerRetry));
    if (context.player.session) return context.player.session;
  }
}

/** The menu comes round again, so a retry needs no question that a script would not expect. */
function offerRetry(error: unknown): never {
  if (!(error instanceof OutOfReachError)) throw error;
  throw new UserFacingError(`${error.message} Choose it again to retry.`);
}

async function askAtMenu(context: PromptContext, game?: GameId, variant?: string): Promise<Step> {
  const { dialogue, player, launch } = context;
  const entries = await (game
    ? gameMenu(player, game, launch.refereed, variant)
    : homeMenu(player));
  const shortcuts = [...SECTIONS, STATISTICS, LEADERBOARD].filter(
    ({ kind }) => !entries.some((entry) => entry.kind === kind),
  );
  const choices = [...entries, ...shortcuts]
    // Among levels, "t" and "p" have always chosen one that begins with them.
    .filter(
      ({ kind }) => kind !== 'help' && !(game && (kind === 'together' || kind === 'progress')),
    )
    .map(
      (entry): Choice<Step> => ({ ...asListed(entry), value: () => follow(context, entry, game) }),
    );
  choices.push({
    key: 'w',
    label: 'Watch a past game',
    value: () => watchPastGame(dialogue, player),
  });
  const learn = choices.find(({ label }) => label === LEARN);
  if (learn && !game) {
    learn.detail = (await offersFirstLesson(player))
      ? FIRST_LESSON
      : ((await dueDrills(player)) ?? learn.detail);
  }
  const placeOf = ({ key }: Choice<Step>) => KEY_ORDER.indexOf(key ?? '#');
  dialogue.say(game ? gameTitle(game, variant) : `Deduce: ${TAGLINE}`);
  return choose(
    dialogue,
    game ? 'Level' : 'Choose',
    choices.sort((a, b) => placeOf(a) - placeOf(b)),
  );
}

/** A level keeps its number when a referee leaves others out, since scripts choose by it. */
function asListed(entry: MenuEntry): Omit<Choice<Step>, 'value'> {
  if (entry.kind !== 'level') return { ...entry, key: LETTERS[entry.kind] };
  const { game } = entry.request;
  const { level } = splitLevel(entry.request.level);
  const { firstLevels = [], describeLevel } = VIEWS[game];
  const levels = [...new Set([...firstLevels, ...definitionOf(game).levels])];
  const detail = describeLevel?.(entry.detail ?? '') ?? entry.detail;
  return { ...entry, key: `${levels.indexOf(level) + 1}`, detail };
}

async function follow(context: PromptContext, entry: MenuEntry, game?: GameId): ReturnType<Step> {
  const { dialogue, player, leaderboard, launch } = context;
  switch (entry.kind) {
    case 'game':
      return askForGame(context, entry.game);
    case 'variants': {
      const variant = await askForVariant(dialogue, entry.game);
      return variant && (await askAtMenu(context, entry.game, variant))();
    }
    case 'level':
    case 'daily':
      return startGame(context, entry.request);
    case 'custom': {
      const level = await VIEWS[entry.game].askForCustomLevel?.(dialogue);
      return level ? startGame(context, { game: entry.game, level }) : undefined;
    }
    case 'continue':
      return player.resume(entry.save);
    case 'saves':
      return askForSave(context, game);
    case 'refereed':
      return switchRefereeing(launch, leaderboard);
    case 'stats': {
      const report = await player.guard.need((history) => statisticsReport(history, game));
      return dialogue.say(...report, '');
    }
    case 'progress':
      return (await import('./progress.ts')).visitProgress(dialogue, player);
    case 'learn': {
      const request = await visitLearn(dialogue, player);
      return request && startGame(context, request);
    }
    case 'together':
      return (await import('./rooms/together.ts')).visitTogether(context);
    case 'leaderboard':
      return visitLeaderboard(dialogue, leaderboard);
    case 'settings':
      return editSettings(dialogue, player);
  }
}

async function askForSave({ dialogue, player }: PromptContext, game?: GameId): Promise<unknown> {
  const saves = (await savesMenu(player, game)).map((entry) => ({ ...entry, value: entry.save }));
  const chosen = await choose<SavedGame | 'discard' | 'back'>(dialogue, 'Game', [
    ...saves,
    { key: 'd', label: 'Discard one', value: 'discard' },
    { key: 'b', label: 'Back', value: 'back' },
  ]);
  if (chosen !== 'discard') return chosen !== 'back' && player.resume(chosen);
  const save = await choose(dialogue, 'Game to discard', saves);
  return (await dialogue.confirm(`${discardWarning(save)} Discard it?`)) && player.discard(save);
}
