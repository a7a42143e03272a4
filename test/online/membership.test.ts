import { expect, test } from 'vitest';
import { summarize } from '../../src/games/summary.ts';
import { accountMenu } from '../../src/ui/shared/account-menu.ts';
import { choiceFrom, rankingsToOffer } from '../../src/ui/shared/ranking-menu.ts';
import { FakeClock } from '../support/clock.ts';
import { minesRecord } from '../support/records.ts';
import { device, member, startClub } from './club.ts';

const EASY = choiceFrom({ game: 'mines', level: 'easy', deal: 'opening' });
const win = (seed: string, msPerMove = 100) => summarize(minesRecord({ seed, msPerMove }));
const lastWord = ({ text }) => text.split(' ').at(-1);
const outage = () => new Response('', { status: 502 });

/** The server does what is asked of it at a path, once, but its answer never arrives. */
function loseAnswerTo(club, path: string): void {
  const before = club.meddle;
  club.meddle = async (request, pass) => {
    const response = await pass();
    if (!request.url.endsWith(path)) return response;
    club.meddle = before;
    return outage();
  };
}

/** As the first release answers, which has no phrases and no list of rankings. */
function actAsFirstRelease(club): void {
  club.meddle = async (request, pass) => {
    if (/\/(recovery-phrases|recoveries|leaderboards)$/.test(request.url)) {
      return Response.json({ error: { code: 'not-found', message: '' } }, { status: 404 });
    }
    const response = await pass();
    return Response.json({ ...(await response.json()), hasPhrase: undefined }, response);
  };
}

async function linked(club, first, clock = undefined) {
  const code = lastWord(await first.membership.makeCode());
  const other = device(undefined, clock);
  await other.membership.join(club.url, 'Ana', { code });
  return other;
}

async function actionOf({ leaderboard }, label: string) {
  return (await accountMenu(leaderboard)).actions.find((action) => action.label === label);
}

test('joining and linking can be tried again after a lost answer, even after a restart', async () => {
  const club = await startClub();
  const { history, membership } = device();
  loseAnswerTo(club, '/players');
  await expect(membership.join(club.url, 'Ana')).rejects.toThrow('502');
  await expect(member(club)).rejects.toThrow('taken');
  const restarted = device(history).membership;
  expect((await restarted.join(club.url, 'ana')).phrase).toMatch(/^(\w+ ){7}\w+$/);

  const code = lastWord(await restarted.makeCode());
  const second = device().membership;
  loseAnswerTo(club, '/devices');
  await expect(second.join(club.url, 'Ana', { code })).rejects.toThrow('502');
  expect((await second.join(club.url, 'Ana', { code })).phrase).toBeUndefined();
  expect((await second.details()).devices).toHaveLength(2);
});

test('a last device leaves with a code that stays on offer, and its phrase lasts', async () => {
  const club = await startClub();
  const ana = device();
  const { phrase } = await ana.membership.join(club.url, 'Ana');
  const code = lastWord(await ana.membership.leave());
  const link = await actionOf(device(ana.history), 'Link with a code');
  expect(link.fields.map(({ value }) => value)).toEqual([new URL(club.url).origin, 'Ana', code]);
  await expect(ana.membership.join(club.url, 'Ana')).rejects.toThrow('taken');

  club.aheadMs = 1e10;
  const { membership } = device();
  await membership.join(club.url, 'Ana', { phrase });
  expect((await membership.details()).devices).toHaveLength(1);
});

test('a phrase that never arrived counts as none, and leaving makes another', async () => {
  const club = await startClub();
  const { membership, leaderboard } = device();
  loseAnswerTo(club, '/recovery-phrases');
  expect((await membership.join(club.url, 'Ana')).text).toContain('no recovery phrase');
  expect((await accountMenu(leaderboard)).summary).toContain('never came');
  const { phrase } = await membership.leave();
  expect((await device().membership.join(club.url, 'Ana', { phrase })).text).toContain('as Ana');
});

test('a device that leaves while the server is down can join again', async () => {
  const club = await startClub();
  const { membership, leaderboard } = await member(club);
  club.meddle = async () => outage();
  expect((await membership.leave()).text).toContain('join there again as Ana');
  expect(await leaderboard.hasRankings()).toBe(false);
  club.meddle = (_, pass) => pass();
  await membership.join(club.url, 'Ana');
  expect((await membership.details()).devices).toHaveLength(1);
});

