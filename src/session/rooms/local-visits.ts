import { hasTexts } from '../../core/has-texts.ts';
import { InputError, UserFacingError } from '../../core/result.ts';
import type { RoomEvent, RoomRequest } from '../../core/room/events.ts';
import { openingEvent } from '../../core/room/room.ts';
import { checkSettings } from '../../core/room/settings.ts';
import { MODES, type Pace, type RoomSettings } from '../../core/room/types.ts';
import { randomId } from '../../core/system.ts';
import { isGameId } from '../../games/registry.ts';
import { loadRoomGames } from '../../games/room-games.ts';
import type { Player } from '../player.ts';
import { LocalLink } from './local-link.ts';
import { RoomVisit } from './room-visit.ts';
import { describeRoomRefusal } from './words.ts';

/** What is played in a room. The level is bare, such as `easy`, with its variant apart. */
export type RoomGame = Pick<RoomSettings, 'game' | 'mode' | 'level' | 'variant'>;

/** The games of rooms in this process are kept under keys that begin so. */
const SAVE_PREFIX = 'room.save.';
const SAVES_KEPT = 5;

interface RoomSave {
  log: RoomEvent[];
  /** The room's clock. */
  now: number;
  savedAt: number;
  /** A result is kept only until the next game, for a reload to return to. */
  isOver: boolean;
}

interface SavedRoom {
  id: string;
  /** Otherwise it is against the computer. */
  isOneScreen: boolean;
}

/** What stays true of a room from one round to the next. */
const LASTING_EVENTS = ['opened', 'changed', 'joined', 'seated', 'removed'];

/** A room in this process, with one computer. Its countdown has begun. */
export function againstComputer(player: Player, game: RoomGame, pace: Pace): Promise<RoomVisit> {
  return open(player, game, ['Player'], { type: 'addComputer', pace });
}

/** A room in this process for two to four people. Its countdown has begun. */
export function aroundOneScreen(player: Player, game: RoomGame, names: string[]) {
  return open(player, game, names);
}

/** The unfinished games against the computer or around one screen, the latest first. */
export async function savedRooms(player: Player): Promise<(RoomGame & SavedRoom)[]> {
  return (await savesOf(player)).flatMap(({ id, log, isOver }) => {
    const settings: unknown = log.findLast((event) => 'settings' in event)?.settings;
    const isOneScreen = log.some((event) => event.type === 'opened' && event.hasCalls);
    return !isOver && isRoomGame(settings) ? { ...settings, id, isOneScreen } : [];
  });
}

function isRoomGame(stored: unknown): stored is RoomGame {
  if (!hasTexts(stored, 'game', 'mode', 'level')) return false;
  const { game, mode, variant = '' } = stored as RoomGame;
  return isGameId(game) && MODES.includes(mode) && typeof variant === 'string';
}

/** Undefined if that game is no longer kept. */
export async function resumeRoom(player: Player, id: string): Promise<RoomVisit | undefined> {
  const save = (await savesOf(player)).find((each) => each.id === id);
  if (!save) return undefined;
  const games = await loadRoomGames();
  try {
    return visitOf(player, new LocalLink(games, save.log, player.clock, save.now), id);
  } catch (cause) {
    await keep(player, id, null);
    throw new UserFacingError('That game cannot be continued: its save is spoiled.', { cause });
  }
}

async function open(player: Player, game: RoomGame, names: string[], computer?: RoomRequest) {
  const games = await loadRoomGames();
  const now = Date.now();
  const opening = openingEvent(checkSettings(games, game, now), now, !computer);
  const link = new LocalLink(games, [opening], player.clock, now);
  const refusals = names.map((name, index) =>
    link.ask(index + 1, { type: 'join', name, isGuest: true }),
  );
  const refusal = refusals.find((each) => each !== null);
  if (refusal) throw new InputError(describeRoomRefusal(refusal));
  if (computer) link.ask(1, computer);
  link.ask(1, { type: 'start' });

  const saves = await savesOf(player);
  const kept = saves.filter(({ isOver }) => !isOver).slice(0, SAVES_KEPT - 1);
  for (const save of saves) if (!kept.includes(save)) await keep(player, save.id, null);
  return visitOf(player, link, randomId().slice(0, 8).toUpperCase());
}

function visitOf(player: Player, link: LocalLink, id: string): RoomVisit {
  const save = () => {
    const isOver = link.view.phase === 'over';
    const log = latestRound(link.log);
    return keep(player, id, { log, now: link.now(), savedAt: Date.now(), isOver });
  };
  return new RoomVisit(player, link, { local: { id, save } });
}

/** A log without its earlier rounds, so that a save does not grow with each rematch. */
function latestRound(log: readonly RoomEvent[]): RoomEvent[] {
  const start = log.findLastIndex(({ type }) => type === 'started');
  return log
    .filter(({ type }, index) => index >= start || LASTING_EVENTS.includes(type))
    .map((event, index) => ({ ...event, seq: index + 1 }));
}

async function keep(player: Player, id: string, save: RoomSave | null): Promise<void> {
  await player.guard.write((history) => history.setPreferences({ [SAVE_PREFIX + id]: save }));
}

async function savesOf(player: Player): Promise<(RoomSave & { id: string })[]> {
  return Object.entries((await player.preferences()) ?? {})
    .filter(([key]) => key.startsWith(SAVE_PREFIX))
    .map(([key, save]) => ({ ...(save as RoomSave), id: key.slice(SAVE_PREFIX.length) }))
    .filter(({ log }) => Array.isArray(log) && log.every((event) => event instanceof Object))
    .sort((one, other) => other.savedAt - one.savedAt);
}
