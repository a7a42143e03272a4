import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { authenticate, join, makeCode } from '../../src/server/accounts/accounts.ts';
import { openDatabase } from '../../src/server/database/open.ts';
import { describeOnPostgres, freshPostgres } from '../support/databases.ts';

describeOnPostgres('a host whose transactions are serializable by default', () => {
  test('servers start together, and the requests of one player take turns', async () => {
    const address = new URL(await freshPostgres());
    address.searchParams.set('options', '-c default_transaction_isolation=serializable');
    const open = async () => {
      const db = await openDatabase(address.href);
      onTestFinished(() => db.destroy());
      return { db, now: Date.now };
    };
    const stores = await Promise.all([open(), open()]);
    const caller = await authenticate(stores[0], (await join(stores[0], 'Ana')).token);
    await Promise.all(range(20).map((index) => makeCode(stores[index % 2], caller)));
    expect(await stores[0].db.selectFrom('link_codes').selectAll().execute()).toHaveLength(1);
  });
});
