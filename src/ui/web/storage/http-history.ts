import type { GameRecord } from '../../../core/record.ts';
import type { History } from '../../../history/history.ts';

/** A request may outlive its page only while all such requests come to under 64 kB. */
const KEEPALIVE_BYTES = 30_000;

/** A little longer than the server itself waits for a lock. */
const PATIENCE_MS = 6000;
const IMPORT_PATIENCE_MS = 60_000;

/** Records are sent in batches of about this length, which is far inside the server's limit. */
const BATCH_LENGTH = 4_000_000;

/** The terminal's own history, which `deduce web` serves. The server works out the summaries. */
export function httpHistory(origin: string): History {
  async function call<T>(method: keyof History, request: object = {}): Promise<T> {
    const body = new TextEncoder().encode(JSON.stringify(request));
    const response = await fetch(`${origin}/api/history/${method}`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
      keepalive: body.length < KEEPALIVE_BYTES,
      signal: AbortSignal.timeout(method === 'add' ? IMPORT_PATIENCE_MS : PATIENCE_MS),
    }).catch((cause: unknown) => {
      throw new Error('"deduce web" has stopped or does not answer, so start it again', { cause });
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  }

  async function add(records: GameRecord[]): Promise<number> {
    if (records.length <= 1 || JSON.stringify(records).length < BATCH_LENGTH)
      return call('add', { records });
    const half = Math.floor(records.length / 2);
    return (await add(records.slice(0, half))) + (await add(records.slice(half)));
  }

  return {
    preferences: () => call('preferences'),
    setPreferences: (changes) => call('setPreferences', changes),
    saveProgress: (progress) => call('saveProgress', progress),
    savedGames: () => call('savedGames'),
    claim: (id, owner) => call('claim', { id, owner }),
    finish: (id, owner, game) => call('finish', { id, owner, record: game?.record }),
    add: (games) => add(games.map(({ record }) => record)),
    forget: (ids) => call('forget', { ids }),
    setOwnNames: (names) => call('setOwnNames', { names }),
    summaries: (query) => call('summaries', query),
    record: (id) => call('record', { id }),
    recordIds: () => call('recordIds'),
    fastest: (category, limit, origin) => call('fastest', { category, limit, origin }),
    series: () => call('series'),
    addAttempts: (attempts) => call('addAttempts', { attempts }),
    attempts: () => call('attempts'),
    setDrills: (id, drills) => call('setDrills', { id, drills }),
    drills: () => call('drills'),
    unsearched: (ids) => call('unsearched', { ids }),
    setBreakdown: (breakdown) => call('setBreakdown', breakdown),
    breakdowns: (ids) => call('breakdowns', { ids }),
  };
}
