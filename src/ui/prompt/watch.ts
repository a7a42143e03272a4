import { quoted } from '../../core/plain-text.ts';
import { UserFacingError } from '../../core/result.ts';
import type { AnyGame, AnyRecord } from '../../games/registry.ts';
import { isGameId } from '../../games/registry.ts';
import { NO_GAMES_YET } from '../../history/statistics.ts';
import type { GameSession } from '../../session/game-session.ts';
import { NOTHING_TO_TRY } from '../../session/local-games.ts';
import type { Player } from '../../session/player.ts';
import { Playback } from '../shared/playback.ts';
import { whenPlayed } from '../shared/progress/game-rows.ts';
import { findRecord, type ReviewedGame, reviewGame } from '../shared/review.ts';
import { describeCategory, describeResult } from '../shared/words.ts';
import type { Dialogue } from './dialogue.ts';
import { BACK, choose } from './menu.ts';
import { reviewReport } from './review.ts';
import { VIEWS } from './views.ts';

const COMMANDS: Record<string, string> = {
  '': 'forward',
  n: 'forward',
  b: 'backward',
  m: 'moment',
  e: 'end',
};

const PAST_GAMES = 15;

const HELP =
  'Enter steps on, b steps back, a number goes to that move, m to the next moment, and e to the end. r gives the review, o the odds, t tries from here, and "home" leaves.';

/** Steps through a game. Gives a session if the player tries from some point of it. */
export async function watch(
  dialogue: Dialogue,
  player: Player,
  record: AnyRecord,
  step = 0,
): Promise<GameSession | undefined> {
  const reviewed = await reviewGame(player, record);
  const playback = new Playback<AnyGame>(record, reviewed.review.notes, player.clock.now);
  playback.goTo(step);
  let remark = [HELP];
  for (;;) {
    dialogue.newPage();
    const notes = playback.notes.flatMap(({ title, text, steps = [] }) => [
      `${title}. ${text}`,
      ...steps,
    ]);
    const position = VIEWS[record.game].drawReplay(player, playback);
    dialogue.say(reviewed.title, ...position, playback.progress, ...notes, ...remark);
    const line = (await dialogue.ask('Enter for the next move, or ? for help')).toLowerCase();
    if (line === 'home') return undefined;
    if (line === 't' && !playback.isOver) return player.tryFrom(record, playback.step);
    remark = await answer(line, playback, reviewed, player);
  }
}

export async function watchPastGame(
  dialogue: Dialogue,
  player: Player,
): Promise<GameSession | undefined> {
  const games = await player.guard.need((history) => history.summaries({ limit: PAST_GAMES }));
  const choices = games
    .filter(({ game }) => isGameId(game))
    .map((game) => ({
      label: whenPlayed(game),
      detail: `${describeCategory(game)}: ${describeResult(game)}`,
      value: game.id,
    }));
  if (choices.length === 0) throw new UserFacingError(NO_GAMES_YET);
  const id = await choose<string | undefined>(dialogue, 'Game', [...choices, BACK]);
  const record = id === undefined ? undefined : await findRecord(player, id);
  return record && watch(dialogue, player, record);
}

async function answer(
  line: string,
  playback: Playback,
  reviewed: ReviewedGame,
  player: Player,
): Promise<string[]> {
  if (line === 'r') return ['', ...reviewReport(reviewed)];
  if (line === 't') return [NOTHING_TO_TRY];
  if (line === 'o') {
    const odds = await VIEWS[reviewed.record.game].drawOdds?.(player, playback);
    return odds ?? ['There are no odds here.'];
  }
  if (/^\d+$/.test(line)) playback.goTo(Number(line));
  else if (Object.hasOwn(COMMANDS, line)) playback.run(COMMANDS[line]);
  else return [line === '?' ? HELP : `${quoted(line)} is no command. ${HELP}`];
  return [];
}
