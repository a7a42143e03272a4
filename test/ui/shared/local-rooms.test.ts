import { expect, test } from 'vitest';
import { parseRecord } from '../../../src/games/parse-record.ts';
import { GameTable } from '../../../src/history/game-table.ts';
import { loadStatistics, whyNoStatistics } from '../../../src/history/statistics.ts';
import { Leaderboard } from '../../../src/online/leaderboard.ts';
import { Rooms } from '../../../src/online/rooms/rooms.ts';
import {
  againstComputer,
  aroundOneScreen,
  resumeRoom,
  savedRooms,
} from '../../../src/session/rooms/local-visits.ts';
import { leavingWarning } from '../../../src/session/rooms/words.ts';
import { listGames } from '../../../src/ui/shared/progress/game-rows.ts';
import { reviewGame } from '../../../src/ui/shared/review.ts';
import { RoomControls } from '../../../src/ui/shared/rooms/room-controls.ts';
import { togetherMenu } from '../../../src/ui/shared/rooms/together-menu.ts';
import { SetControls } from '../../../src/ui/shared/set/controls.ts';
import { unfoundSets } from '../../support/cards.ts';
import { findSet, localPlayer, noticesOf } from '../../support/players.ts';

const SHARED_SET = { game: 'set', mode: 'shared', level: 'untimed' };
const face = { exit() {} };
const press = (controls, id) => controls.actions.find((action) => action.id === id).run();

async function playing(enter = (player) => againstComputer(player, SHARED_SET, 'easy')) {
  const local = localPlayer();
  const visit = await enter(local.player);
  const controls = new RoomControls(visit, face);
  expect(controls.status).toBe('Starting in 3…');
  local.clock.advance(3000);
  return { ...local, visit, controls, table: new SetControls(local.player, visit.session) };
}

function waitForFind({ clock, visit }) {
  const before = visit.view.players[1].score;
  while (visit.view.players[1].score === before) clock.advance(100);
}

test('a game with the computer is kept apart from solo play, and can be reviewed and tried', async () => {
  const game = await playing();
  const { visit, controls, history, player } = game;
  waitForFind(game);
  expect(game.table.taken.text).toBe('Easy computer found a set.');
  while (controls.scene === 'board') await findSet(visit.session);
  await visit.stored;
  expect(controls.result).toMatchObject({ headline: 'You win!', hasWon: true });
  expect(await loadStatistics(history)).toEqual([]);
  expect(await whyNoStatistics(history)).toContain('only solo games count');
  const table = await GameTable.load();
  const [row] = await listGames(table, history, {});
  expect(table.numberOf(row, 'setMs')).toBeNull();
  expect(await savedRooms(player)).toEqual([]);
  expect((await resumeRoom(player, visit.local.id)).view.phase).toBe('over');

  const [id] = await history.recordIds();
  const record = parseRecord(await history.record(id));
  const { title, review } = await reviewGame(player, record);
  expect(title).toBe('Set, Untimed: 1st of 2 in a room');
  expect(review.notes.map(({ step }) => step)).not.toContain(0);

  const practice = await player.tryFrom(record, 2);
  await practice.seat.act({ type: 'resume' });
  await practice.seat.act({ type: 'resign' });
  const tried = parseRecord(JSON.parse(JSON.stringify((await practice.ending).record)));
  expect(tried).toMatchObject({ format: 1, origin: 'retried' });
});

test("a pick outlives another's find, unless its card went", async () => {
  const game = await playing();
  for (let finds = 0; finds < 15; finds++) {
    const card = game.table.view.table[finds % 12];
    for (const each of new Set([...game.table.view.selected, card])) {
      if (game.table.view.selected.includes(each) !== (each === card)) {
        await game.table.play({ type: 'pick', card: each });
      }
    }
    waitForFind(game);
    expect(game.table.view.selected).toEqual(game.table.taken.cards.includes(card) ? [] : [card]);
    expect(game.table.view.event).toBeUndefined();
  }
});

