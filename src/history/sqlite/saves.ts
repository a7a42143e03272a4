import { readJson } from '../../core/schema.ts';
import { judgeProgress, type Ownership, type Progress, type SaveResult } from '../history.ts';
import type { Sqlite } from './sqlite.ts';

export function ownershipOf(database: Sqlite, id: string): Ownership {
  return {
    finished: database.get('select 1 from records where id = ?', id) !== undefined,
    owner: database.get<{ owner: string }>('select owner from saves where id = ?', id)?.owner,
  };
}

export function writeProgress(database: Sqlite, progress: Progress): SaveResult {
  const { id, owner, game, level, elapsedMs, savedAt, head, from, actions, input } = progress;
  const result = judgeProgress(ownershipOf(database, id), progress);
  if (result !== 'saved') return result;

  database.run(
    `insert into saves values (?, ?, ?, ?, ?, ?, ?) on conflict do update
     set elapsedMs = excluded.elapsedMs, savedAt = excluded.savedAt, input = excluded.input`,
    id,
    owner,
    game,
    level,
    elapsedMs,
    savedAt,
    JSON.stringify(input ?? null),
  );
  if (head) database.run('replace into saved_heads values (?, ?)', id, JSON.stringify(head));
  actions.forEach((action, index) => {
    database.run(
      'replace into saved_actions values (?, ?, ?)',
      id,
      from + index,
      JSON.stringify(action),
    );
  });
  return 'saved';
}

export function claimSave(database: Sqlite, id: string, owner: string): unknown {
  const save = database.get<{ elapsedMs: number; input: string | null; head: string | null }>(
    'select elapsedMs, input, head from saves left join saved_heads using (id) where id = ?',
    id,
  );
  if (!save) return null;
  database.run('update saves set owner = ? where id = ?', owner, id);
  const actions = database.all<{ action: string }>(
    'select action from saved_actions where id = ? order by step',
    id,
  );
  return {
    ...Object(readJson(save.head)),
    log: actions.map(({ action }) => readJson(action)),
    elapsedMs: save.elapsedMs,
    input: readJson(save.input) ?? undefined,
  };
}
