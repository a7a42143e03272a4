import { ROOM_LIMITS } from '../../src/core/room/limits.ts';
import { SET_VARIANTS } from '../../src/games/set/variants/variants.ts';
import { freshHome } from '../support/command.ts';
import { guestOf, Member, startRooms } from '../support/rooms.ts';

const FENCE = new URL('fence.js', import.meta.url).href;

/** A command for random input to follow, and words which show that it has got there. */
export interface Start {
  args: string;
  shows: RegExp;
}

export const PRACTICE: Start[] = [
  { args: 'learn chording', shows: /Chording.*\d of/ },
  { args: 'learn third-card', shows: /The third card.*\d of/ },
  { args: 'train --seed seed', shows: /\d of \d+ done/ },
  { args: 'train --sprint --game set --seed seed', shows: /three minutes/ },
];

/** The classic game is the first, and the others may be introduced before their deal. */
export const VARIANTS: Start[] = SET_VARIANTS.slice(1).map((variant) => ({
  args: `set --variant ${variant} --level easy --seed seed`,
  shows: /Every card has|Deck/,
}));

/** Options that keep a command to one server, and its files to a folder of its own. */
export function fencedTo(url = '') {
  const env = { ONLY_ORIGIN: url && new URL(url).origin, NODE_OPTIONS: `--import ${FENCE}` };
  return { env, cwd: freshHome() };
}

/** A room whose game is under way, and that a latecomer may join. */
export async function roomUnderWay(settings: object) {
  const server = await startRooms();
  const host = await guestOf(server, 'Ann');
  const ann = await Member.open(host, { ...settings, allowsLateJoining: true });
  await ann.ask('startRound');
  await server.skip(ROOM_LIMITS.countdownMs);
  return { url: server.url, args: `room join ${server.url}#/room/${ann.code} --name Ben` };
}
