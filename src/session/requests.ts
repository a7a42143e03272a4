import type { LevelChoice } from '../core/game-definition.ts';
import type { GameRecord, Origin } from '../core/record.ts';
import { InputError } from '../core/result.ts';
import { isMinesLevel, levelOf, MINES_LEVELS } from '../games/mines/levels.ts';
import type { MinesOptions, MinesTypes } from '../games/mines/types.ts';
import { definitionOf, type GameId } from '../games/registry.ts';
import { isTimed, SET_LEVEL_IDS, type SetLevel, type SetOptions } from '../games/set/levels.ts';
import { describeLevel } from '../games/set/words.ts';
import type { GameRequest, LocalRequest, MinesRequest } from './game-session.ts';
import type { Settings } from './settings.ts';

/** How a face was started: at home, at one game's levels, or straight into a game. */
export interface Launch extends Pick<MinesRequest, 'deal' | 'seed' | 'debug'> {
  game?: GameId;
  request?: GameRequest;
  refereed?: boolean;
  /** A finished game to watch. */
  watch?: GameRecord;
}

/** A request with the flags that the program was started with. */
export function launched(
  request: GameRequest,
  { deal, seed, debug, refereed }: Launch,
): GameRequest {
  if ('refereed' in request) return request;
  if (refereed) {
    const level = request.game === 'mines' ? levelOf(request.board) : request.level;
    return { game: request.game, refereed: { level, deal } };
  }
  return request.game === 'mines' ? { deal, seed, debug, ...request } : { seed, ...request };
}

/** A game's levels, described as the player's settings make them. */
export function levelChoices(game: GameId, settings: Settings): readonly LevelChoice[] {
  if (game !== 'set') return definitionOf(game).levels;
  return SET_LEVEL_IDS.map((id) => ({ id, detail: describeLevel(setOptions(id, settings)) }));
}

/** The request for one of a game's named levels, if it has that level. */
export function requestFor(game: string, level: string): LocalRequest | undefined {
  if (game === 'mines')
    return isMinesLevel(level) ? { game, board: MINES_LEVELS[level] } : undefined;
  const known = SET_LEVEL_IDS.find((id) => id === level);
  return game === 'set' && known ? { game, level: known } : undefined;
}

export function dailyRequest(game: GameId): GameRequest {
  return { game, refereed: 'daily' };
}

export function originOf(request: LocalRequest): Origin {
  if (request.game === 'mines' && request.debug) return 'debugged';
  if (request.game === 'mines' && request.laid) return request.laid.origin;
  return request.seed === undefined ? 'fresh' : 'seeded';
}

/** What follows a game: the same level on a new deal, which a seed still decides. */
export function requestAfter(request: LocalRequest): LocalRequest {
  const seed = request.seed === undefined ? undefined : `${request.seed}+`;
  return request.game === 'mines' ? { ...request, seed, laid: undefined } : { ...request, seed };
}

/** The same board again, from the same first cell. Undefined if it was never dealt. */
export function requestRetry({
  options,
  deal,
  log,
}: GameRecord<MinesTypes>): MinesRequest | undefined {
  const first = log.find((action) => action.type === 'open');
  if (!deal || first?.type !== 'open') return undefined;
  const laid = { origin: 'retried', deal, start: first.cell } as const;
  return { game: 'mines', board: options, deal: options.deal, laid };
}

/** A game on the board of a file, which may be opened anywhere. */
export function requestBoard(game: GameRecord): MinesRequest {
  const { options, deal } = game as GameRecord<MinesTypes>;
  if (game.game !== 'mines' || !deal) throw new InputError('it holds no Minesweeper board');
  const laid = { origin: 'given', deal: { ...deal, kind: 'safe' } } as const;
  return { game: 'mines', board: options, deal: 'safe', laid };
}

export function minesOptions(request: MinesRequest, settings: Settings): MinesOptions {
  const { width, height, mines } = request.board;
  return {
    width,
    height,
    mines,
    deal: request.deal ?? settings['mines.deal'],
    start: request.laid?.start,
    ...mouseStyle(settings),
  };
}

export function mouseStyle(settings: Settings): Pick<MinesOptions, 'leftChord' | 'questionMarks'> {
  return { leftChord: settings['mines.leftChord'], questionMarks: settings['mines.questionMarks'] };
}

export function setOptions(level: SetLevel, settings: Settings): SetOptions {
  return {
    level,
    hints: settings['set.hints'],
    penaltyMs: settings['set.penalty'] * 1000,
    limitMs: isTimed(level) ? settings[`set.${level}Limit`] * 1000 : undefined,
    autoDeal: settings['set.autoDeal'] && level !== 'puzzle',
  };
}
