import { expect, it } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import type { DealKind } from '../../../src/games/mines/levels.ts';
import { LIMITS } from '../../../src/protocol/limits.ts';
import { describeOnEachEngine, freshSqlite } from '../../support/databases.ts';
import { withAda } from '../../support/leaderboard.ts';
import { minesRecord, setRecord } from '../../support/records.ts';

const mines = minesRecord();
const set = setRecord();

function withMines(cells: number[], log: object[], options = {}) {
  return {
    ...mines,
    options: { ...mines.options, ...options },
    deal: { ...mines.deal, mines: cells },
    log,
  };
}

/** The same game, with every cell moved. */
function moved(move: (cell: number) => number) {
  const log = mines.log.map((action) =>
    'cell' in action ? { ...action, cell: move(action.cell) } : action,
  );
  return { ...withMines(mines.deal?.mines.map(move) ?? [], log), id: 'moved' };
}

/** The same game, with the values of one feature changed round. */
function relabelled() {
  const swap = (card: number) => card - (card % 3) + ((card + 1) % 3);
  const log = set.log.map((action) =>
    'cards' in action ? { ...action, cards: action.cards.map(swap) } : action,
  );
  return { ...set, id: 'relabelled', deal: { cards: set.deal?.cards.map(swap) }, log };
}

function withMineBesideFirstClick(seed = 0): typeof mines {
  const record = minesRecord({ level: 'hard', deal: 'safe', seed: `${seed}` });
  return record.deal?.mines.includes(1) ? record : withMineBesideFirstClick(seed + 1);
}

function claiming(kind: DealKind, record: typeof mines) {
  return { ...record, options: { ...record.options, deal: kind }, deal: { ...record.deal, kind } };
}

const firstClick = { type: 'open', cell: 0, atMs: 0 };
const endless = range(LIMITS.movesInGame + 1).map(() => firstClick);

const REFUSED: [string, unknown][] = [
  ['is illegal', { ...set, log: set.log.toReversed() }],
  ['unfinished', { ...mines, log: mines.log.slice(0, -1) }],
  ['it was lost', minesRecord({ outcome: 'lost' })],
  ['it was abandoned', minesRecord({ outcome: 'abandoned' })],
  ['assisted', { ...mines, log: mines.log.toSpliced(1, 0, { type: 'odds', atMs: 0 }) }],
  ['seeded', setRecord({ origin: 'seeded' })],
  ['retried', minesRecord({ origin: 'retried' })],
  ['refereed', setRecord({ origin: 'refereed' })],
  ['penalty 0 s', setRecord({ houseRules: { penaltyMs: 0 } })],
  ['tiny is not ranked', minesRecord({ level: 'tiny' })],
  ['small is not ranked', minesRecord({ level: 'small' })],
  ['9x9x11 is not ranked', minesRecord({ level: { width: 9, height: 9, mines: 11 } })],
  ['not the no-guess deal', claiming('no-guess', minesRecord({ level: 'hard' }))],
  ['not the opening deal', claiming('opening', withMineBesideFirstClick())],
  [
    'trivial',
    withMines(
      range(10).map((index) => 71 + index),
      [firstClick],
    ),
  ],
  ['does not fit', withMines([80], [firstClick])],
  [`over ${LIMITS.movesInGame} moves`, { ...mines, log: endless }],
  ['expected object', null],
  ['missing', { log: { length: { valueOf: 0, toString: 0 } } }],
];

describeOnEachEngine('uploads', (fresh) => {
  it('works out the score itself, with penalties', async () => {
    const { guest, ada } = await withAda(await fresh());
    const record = setRecord({ wrongSets: 2 });
    const scoreMs = record.elapsedMs + 2 * 3000;
    const { id, ...receipt } = await ada.upload({ ...record, elapsedMs: 1, scoreMs: 1 });
    expect(receipt).toEqual({ status: 'ranked', scoreMs });
    expect(await guest.ranking()).toMatchObject({
      label: 'replay checked, time self-reported',
      entries: [{ rank: 1, name: 'Ada', scoreMs, id }],
    });
    expect((await guest.ask('record', { params: { id } })).log).toEqual(record.log);
  });

  it('knows a deal again under any disguise', async () => {
    const { guest, ada } = await withAda(await fresh());
    const bo = await guest.join('Bo');
    await Promise.all([ada.upload(mines), ada.upload(set)]);
    const mirrored = moved((cell) => cell + 8 - 2 * (cell % 9));
    const turned = moved((cell) => (cell % 9) * 9 + 8 - Math.floor(cell / 9));
    for (const body of [mirrored, turned, relabelled(), { ...set, id: 'new' }]) {
      expect(await ada.refusal('upload', { body })).toMatch(/^422 .*seen its deal/);
    }
    expect(await bo.refusal('upload', { body: set })).toMatch(/^422 .*seen its deal/);
  });

  it('counts an upload once, however often it is sent', async () => {
    const { db, ada } = await withAda(await fresh());
    const receipts = await Promise.all(range(4).map(() => ada.upload(set)));
    expect(new Set(receipts.map(({ id }) => id)).size).toBe(1);
    expect(await db.selectFrom('results').select('id').execute()).toHaveLength(1);
  });

  it('holds a pace that no person has, out of sight', async () => {
    const { guest, ada } = await withAda(await fresh());
    const { id, status } = await ada.upload(setRecord({ msPerMove: 200 }));
    expect(status).toBe('held');
    expect(await guest.rankedNames()).toEqual([]);
    expect(await guest.refusal('record', { params: { id } })).toMatch(/^404/);
    expect((await ada.upload(minesRecord({ level: 'intermediate', msPerMove: 10 }))).status).toBe(
      'held',
    );
    expect((await ada.upload(minesRecord({ level: 'easy', msPerMove: 10 }))).status).toBe('ranked');
  });

  it('publishes no text that was smuggled in a record', async () => {
    const { guest, ada } = await withAda(await fresh());
    const input = { wasted: { pick: 2, '\x1b[2Jsmuggled': 1 }, note: 'smuggled' };
    const { id } = await ada.upload({ ...set, input, note: 'smuggled' });
    const published = await guest.ask('record', { params: { id } });
    expect(published.input).toEqual({ wasted: { pick: 2 } });
    expect(JSON.stringify(published)).not.toContain('smuggled');
  });
});

it('refuses each kind of game that cannot rank, and names the cause', async () => {
  const { db, ada } = await withAda(await freshSqlite());
  for (const [cause, body] of REFUSED) {
    expect
      .soft(await ada.refusal('upload', { body }))
      .toMatch(new RegExp(`^422 invalid-record.*${cause}`));
  }
  expect(await db.selectFrom('results').selectAll().execute()).toEqual([]);
});

it('does not call a record from a newer release invalid', async () => {
  const { ada } = await withAda(await freshSqlite());
  for (const change of [
    { format: 99 },
    { version: 99 },
    { game: 'chess' },
    { origin: 'dreamt' },
    { options: { ...set.options, level: 'blitz' } },
  ]) {
    const refusal = await ada.refusal('upload', { body: { ...set, ...change } });
    expect.soft(refusal, JSON.stringify(change)).toMatch(/^422 too-new/);
  }
});
