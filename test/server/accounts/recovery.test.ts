import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { LIMITS } from '../../../src/protocol/limits.ts';
import { Device } from '../../support/api.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { withAda } from '../../support/leaderboard.ts';

const WRONG = 'apple '.repeat(LIMITS.phraseWords);
const asAda = (phrase: string) => ({ body: { name: 'ada', phrase } });

describeOnEachEngine('recovery phrases', (fresh) => {
  it('opens an account again and again, however it is typed, until it is replaced', async () => {
    const { db, clock, fetch, guest, ada } = await withAda(await fresh());
    expect((await ada.ask('account')).hasPhrase).toBe(false);
    expect(await guest.refusal('recover', asAda(WRONG))).toMatch(/^403 wrong-phrase/);
    const { phrase } = await ada.ask('makePhrase');
    const stored = await db.selectFrom('recovery_phrases').selectAll().execute();
    expect(JSON.stringify(stored)).not.toContain(phrase);

    clock.now += 400 * 24 * 3_600_000;
    for (const typed of [phrase, ` ${phrase.toUpperCase().replaceAll(' ', ', ')}.`]) {
      const { token } = await guest.ask('recover', asAda(typed));
      const account = await new Device(fetch, token).ask('account');
      expect(account).toMatchObject({ name: 'Ada', hasPhrase: true });
    }
    const next = await ada.ask('makePhrase');
    expect(await guest.refusal('recover', asAda(phrase))).toMatch(/^403 wrong-phrase/);
    await guest.ask('recover', asAda(next.phrase));

    await ada.ask('deleteAccount');
    await guest.join('Ada');
    expect(await guest.refusal('recover', asAda(next.phrase))).toMatch(/^403 wrong-phrase/);
  });

  it('limits wrong tries across servers, for a while, and counts no misspelling', async () => {
    const { clock, guest, ada, another } = await withAda(await fresh());
    const { phrase } = await ada.ask('makePhrase');
    expect(await guest.refusal('recover', asAda('apple'))).toMatch(/^400 .*8 words/);
    expect(await guest.refusal('recover', asAda(`${phrase}x`))).toMatch(/^400 .*Word 8/);
    const tries = await Promise.all(
      range(LIMITS.phraseTries + 2).map(() => guest.send('recover', asAda(WRONG))),
    );
    expect(tries.filter(({ status }) => status === 403)).toHaveLength(LIMITS.phraseTries);
    const elsewhere = (await another()).guest;
    expect(await elsewhere.refusal('recover', asAda(phrase))).toMatch(/^429 .*15 min/);
    clock.now += LIMITS.phraseTriesMs;
    await elsewhere.ask('recover', asAda(phrase));
  });

  it('drops the oldest device when there is no room for another', async () => {
    const { clock, fetch, guest, ada } = await withAda(await fresh());
    const { phrase } = await ada.ask('makePhrase');
    clock.now++;
    for (const _ of range(LIMITS.devices - 1)) await guest.ask('recover', asAda(phrase));
    const { token } = await guest.ask('recover', asAda(phrase));
    expect((await new Device(fetch, token).ask('account')).devices).toHaveLength(LIMITS.devices);
    expect(await ada.refusal('account')).toMatch(/^401/);
  });

  it("takes a device's own token, unless it is short or in use", async () => {
    const { fetch, guest } = await withAda(await fresh());
    const token = 'a'.repeat(32);
    await guest.ask('join', { body: { name: 'Bo', token } });
    expect((await new Device(fetch, token).ask('account')).name).toBe('Bo');
    expect(await guest.refusal('join', { body: { name: 'Cy', token } })).toMatch(/^409 token/);
    expect(await guest.refusal('join', { body: { name: 'Cy', token: 'a' } })).toMatch(/^400/);
    await guest.join('Cy');
  });
});
