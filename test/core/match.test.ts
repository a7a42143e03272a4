import { describe, expect, test } from 'vitest';
import { LocalSeat } from '../../src/core/local-seat.ts';
import { Match } from '../../src/core/match.ts';
import { InputError, OK, refuse } from '../../src/core/result.ts';
import { minesRules } from '../../src/games/mines/rules.ts';
import type { MinesDeal, MinesTypes } from '../../src/games/mines/types.ts';
import { standardOptions } from '../../src/games/set/levels.ts';
import { setRules } from '../../src/games/set/rules.ts';
import { findSets } from '../../src/games/set/variants/groups.ts';
import { drawnBoard } from '../support/boards.ts';
import { deckStartingWith, TWELVE_WITH_SIX_SETS } from '../support/cards.ts';
import { FakeClock } from '../support/clock.ts';
import { HEADER } from '../support/records.ts';

const BOARD = drawnBoard('.*.', '...', '.*.');
const CLAIM = { type: 'claim', cards: findSets(TWELVE_WITH_SIX_SETS)[0] } as const;
const open = (cell: number, atMs = 0) => ({ type: 'open', cell, atMs }) as const;

function minesMatch() {
  const clock = new FakeClock();
  return { clock, match: new Match(minesRules, { ...HEADER, ...BOARD }, clock.now) };
}

function timedMatch() {
  const clock = new FakeClock();
  const setup = {
    ...HEADER,
    options: standardOptions('hard'),
    deal: deckStartingWith(TWELVE_WITH_SIX_SETS),
  };
  return { clock, match: new Match(setRules, setup, clock.now) };
}

describe('the clock', () => {
  test('runs from the first opened cell to the last move, and logs earlier flags at 0', () => {
    const { clock, match } = minesMatch();
    for (const action of [{ type: 'flag', cell: 1 } as const, open(0), open(7)]) {
      clock.advance(1_200_000.5);
      match.act(action);
    }
    clock.advance(999);
    expect(match.record().log.map(({ atMs }) => atMs)).toEqual([0, 0, 1_200_000]);
    expect(match.frame()).toMatchObject({ outcome: 'lost', running: false, elapsedMs: 1_200_000 });
    expect(match.act(open(2))).toEqual(refuse('over'));
  });

  test('stops in a pause, which hides the view and refuses moves', () => {
    const { clock, match } = timedMatch();
    clock.advance(1000);
    match.act({ type: 'pause' });
    clock.advance(60_000);
    expect(match.frame()).toEqual({ step: 0, running: false, elapsedMs: 1000, deadlineMs: 15_000 });
    expect(match.act(CLAIM)).toEqual(refuse('paused'));
    match.act({ type: 'resume' });
    clock.advance(500);
    match.act(CLAIM);
    expect(match.record().log).toEqual([{ ...CLAIM, atMs: 1500 }]);
  });

  test('lets a paused player resign and see the board', () => {
    const { match } = minesMatch();
    match.act({ type: 'pause' });
    expect(match.act({ type: 'resign' })).toEqual(OK);
    expect(match.frame()).toMatchObject({ outcome: 'abandoned', view: { tiles: '.*.....*.' } });
  });

  test('goes on from where a saved game stopped', () => {
    const { clock, match } = minesMatch();
    match.act(open(0));
    clock.advance(700);
    const later = new FakeClock();
    const resumed = Match.replay(minesRules, match.record(), later.now);
    later.advance(300);
    expect(resumed.elapsedMs).toBe(1000);
  });
});

