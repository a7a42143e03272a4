import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { Command } from 'commander';
import { InputError } from '../../core/result.ts';
import { exactTime } from '../../core/words.ts';
import { filesOfDatabase } from '../../history/sqlite/file-names.ts';
import type { Database, Store } from '../../server/database/store.ts';
import { databaseOption } from '../flags.ts';
import { print, printData, printJson } from '../output.ts';
import { serverDatabase } from '../places.ts';

interface Flags {
  database?: string;
  json?: boolean;
}

const moderation = () => import('../../server/rankings/moderation.ts');

export function addCommand(program: Command): void {
  const host = program.command('host').description('look after a leaderboard that you serve');
  const add = (usage: string, help: string) =>
    host.command(usage).description(help).addOption(databaseOption());

  add('held', 'list the results that were too quick to believe')
    .option('--json', 'print a line of JSON for each')
    .action((flags: Flags) => withStore(flags, (store) => listHeld(store, flags)));
  add('record <id>', "print a result's record, to be watched").action((id: string, flags: Flags) =>
    withStore(flags, async (store) => printData(await (await moderation()).recordOf(store, id))),
  );
  for (const [verb, status, help] of [
    ['approve', 'ranked', 'rank a result that is held or hidden'],
    ['hide', 'hidden', 'take a result off its ranking'],
  ] as const) {
    add(`${verb} <id>`, help).action(async (id: string, flags: Flags) => {
      await withStore(flags, async (store) => (await moderation()).setStatus(store, id, status));
      await print(`That result is now ${status}.`);
    });
  }
  for (const [verb, banned, help] of [
    ['ban', true, 'shut a player out, and hide all their results'],
    ['unban', false, 'let a banned player back, with their results'],
  ] as const) {
    add(`${verb} <name>`, help).action(async (name: string, flags: Flags) => {
      await withStore(flags, async (store) => (await moderation()).setBanned(store, name, banned));
      await print(`That player is ${banned ? 'now' : 'no longer'} banned.`);
    });
  }
  add('backup <file>', 'copy the database, in use or not, to a new SQLite file').action(backUp);
  add('restore <file>', 'copy a backup into an empty database').action(
    async (file: string, flags: Flags) => {
      await copy(file, serverDatabase(flags.database));
      await print(`Restored from ${file}.`);
    },
  );
}

async function listHeld(store: Store, { json }: Flags): Promise<void> {
  const held = await (await moderation()).heldResults(store);
  if (held.length === 0 && !json) await print('No result is held.');
  for (const result of held) {
    const { id, ranking, scoreMs, name } = result;
    await (json ? printJson(result) : print(`${id}  ${ranking}  ${exactTime(scoreMs)}  ${name}`));
  }
}

/** It is written beside its place and then moved there, so a backup that exists is whole. */
async function backUp(file: string, flags: Flags): Promise<void> {
  if (existsSync(file)) throw new InputError(`${file} exists already. Name a new file.`);
  const draft = `${file}.${process.pid}.part`;
  try {
    await copy(serverDatabase(flags.database), draft);
    await rename(draft, file);
  } finally {
    for (const part of filesOfDatabase(draft)) await rm(part, { force: true });
  }
  await print(`Backed up to ${file}.`);
}

async function copy(from: string, to: string): Promise<void> {
  const { copyDatabase } = await import('../../server/database/copy.ts');
  await withDatabase(from, 'existing', (source) =>
    withDatabase(to, 'any', (target) => copyDatabase(source, target)),
  );
}

function withStore(flags: Flags, work: (store: Store) => Promise<void>): Promise<void> {
  return withDatabase(serverDatabase(flags.database), 'existing', (db) =>
    work({ db, now: Date.now }),
  );
}

async function withDatabase(
  location: string,
  wanted: 'existing' | 'any',
  work: (db: Database) => Promise<void>,
): Promise<void> {
  const { isPostgres, openDatabase } = await import('../../server/database/open.ts');
  if (wanted === 'existing' && !isPostgres(location) && !existsSync(location)) {
    throw new InputError(`There is no leaderboard at ${location}.`);
  }
  const db = await openDatabase(location, undefined, wanted === 'existing' ? 'any' : 'UTF8');
  await work(db).finally(() => db.destroy());
}
