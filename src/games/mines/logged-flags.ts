import { minesRules } from './rules.ts';
import { type MinesRecord, TILE } from './types.ts';

const FLAG = TILE.flag.charCodeAt(0);

/** The same game with its automatic flags as moves, for a format that has no such rule. */
export function withFlagsLogged(record: MinesRecord): MinesRecord {
  const { autoFlags, ...options } = record.options;
  if (!autoFlags) return record;
  const state = minesRules.start(record.options, record.deal);
  const log: MinesRecord['log'] = [];
  for (const action of record.log) {
    log.push(action);
    if (action.type === 'resign') break;
    const before = state.tiles.slice();
    minesRules.play(state, action, action.atMs);
    if (action.type === 'flag' || minesRules.outcome(state)) continue;
    state.tiles.forEach((tile, cell) => {
      if (tile === FLAG && before[cell] !== FLAG)
        log.push({ type: 'flag', cell, atMs: action.atMs });
    });
  }
  return { ...record, version: minesRules.version, options, log };
}