test('going away stops the computer, and the game is there to come back to', async () => {
  const game = await playing();
  await findSet(game.visit.session);
  const { table } = game.table.view;
  await game.controls.close();
  game.clock.advance(3_600_000);
  expect(game.clock.pendingTimers).toBe(0);

  const { player } = localPlayer(game.history);
  const [{ id }] = await savedRooms(player);
  const { view } = await resumeRoom(player, id);
  expect(view.view.table).toEqual(table);
  expect(view.players.map(({ score }) => score)).toEqual([1, 0]);
});

test('Together says against whom an unfinished game is', async () => {
  const { player, controls } = await playing();
  await controls.close();
  const around = await aroundOneScreen(player, { ...SHARED_SET, level: 'easy' }, ['Ana', 'Bo']);
  await around.close();
  const menu = await togetherMenu(new Rooms(player, new Leaderboard(player, 'terminal')));
  expect(
    menu
      .slice(0, 2)
      .map(({ detail }) => detail)
      .sort(),
  ).toEqual(['Set, One table, Easy, one screen', 'Set, One table, Untimed, the computer']);
});

test('stuck players around one screen end the game, see the sets, and are asked nothing more', async () => {
  const { controls, player, visit } = await playing((player) =>
    aroundOneScreen(player, SHARED_SET, ['Ana', 'Bo']),
  );
  await press(controls, 'end');
  await press(controls, 'end');
  expect(controls.scene).toBe('result');
  expect(visit.view.view.ending.missed).not.toEqual([]);
  expect(noticesOf(player)).toEqual([]);
});

test("a warning about leaving goes with its game's end, and giving up is not leaving", async () => {
  const { controls, player, visit } = await playing();
  await press(controls, 'leave');
  await visit.session.seat.act({ type: 'resign' });
  expect([controls.scene, controls.pending, noticesOf(player)]).toEqual(['result', undefined, []]);
  expect(controls.scoreboard.rows.find(({ isYou }) => isYou).notes).toContain('gave up');
});

test('leaving a game takes a second press, and leaving its result does not', async () => {
  const { controls, player, visit } = await playing();
  expect(await press(controls, 'leave')).toBe(false);
  expect(noticesOf(player)).toEqual(['Press again to leave. It counts as last place.']);
  await press(controls, 'leave');
  expect(visit.view.phase).toBe('over');
  expect(await savedRooms(player)).toEqual([]);

  const other = await playing();
  await other.visit.session.seat.act({ type: 'resign' });
  expect(await press(other.controls, 'leave')).toBe(true);
});

test('around one screen, only who has called may pick, and only for a few seconds', async () => {
  const game = await playing((player) => aroundOneScreen(player, SHARED_SET, ['Ann', 'Bo']));
  const { controls, table, clock, visit } = game;
  const said = () => visit.session.room.messageWith('');
  const [cards] = unfoundSets(table.view);
  const pick = (card) => table.play({ type: 'pick', card });
  await pick(cards[0]);
  expect(said()).toBe('Press your own button or key first.');

  await controls.callers[0].call();
  await controls.callers[1].call();
  await pick(cards[0]);
  expect(said()).toBe('Ann has 5 s to pick.');
  clock.advance(5000);
  expect(said()).toBe('Ann did not pick in time. Locked out for 3 s.');
  expect(table.view.selected).toEqual([]);
  expect(controls.callers.map(({ canCall }) => canCall)).toEqual([false, true]);

  await controls.callers[1].call();
  for (const card of cards) await pick(card);
  await visit.session.seat.act({ type: 'resign' });
  expect(controls.result.headline).toBe('Bo wins!');
});

test('giving up a board that only a computer shares is said to end the game', async () => {
  const coOp = { game: 'mines', mode: 'shared', level: 'easy' };
  const { player, clock } = localPlayer();
  const visit = await againstComputer(player, coOp, 'easy');
  clock.advance(3000);
  expect(leavingWarning(visit.view)).toBe('That ends the game.');
});
