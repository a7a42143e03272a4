import { expect, test } from 'vitest';
import { againstComputer } from '../../../src/session/rooms/local-visits.ts';
import { MinesControls } from '../../../src/ui/shared/mines/controls.ts';
import { UNSEEN_MS } from '../../../src/ui/shared/presses.ts';
import { SetControls } from '../../../src/ui/shared/set/controls.ts';
import { findSet, localPlayer } from '../../support/players.ts';

async function afterComputersMove(game: string, level: string) {
  const { player, clock } = localPlayer();
  const visit = await againstComputer(player, { game, mode: 'shared', level }, 'expert');
  clock.advance(3000);
  const { session } = visit;
  const { step, view: before } = session.seat.frame;
  while (session.seat.frame.step === step) clock.advance(50);
  return { player, clock, session, before };
}

test('a card that was dealt for a rival takes no pick until it could have been seen', async () => {
  const { player, clock, session, before } = await afterComputersMove('set', 'untimed');
  const table = new SetControls(player, session);
  const changedSince = (old) =>
    table.view.table.findIndex((card, at) => card !== null && card !== old.table[at]);
  const dealt = changedSince(before);
  const kept = table.view.table.findIndex((card, at) => card === before.table[at]);
  table.pickPlace(dealt);
  table.pickPlace(kept);
  expect(table.view.selected).toEqual([before.table[kept]]);
  clock.advance(UNSEEN_MS);
  table.pickPlace(dealt);
  expect(table.view.selected).toHaveLength(2);

  // The player expects the cards that their own find brings.
  const beforeOwn = table.view;
  await findSet(session);
  table.pickPlace(changedSince(beforeOwn));
  expect(table.view.selected).toHaveLength(1);
});

test('a click on a cell that a partner has just opened is no chord', async () => {
  const { player, clock, session } = await afterComputersMove('mines', 'expert');
  const board = new MinesControls(player, session, () => {});
  const number = [...board.view.tiles].findIndex((tile) => /[1-8]/.test(tile));
  const acts: unknown[] = [];
  session.seat.act = async (action) => ({ ok: acts.push(action) > 0 });
  await board.open(number);
  expect(acts).toEqual([]);
  clock.advance(UNSEEN_MS);
  await board.open(number);
  expect(acts).toEqual([{ type: 'chord', cell: number }]);
});
