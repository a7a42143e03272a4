import { expect, test } from 'vitest';
import { requestBoard } from '../../../src/games/mines/requests.ts';
import { MinesControls } from '../../../src/ui/shared/mines/controls.ts';
import { localPlayer } from '../../support/players.ts';
import { minesRecord } from '../../support/records.ts';

const record = minesRecord();

test('on a given board no hint promises a safe first cell, and a mine is never the marked start', async () => {
  const { player } = localPlayer();
  const session = await player.start(requestBoard(record));
  const controls = new MinesControls(player, session, () => undefined);
  await controls.hint();
  expect(controls.message).toMatch(/even the first cell may be one/);

  await controls.open(record.deal.mines[0]);
  const [, sameBoard] = controls.nextGames(await session.ending);
  expect(sameBoard.request).toMatchObject({ start: undefined, laid: { origin: 'retried' } });
});

test('trying from move 0 marks the cell that the deal was made for', async () => {
  const { player } = localPlayer();
  const controls = new MinesControls(player, await player.tryFrom(record, 0), () => undefined);
  expect(controls.awaitedStart).toBe(record.log[0].cell);
});