test('an older server is refused what is new, and the rest works', async () => {
  const club = await startClub();
  actAsFirstRelease(club);
  const { membership, history, leaderboard } = device();
  await expect(membership.join(club.url, 'Ana', { phrase: 'a' })).rejects.toThrow('too old');
  expect((await membership.join(club.url, 'Ana')).text).toContain('too old');
  await expect(membership.makePhrase()).rejects.toThrow('too old');
  await history.add([win('best')]);
  await leaderboard.outbox.send();
  expect(await rankingsToOffer(leaderboard)).toEqual([EASY]);

  expect(lastWord(await membership.leave())).toMatch(/^\w{4}-\w{4}$/);
  club.aheadMs = 1e10;
  expect((await membership.join(club.url, 'Ana')).text).toContain('as Ana');
});

test('devices of one minute have labels that differ, and each revokes its own', async () => {
  const club = await startClub();
  const ana = await member(club);
  const [kept, lost] = [await linked(club, ana), await linked(club, ana)];
  const [, label] = /This device: (.+\))\./.exec((await accountMenu(lost.leaderboard)).summary);
  await (await actionOf(ana, `Revoke: ${label}`)).run([]);
  expect((await accountMenu(kept.leaderboard)).joined).toBe(true);
  expect(await accountMenu(lost.leaderboard)).toMatchObject({
    joined: false,
    summary: expect.stringContaining('signed out'),
    actions: [{ label: 'Join' }, { label: 'Link with a code' }, { label: 'Recover with a phrase' }],
  });
});

test('a revoked device stops retrying, promises no upload, and reads the rankings', async () => {
  const club = await startClub();
  const clock = new FakeClock();
  const ana = await member(club);
  const [uploader, reader] = [await linked(club, ana, clock), await linked(club, ana)];
  await ana.history.add([win('first', 9000)]);
  await ana.outbox.send();
  for (const { id, isThisOne } of (await ana.membership.details()).devices) {
    if (!isThisOne) await ana.membership.revoke(id);
  }

  const best = win('best');
  await uploader.history.add([best]);
  const reports = [];
  await uploader.leaderboard.watchRank({ game: 'mines' }, best, ({ text }) => reports.push(text));
  expect(reports).toEqual([
    expect.stringContaining('Asking'),
    expect.stringContaining('signed out'),
  ]);
  expect(clock.pendingTimers).toBe(0);

  for (const { leaderboard, player } of [uploader, reader]) {
    expect((await leaderboard.ranking(EASY)).entries).toMatchObject([{ name: 'Ana' }]);
    expect(await player.hasJoined()).toBe(false);
  }
});

test('a device that a server forgot for a while gets back in by joining', async () => {
  const club = await startClub();
  const { membership } = await member(club);
  club.meddle = async () =>
    Response.json({ error: { code: 'unknown-token', message: '' } }, { status: 401 });
  await expect(membership.details()).rejects.toThrow('signed out');
  club.meddle = (_, pass) => pass();
  expect((await membership.join(club.url, 'Ana')).text).toContain('as Ana');
});

test('link instructions give the name that another device has chosen', async () => {
  const club = await startClub();
  const ana = await member(club);
  await (await linked(club, ana)).membership.rename('Bea');
  expect((await ana.membership.makeCode()).text).toContain('the name Bea');
});

test('after deleting and joining again, the refusal of earlier bests is told', async () => {
  const club = await startClub();
  const { membership, history, outbox, leaderboard } = await member(club);
  await history.add([win('best')]);
  await outbox.send();
  await membership.deleteAccount();
  expect((await membership.join(club.url, 'Ana')).text).toContain('but not those');
  await outbox.send();
  expect((await accountMenu(leaderboard)).summary).toMatch(/refused 1 best time .*seen its deal/);
});

test('a new phrase outlasts a restart until it is written down, and a lost one is owned up to', async () => {
  const club = await startClub();
  const first = device();
  const { phrase } = await first.membership.join(club.url, 'Ana');
  const { membership, leaderboard } = device(first.history);
  expect(await accountMenu(leaderboard)).toMatchObject({ phrase });
  await membership.notePhraseWritten();
  expect(JSON.stringify(await first.history.preferences())).not.toContain(phrase);

  loseAnswerTo(club, '/recovery-phrases');
  await expect(membership.makePhrase()).rejects.toThrow(/earlier one may no longer work/);
  expect((await accountMenu(leaderboard)).summary).toMatch(/earlier one may no longer work/);
});
