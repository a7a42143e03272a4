import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { ROOM_LIMITS } from '../../../src/core/room/limits.ts';
import { cardKeys } from '../../../src/games/set/key-layouts.ts';
import { qrPicture } from '../../../src/ui/terminal/rooms/qr-code.ts';
import { freshHome } from '../../support/command.ts';
import { claimIn, guestOf, Member, startRooms, takeAllSets } from '../../support/rooms.ts';
import { KEY, Terminal } from '../../support/terminal.ts';
import { drawingUi } from './drawn.ts';

/** Ann plays by plain requests, and Ben in the terminal. */
async function roomOf(settings?: object) {
  const server = await startRooms();
  const ann = await Member.open(await guestOf(server, 'Ann'), settings);
  const home = freshHome();
  const terminal = new Terminal(['room', 'join', `${server.url}#/room/${ann.code}`], { home });
  await terminal.waitFor('Your name');
  terminal.type(`Ben${KEY.enter}`);
  await terminal.waitFor('Waiting for Ann to start.');
  const start = async () => {
    await ann.ask('startRound');
    await server.skip(ROOM_LIMITS.countdownMs);
    await terminal.waitFor('give up');
  };
  return { server, ann, terminal, start, home };
}

test('a table of Set for fifty, from the lobby to the result', async () => {
  const { server, ann, terminal, start, home } = await roomOf({
    level: 'puzzle',
    allowsLateJoining: true,
  });
  await start();
  expect(terminal.text).not.toMatch(/hint|pause/);
  const labels = () => ['▀ Q ▀', '▀ F ▀'].map((label) => terminal.findAll(label));
  const places = labels();
  expect(places.flat()).toHaveLength(2);
  await Promise.all(
    range(48).map(async (number) => ann.bring(await guestOf(server, `Pupil ${number}`))),
  );
  await terminal.waitFor('43 more: Tab');
  expect(labels()).toEqual(places);

  const room = await ann.look();
  const keys = claimIn(room).cards.map((card) => cardKeys('qwerty')[room.view.table.indexOf(card)]);
  terminal.type(keys.join(''));
  await terminal.waitFor(/B {2}Ben \d×.{6} \d×.{6} \d×.*B {2}Ben 1/s);
  terminal.type('\t');
  await terminal.waitFor(/of 50.*Back to the game.*You found a set/s);
  terminal.type(KEY.enter);
  await terminal.waitFor('give up');

  await takeAllSets(ann);
  // Q is a card's key, and was on its way as the game ended.
  terminal.type('q');
  await terminal.waitFor(/Ann wins! You came 2nd.*Accuracy.*Ben +2nd +1 .*100%.*Review/s);

  const later = new Terminal([], { home });
  await later.clickOn('Statistics');
  await later.clickOn('all games');
  await later.waitFor(/Set, Puzzle.*2nd of 50 in a room/s);
});

test('co-op shows whose flag it is, and who hit the mine', async () => {
  const { ann, terminal, start } = await roomOf({ game: 'mines', level: 'expert' });
  await start();
  expect(terminal.text).not.toMatch(/hint|odds|pause|restart/);
  terminal.type(' ');
  await expect.poll(async () => (await ann.look()).view.started).toBe(true);
  await ann.move({ type: 'flag', cell: (await ann.look()).view.tiles.indexOf('.') });
  await terminal.waitFor('⚑A');
  expect(terminal.text).toContain('·B');
  terminal.type('q');
  await terminal.waitFor('Press again to quit. Your seat is kept');

  for (let room = await ann.look(); room.phase === 'playing'; room = await ann.look()) {
    await ann.move({ type: 'open', cell: room.view.tiles.indexOf('.') });
  }
  await terminal.waitFor(/Ann hit a mine.*Review/s);
  await expect
    .poll(() => {
      if (terminal.text.includes('Review')) terminal.type('\t');
      return terminal.text;
    })
    .toContain('XA');
});

test('a host sees a local link, its QR code only on request, and is asked before quitting', async () => {
  const terminal = new Terminal('room new --game set --mode race --port 0'.split(' '));
  await terminal.waitFor(/http:\S+#\/room\/\w+[^█]*stops the room for everyone/);
  terminal.type('i');
  await terminal.waitFor('█ ▄▄▄▄▄ █');
  terminal.type(KEY.escape);
  await terminal.clickOn('Add a computer');
  await terminal.clickOn('[ Add ]');
  await terminal.waitFor(/Easy computer.*Remove someone/s);
  terminal.type('q');
  await terminal.waitFor('Press again to quit. Quitting Deduce here stops the room');
  terminal.type('q');
  expect(await terminal.exited()).toEqual({ code: 0, signal: null });
});

test('around one screen, each has a key, and a card waits for one', async () => {
  const terminal = new Terminal([]);
  await terminal.clickOn('Together');
  await terminal.clickOn('Around one screen');
  await terminal.waitFor('Player 2');
  terminal.type(`${KEY.down}Ann${KEY.enter}Quin${KEY.enter}`);
  await terminal.waitFor('Quin calls with P.');
  await terminal.waitFor(/Ann 0 +\[N\].*Quin 0 +\[P\]/, 10_000);
  terminal.type('1');
  await terminal.waitFor('Press your own button or key first.');
  terminal.type('p');
  await terminal.waitFor(/Quin has \d s to pick/);
});

test.each([
  { depth: 'true', unicode: true },
  { depth: 'none', unicode: true },
  { depth: 'indexed', unicode: false },
  { depth: 'basic', unicode: false },
] as const)('a QR code is dark on light on either background, with %o', (capabilities) => {
  const { data } = encode('http://192.168.1.23:3820/#/room/ABCDEFG', { border: 0 });
  for (const lightBackground of [false, true]) {
    const { look } = drawingUi({ ...capabilities, lightBackground });
    const { glyphs, width } = qrPicture(data, look);
    const isDark = (x: number, y: number) => {
      const glyph = glyphs[look.ascii ? y * width + x * 2 : Math.floor(y / 2) * width + x];
      const isInk = (y % 2 ? '▄█' : '▀█').includes(glyph.char);
      if (look.filled) return (isInk ? glyph.fg : glyph.bg) === 0;
      return (isInk || glyph.stark) === lightBackground;
    };
    const squares = range(data.length + 4);
    const withMargin = squares.map((y) => squares.map((x) => data[y - 2]?.[x - 2] ?? false));
    expect(squares.map((y) => squares.map((x) => isDark(x, y)))).toEqual(withMargin);
  }
});
