import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DataFile } from '../../../src/history/sqlite/data-file.ts';
import { SqliteHistory } from '../../../src/history/sqlite/sqlite-history.ts';
import { openDatabase } from '../../../src/server/database/open.ts';
import { freshHome, run } from '../../support/command.ts';
import { CAN_LIST_OPEN_FILES, openFiles } from '../../support/open-files.js';
import { databaseIn, homeWithGames } from './homes.ts';

const env = {
  NODE_OPTIONS: `--import ${new URL('../../support/like-windows.js', import.meta.url)}`,
};
const openIn = (home: string) => openFiles().filter((path) => path.startsWith(home));

describe.runIf(CAN_LIST_OPEN_FILES)('closing, where open files can be listed', () => {
  test("leaves no descriptor of a player's or a server's database", async () => {
    const home = freshHome();
    const file = new DataFile(databaseIn(home), expect.unreachable);
    await new SqliteHistory(file).setPreferences({ ascii: true });
    const db = await openDatabase(join(home, 'club.db'));
    await db.selectFrom('players').selectAll().execute();
    expect(openIn(home)).toEqual(expect.arrayContaining([databaseIn(home), join(home, 'club.db')]));
    await Promise.all([file.close(), db.destroy()]);
    expect(openIn(home)).toEqual([]);
  });

  test('lets a backup be moved into place, and its name steers no terminal', async () => {
    const [club, backups] = [join(freshHome(), 'club.db'), freshHome()];
    await (await openDatabase(club)).destroy();
    const name = 'copy\x1b[2J.db';
    const { stdout, stderr } = await run(
      ['host', 'backup', join(backups, name), '--database', club],
      { env },
    );
    expect([stdout, stderr]).toEqual([`Backed up to ${join(backups, 'copy[2J.db')}.\n`, '']);
    expect(readdirSync(backups)).toEqual([name]);
  });

  test('lets a damaged file be replaced', async () => {
    const home = await homeWithGames(60);
    const bytes = readFileSync(databaseIn(home));
    const record = bytes.indexOf('"id":"game-30"');
    const page = record - (record % 4096);
    writeFileSync(databaseIn(home), bytes.fill(0xff, page, page + 4096));
    expect((await run(['export'], { home, env })).stderr).toMatch(/Games rescued from it: 5\d/);
  });
});
