import { expect, test } from 'vitest';
import { range } from '../../src/core/numbers.ts';
import { TAKEN_OVER } from '../../src/session/game-session.ts';
import { unfoundSets } from '../support/cards.ts';
import { FakeClock } from '../support/clock.ts';
import { noticesOf } from '../support/players.ts';
import { device, member, startClub } from './club.ts';

const refereed = (game, level: string) => ({ game, level, refereed: true });

/** Keeps every request waiting, until the function that it gives is called. */
function holdRequests(club) {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  club.meddle = (_, pass) => held.then(pass);
  return release;
}

test('under lag, flags show at once and quick clicks keep their order', async () => {
  const club = await startClub();
  const { seat } = await (await member(club)).player.start(refereed('mines', 'expert'));
  const release = holdRequests(club);
  const types = ['flag', 'unflag', 'flag', 'open', 'unflag', 'question'];
  const answers = Promise.all(types.map((type) => seat.act({ type, cell: 7 })));
  void seat.act({ type: 'flag', cell: 8 });
  expect(seat.frame.view).toMatchObject({
    flagsLeft: 98,
    tiles: expect.stringMatching(/^\.{7}\?F/),
  });
  const foreseen = seat.frame.view;

  release();
  expect((await answers).map(({ ok }) => ok)).toEqual([true, true, true, false, true, true]);
  expect(seat.frame).toMatchObject({ step: 6, view: foreseen });
});

test('a pick whose answer is lost in a restart applies once', async () => {
  const club = await startClub();
  const { seat } = await (await member(club)).player.start(refereed('set', 'untimed'));
  club.meddle = async (_, pass) => {
    await pass();
    club.meddle = (_, pass) => pass();
    club.restart();
    return new Response('', { status: 502 });
  };
  const [card] = seat.frame.view.table;
  const answer = seat.act({ type: 'pick', card });
  expect(seat.frame.view.selected).toEqual([card]);
  expect(await answer).toEqual({ ok: true });
  expect(seat.frame).toMatchObject({ step: 1, view: { selected: [card] } });
});

test('a won game is kept here, and ranked on the refereed board alone', async () => {
  const club = await startClub();
  const { player, history, outbox } = await member(club);
  const session = await player.start(refereed('mines', 'intermediate'));
  expect(await session.seat.act({ type: 'pause' })).toMatchObject({ code: 'refereed' });
  await session.seat.act({ type: 'open', cell: 0 });
  const mines = await club.mines();
  for (const cell of range(256))
    if (!mines.includes(cell)) void session.seat.act({ type: 'open', cell });

  const reports = [];
  await player.watchRank(session, (report) => reports.push(report));
  expect(reports.at(-1)).toMatchObject({
    text: 'You lead the refereed board for the no-guess deal.',
  });
  expect(await history.summaries({ limit: 9 })).toMatchObject([
    { origin: 'refereed', outcome: 'won' },
  ]);
  expect([await outbox.waiting(), await player.savedGames()]).toEqual([[], []]);
});

test('a game that is left can be continued, and its first seat then gives way', async () => {
  const club = await startClub();
  const first = await member(club);
  const earlier = await first.player.start(refereed('set', 'puzzle'));
  await earlier.seat.act({ type: 'claim', cards: unfoundSets(earlier.seat.frame.view)[0] });

  const { player } = device(first.history);
  const later = await player.resume((await player.savedGames())[0]);
  expect(later.seat.frame.view.found).toHaveLength(1);
  await later.seat.act({ type: 'hint' });
  await earlier.seat.act({ type: 'more' });
  expect([await earlier.ending, earlier.whyInterrupted]).toEqual([undefined, TAKEN_OVER]);
});

test('the referee calls a time-out with no move made', async () => {
  const club = await startClub();
  const clock = new FakeClock();
  const session = await (await member(club, 'Ana', clock)).player.start(refereed('set', 'hard'));
  club.aheadMs = 15_000;
  clock.advance(15_000);
  expect(await session.ending).toMatchObject({ outcome: 'lost', summary: { timeMs: 15_000 } });
});

test('a referee that answers nonsense leaves the game under Continue', async () => {
  const club = await startClub();
  const clock = new FakeClock();
  const { player } = await member(club, 'Ana', clock);
  const session = await player.start(refereed('mines', 'easy'));
  club.meddle = async (_, pass) => {
    const state = await (await pass()).json();
    return Response.json({ ...state, frame: { ...state.frame, view: { tiles: 7 } } });
  };
  void session.seat.act({ type: 'open', cell: 0 });
  await expect
    .poll(() => {
      clock.advance(5000);
      return session.whyInterrupted;
    })
    .toMatch(/not a leaderboard's.*Continue/);
  expect(await player.savedGames()).toMatchObject([{ id: session.id }]);
});

test('a silent referee is spoken of until it answers', async () => {
  const club = await startClub();
  const clock = new FakeClock();
  const { player } = await member(club, 'Ana', clock);
  const { seat } = await player.start(refereed('set', 'untimed'));
  const release = holdRequests(club);
  const answer = seat.act({ type: 'hint' });
  await expect
    .poll(() => {
      clock.advance(500);
      return noticesOf(player);
    })
    .toEqual([expect.stringContaining('not answering')]);
  release();
  await answer;
  expect(noticesOf(player)).toEqual([]);
});
