import { describe, expect, test } from 'vitest';
import { minesBackground } from '../../src/games/mines/background.ts';
import { writeForeign } from '../../src/games/mines/formats/write-file.ts';
import * as mines from '../../src/games/mines/index.ts';
import * as set from '../../src/games/set/index.ts';
import { InputError, Match, seededRandom } from '../../src/index.ts';
import { HEADER } from '../support/records.ts';

/** What a program with no types may pass. */
const bad = (value: unknown) => value as never;
const bytesOf = (text: string) => new TextEncoder().encode(text);
const { easy } = mines.MINES_LEVELS;

function viewOf(match: ReturnType<typeof mines.newGame>): mines.MinesView {
  const { view } = match.frame();
  if (!view) throw new Error('The game is paused');
  return view;
}

function wonGame() {
  const match = mines.newGame({ level: 'easy', seed: 'library' });
  while (!match.outcome) {
    for (const cell of mines.chooseCells(viewOf(match))) match.act({ type: 'open', cell });
  }
  return match;
}

describe('a new game of Minesweeper', () => {
  test('deals as a seeded game does, at the first opening, and keeps earlier flags', async () => {
    const match = mines.newGame({ level: 'expert', deal: 'opening', seed: 'same' });
    match.act({ type: 'flag', cell: 0 });
    expect(match.act({ type: 'open', cell: 0 })).toEqual({ ok: false, code: 'flagged' });
    expect(match.record().deal).toBeUndefined();
    const move = { type: 'open', cell: 100 } as const;
    expect(match.act(move).ok).toBe(true);
    const { options, deal, log } = match.record();
    expect(deal).toEqual(await minesBackground.deal(options, move, 'same'));
    expect(log.map(({ type }) => type)).toEqual(['flag', 'open']);
    expect(match.frame().running).toBe(true);
  });

  test('takes a custom board', () => {
    const board = { width: 7, height: 5, mines: 4 };
    expect(viewOf(mines.newGame({ level: '7x5x4' }))).toMatchObject(board);
    expect(viewOf(mines.newGame({ level: board }))).toMatchObject(board);
  });

  test('has a view that is analyzed as its rows are, and gives nothing away once lost', () => {
    const match = mines.newGame({ level: 'expert', seed: 'view' });
    match.act({ type: 'open', cell: 100 });
    const { tiles, ...board } = viewOf(match);
    const { probabilities } = mines.analyze({ ...board, rows: tiles.match(/.{30}/g) ?? [] });
    expect(mines.analyze(viewOf(match)).probabilities).toEqual(probabilities);
    match.act({ type: 'open', cell: bad(match.record().deal?.mines[0]) });
    expect(match.outcome).toBe('lost');
    expect(mines.analyze(viewOf(match)).probabilities).toEqual(probabilities);
  });
});

test("replays are read from our own files and from other programs'", () => {
  const record = wonGame().record();
  for (const indent of [0, 2]) {
    expect(mines.readReplay(bytesOf(JSON.stringify(record, null, indent)))).toEqual(record);
  }
  const foreign = mines.readReplay(Buffer.from(writeForeign(record, 'rawvf')));
  expect(foreign.deal?.mines).toEqual(record.deal?.mines);
  expect(mines.review(foreign)).toMatchObject({ won: true, source: { format: 'RAWVF' } });
});

const random = seededRandom('arguments');
const setSetup = { ...HEADER, options: set.standardOptions('easy') };
const minesSetup = { ...HEADER, options: { ...easy, deal: 'safe' } } as const;