describe('a deadline', () => {
  test.each([
    [14_999, OK],
    [15_000, refuse('over')],
  ])('wins a tie: a set at %i ms gets %o', (waitMs, answer) => {
    const { clock, match } = timedMatch();
    clock.advance(waitMs);
    expect(match.act(CLAIM)).toEqual(answer);
  });

  test('is not logged, and is derived on replay', () => {
    const { clock, match } = timedMatch();
    clock.advance(99_000);
    const record = match.record();
    expect(record).toMatchObject({ log: [], elapsedMs: 15_000 });
    expect(Match.replay(setRules, record).frame()).toMatchObject({
      outcome: 'lost',
      elapsedMs: 15_000,
    });
    const late = { ...record, elapsedMs: 0, log: [{ ...CLAIM, atMs: 15_000 }] };
    expect(() => Match.replay(setRules, late)).toThrow('move 1 is illegal (over)');
  });
});

test.each([
  ['move 2 is illegal (already-open)', [open(0), open(0, 5)]],
  ['move 1 is illegal (off-board)', [open(9)]],
  ['move 1 is illegal (out-of-time-order)', [open(0, 5)]],
  ['move 3 is illegal (out-of-time-order)', [open(0), open(2, 9), open(3, 8)]],
  ['move 3 is illegal (over)', [open(0), open(1), open(2)]],
])('a log is refused when %s', (message, log) => {
  const record = { ...minesMatch().match.record(), log };
  expect(() => Match.replay(minesRules, record)).toThrow(new InputError(message));
});

describe('a local seat', () => {
  function lateSeat(dealer: () => Promise<MinesDeal>) {
    const clock = new FakeClock();
    const match = new Match(minesRules, { ...HEADER, options: BOARD.options }, clock.now);
    return { clock, seat: new LocalSeat<MinesTypes>(match, clock, dealer) };
  }

  test('queues input in order during a late deal, which takes no game time', async () => {
    const waiting: ((deal: MinesDeal) => void)[] = [];
    const { clock, seat } = lateSeat(() => new Promise((resolve) => waiting.push(resolve)));
    const moves = [
      { type: 'flag', cell: 1 },
      { type: 'open', cell: 0 },
      { type: 'flag', cell: 2 },
      { type: 'unflag', cell: 2 },
      { type: 'open', cell: 2 },
    ] as const;
    const answers = Promise.all(moves.map((move) => seat.act(move)));
    clock.advance(3000);
    expect(seat.frame.view?.tiles).toBe('.F.......');
    waiting[0](BOARD.deal);
    expect(await answers).toEqual(moves.map(() => OK));
    expect(waiting).toHaveLength(1);
    expect(seat.record().log).toEqual(moves.map((move) => ({ ...move, atMs: 0 })));
    expect(seat.frame.view?.tiles).toBe('1F1......');
  });

  test('can deal again after its dealer fails', async () => {
    let calls = 0;
    const { seat } = lateSeat(async () => {
      if (calls++ === 0) throw new Error('no board');
      return BOARD.deal;
    });
    await expect(seat.act(open(0))).rejects.toThrow('no board');
    expect(await seat.act(open(0))).toEqual(OK);
  });

  test('counts wasted clicks, but not those in a pause', async () => {
    const { seat } = lateSeat(async () => BOARD.deal);
    for (const action of [open(0), open(0), { type: 'pause' } as const, open(0)])
      await seat.act(action);
    expect(seat.record().input).toEqual({ wasted: { open: 1 } });
  });

  test('announces a time-out once, by itself, put off by a set and a pause', async () => {
    const { clock, match } = timedMatch();
    const seat = new LocalSeat(match, clock);
    clock.advance(10_000);
    await seat.act(CLAIM);
    await seat.act({ type: 'pause' });
    expect(clock.pendingTimers).toBe(0);
    clock.advance(60_000);
    await seat.act({ type: 'resume' });
    const frames: unknown[] = [];
    seat.subscribe((frame) => frames.push(frame));
    seat.subscribe((frame) => frames.push(frame))();
    clock.advance(14_999);
    expect(frames).toEqual([]);
    clock.advance(1);
    expect(frames).toMatchObject([{ outcome: 'lost', elapsedMs: 25_000 }]);
    await seat.act({ type: 'hint' });
    expect(frames).toHaveLength(1);
    expect(clock.pendingTimers).toBe(0);
  });
});
