import type { startClub } from '../online/club.ts';
import type { Chance } from './chance.ts';

const endlessBody = () => new ReadableStream({ start: (body) => body.enqueue(Buffer.from('{')) });

const WRONG_ANSWERS = {
  'is down behind a proxy': async () => new Response('<h1>Bad gateway</h1>', { status: 502 }),
  'answers nonsense': async () => Response.json({ status: 7, entries: 'many' }),
};

export const AILMENTS: Record<string, () => Promise<Response>> = {
  'never answers': () => new Promise(() => undefined),
  'stalls midway': async () => new Response(endlessBody()),
  ...WRONG_ANSWERS,
};

/** Spoils some of a server's answers, both to requests that it took and to those it did not. */
export function makeUnreliable(club: Awaited<ReturnType<typeof startClub>>, chance: Chance): void {
  club.meddle = async (_, pass) => {
    if (!chance.oneIn(6)) return pass();
    if (chance.oneIn(2)) await pass();
    return chance.pick(Object.values(WRONG_ANSWERS))();
  };
}