test.each<[string, () => unknown]>([
  [
    'safe, opening or no-guess, not "noguess"',
    () => mines.dealMines(easy, bad('noguess'), 0, random),
  ],
  [
    'such as seededRandom("text"), not undefined',
    () => mines.dealMines(easy, 'safe', 0, bad(undefined)),
  ],
  ['from 0 to 80, not 0.5', () => mines.dealMines(easy, 'safe', 0, { below: () => 0.5 })],
  ['gives only 0', () => mines.dealMines(easy, 'safe', 0, { below: () => 0 })],
  ['MINES_LEVELS.easy, not "easy"', () => mines.dealMines(bad('easy'), 'safe', 0, random)],
  ['small or a size such as 20x12x40, not "expret"', () => mines.newGame({ level: bad('expret') })],
  ['level, deal or seed, not "kind"', () => mines.newGame(bad({ level: 'easy', kind: 'safe' }))],
  ['{level, deal, seed}, not undefined', () => mines.newGame(bad(undefined))],
  ['Too many mines', () => mines.newGame({ level: '3x3x9' })],
  ["a frame's view, not undefined", () => mines.analyze(bad(undefined))],
  ['frame.view', () => mines.chooseCells(bad(wonGame().frame()))],
  ['9x9 characters', () => mines.analyze(bad({ ...easy, tiles: '..' }))],
  ['Row 1 must be a string', () => mines.analyze(bad({ ...easy, rows: [1] }))],
  ['Uint8Array or an ArrayBuffer, not "a.avf"', () => mines.readReplay(bad('a.avf'))],
  ['it is empty', () => mines.readReplay(new Uint8Array())],
  ['cut short', () => mines.readReplay(bytesOf('{"format":1,'))],
  ['unfinished', () => mines.review(mines.newGame({ level: 'easy' }).record())],
  ['not a game of Minesweeper', () => mines.review(bad(set.newGame({ level: 'easy' }).record()))],
  ['from match.record()', () => mines.review(bad(wonGame()))],
  [
    "1 mine, not the board's 10",
    () => new Match(mines.minesRules, { ...minesSetup, deal: { kind: 'safe', mines: [1] } }),
  ],
  ['not "ultr"', () => set.newGame({ level: 'easy', variant: bad('ultr') })],
  ['hard and puzzle, not "esy"', () => set.standardOptions(bad('esy'))],
  ['The random source', () => set.dealSet('easy', bad(Math.random))],
  ['A card must be a whole number', () => set.faceOf(-2)],
  ['3 cards, not 2', () => set.isSet(bad([0, 1]))],
  ['different packs', () => set.isSet([0, 1, 81])],
  ['not "2"', () => set.findSets(bad([0, 1, '2']))],
  ["A view's table", () => set.findGroups(bad({}))],
  [
    'Card 1 is dealt twice',
    () => new Match(set.setRules, { ...setSetup, deal: { cards: [1, 1] } }),
  ],
  ['The rules must be', () => new Match(bad('mines'), minesSetup)],
  ['The clock must be', () => new Match(mines.minesRules, minesSetup, bad(5))],
  ["A record's log", () => Match.replay(mines.minesRules, bad(null))],
  ['A seed must be', () => seededRandom(bad(undefined))],
  ['A bound must be', () => random.below(0)],
])('a bad argument is named: %s', (message, call) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test('a cell off the board is a RangeError, as it was released', () => {
  const call = () => mines.dealMines(easy, 'safe', 81, random);
  expect(call).toThrow(RangeError);
  expect(call).toThrow('0 to 80');
});

test('loose calls that the first release answered are still answered', () => {
  const levels: set.SetLevel[] = ['easy', 'hard'];
  expect(levels.map(set.standardOptions).map(({ level }) => level)).toEqual(levels);
  expect(set.findSets(bad(Uint8Array.of(0, 1, 2)))).toEqual([[0, 1, 2]]);
  expect(set.isSet([4, 4, 4])).toBe(false);
  expect(set.dealSet('easy', { below: () => 0 }).cards).toHaveLength(81);
});

test.each([
  [undefined],
  [null],
  ['open'],
  [{}],
  [{ type: 'dig', cell: 0, cards: [0, 1, 2] }],
  [{ type: 'constructor', cell: 0 }],
  [{ type: 'claim' }],
  [{ type: 'claim', cards: new Array(3) }],
  [{ type: 'turn', places: ['length'] }],
])('%j is refused, and changes nothing', (action) => {
  const games = [
    mines.newGame({ level: 'easy' }),
    ...set.SET_VARIANTS.map((variant) => set.newGame({ level: 'untimed', variant })),
  ];
  for (const match of games) {
    const { view } = match.frame();
    expect(match.act(bad(action))).toEqual({ ok: false, code: 'bad-action' });
    expect(match.step(bad(action))).toEqual({ ok: false, code: 'bad-action' });
    expect(match.frame()).toMatchObject({ step: 0, view });
  }
});
