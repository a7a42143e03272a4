import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { LIMITS } from '../../../src/protocol/limits.ts';
import { Device } from '../../support/api.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { openLeaderboard, withAda } from '../../support/leaderboard.ts';
import { setRecord } from '../../support/records.ts';

describeOnEachEngine('accounts', (fresh) => {
  it('keeps names in any script as plain, normalized text', async () => {
    const { guest } = await openLeaderboard(await fresh());
    for (const name of ['李雷', 'می\u200cروم', 'Zoë 🎲', "'); drop table games;--", '<b>hi</b>']) {
      expect((await (await guest.join(name)).ask('account')).name).toBe(name);
    }
    expect((await guest.ask('join', { body: { name: '  Ａda   Le\u0301 ' } })).name).toBe('Ada Lé');
  });

  it('refuses names that are empty, long or more than text', async () => {
    const { guest, ada } = await withAda(await fresh());
    const hidden = ['a\x1b[2J', 'a\u202eb', 'a\u2066b', 'a\nb', 'a\0', 'a\ud800', 'a\x9b'];
    for (const name of ['', ' ', '\u3164', 'x'.repeat(LIMITS.nameLength + 1), ...hidden]) {
      expect(await guest.refusal('join', { body: { name } })).toMatch(/^400 .* name/);
      expect(await ada.refusal('rename', { body: { name } })).toMatch(/^400 .* name/);
    }
  });

  it('gives a name to one player, whatever its case', async () => {
    const { guest, ada } = await withAda(await fresh());
    await guest.join('Straße');
    for (const name of ['STRASSE', 'ｓtraße', 'Stra\u200dße']) {
      expect(await guest.refusal('join', { body: { name } })).toMatch(/^409 name-taken/);
      expect(await ada.refusal('rename', { body: { name } })).toMatch(/^409 name-taken/);
    }
    const race = await Promise.all(
      range(4).map(() => guest.send('join', { body: { name: 'Bo' } })),
    );
    expect(race.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
  });

  it('renames a player on the rankings, and frees the old name', async () => {
    const { guest, ada } = await withAda(await fresh());
    await ada.upload(setRecord());
    await ada.ask('rename', { body: { name: 'Grace' } });
    await guest.join('Ada');
    expect(await guest.rankedNames()).toEqual(['Grace']);
  });

  it('stores neither tokens nor codes, and takes no hash for a token', async () => {
    const { db, fetch, guest, ada } = await withAda(await fresh());
    const { code } = await ada.ask('makeCode');
    const devices = await db.selectFrom('devices').selectAll().execute();
    const codes = await db.selectFrom('link_codes').selectAll().execute();
    expect(JSON.stringify(devices)).not.toContain(ada.token);
    expect(JSON.stringify(codes)).not.toMatch(new RegExp(code.replace('-', '-?')));
    for (const stranger of [guest, new Device(fetch, devices[0].token_hash)]) {
      expect(await stranger.refusal('account')).toMatch(/^401 unknown-token/);
    }
  });

  it('links one device with a code, however it is typed', async () => {
    const { guest, ada } = await withAda(await fresh());
    const { code } = await ada.ask('makeCode');
    const body = { name: 'ada', code: code.toLowerCase().replace('-', ' ') };
    const race = await Promise.all(range(3).map(() => guest.send('link', { body })));
    expect(race.map(({ status }) => status).sort()).toEqual([200, 403, 403]);
    expect((await ada.ask('account')).devices).toHaveLength(2);
  });

  it('lets a code expire', async () => {
    const { clock, guest, ada } = await withAda(await fresh());
    const { code, expiresAt } = await ada.ask('makeCode');
    clock.now += LIMITS.linkCodeMs;
    expect(Date.parse(expiresAt)).toBe(clock.now);
    expect(await guest.refusal('link', { body: { name: 'Ada', code } })).toMatch(/^403 wrong-code/);
  });

  it.each([
    [LIMITS.linkCodeTries - 1, 200],
    [LIMITS.linkCodeTries, 403],
  ])('after %i wrong tries, answers the right code with %i', async (tries, status) => {
    const { guest, ada } = await withAda(await fresh());
    const { code } = await ada.ask('makeCode');
    await Promise.all(
      range(tries).map(() => guest.send('link', { body: { name: 'Ada', code: 'X' } })),
    );
    expect((await guest.send('link', { body: { name: 'Ada', code } })).status).toBe(status);
  });

  it('counts wrong codes across servers', async () => {
    const { guest, ada, another } = await withAda(await fresh());
    const elsewhere = (await another()).guest;
    const { code } = await ada.ask('makeCode');
    for (const _ of range(LIMITS.linkCodeTries)) {
      await elsewhere.send('link', { body: { name: 'Ada', code: 'X' } });
    }
    expect(await guest.refusal('link', { body: { name: 'Ada', code } })).toMatch(/^403 wrong-code/);
  });

  it("limits a player's devices", async () => {
    const { ada } = await withAda(await fresh());
    for (const _ of range(LIMITS.devices - 1)) await linkAnother(ada);
    expect(await ada.refusal('makeCode')).toMatch(/^409 too-many-devices/);
  });

  it("revokes a player's own device, and the code that it may have made", async () => {
    const { guest, ada } = await withAda(await fresh());
    const lost = await linkAnother(ada);
    const { code } = await lost.ask('makeCode');
    const { devices } = await lost.ask('account');
    const params = { id: `${devices.find(({ isThisOne }) => isThisOne)?.id}` };
    expect(await (await guest.join('Bo')).refusal('revoke', { params })).toMatch(/^404/);

    await ada.ask('revoke', { params });
    expect(await lost.refusal('account')).toMatch(/^401/);
    expect(await guest.refusal('link', { body: { name: 'Ada', code } })).toMatch(/^403/);
    expect((await ada.ask('account')).devices).toHaveLength(1);
  });

  it('deletes an account with its scores and games, but remembers its deals', async () => {
    const { db, guest, ada } = await withAda(await fresh());
    await ada.upload(setRecord());
    await ada.winSet(await ada.start({ game: 'set', daily: true }));
    await ada.ask('deleteAccount');

    expect(await ada.refusal('account')).toMatch(/^401/);
    for (const table of ['players', 'results', 'records', 'standings', 'games', 'turns'] as const) {
      expect(await db.selectFrom(table).selectAll().execute(), table).toEqual([]);
    }
    const again = await guest.join('Ada');
    expect(await again.refusal('upload', { body: setRecord() })).toMatch(/seen its deal/);
  });
});

async function linkAnother(device: Device): Promise<Device> {
  const { code } = await device.ask('makeCode');
  const { token } = await device.ask('link', { body: { name: 'Ada', code } });
  return new Device(device.fetch, token);
}
