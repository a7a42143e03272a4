import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { describeCard } from '../../../src/games/set/card-words.ts';
import { PALETTES } from '../../../src/games/set/palettes.ts';
import { reviewSet } from '../../../src/games/set/review/review.ts';
import { SET_VARIANTS, variantOf } from '../../../src/games/set/variants/variants.ts';
import { SetControls } from '../../../src/ui/shared/set/controls.ts';
import { featureLines, joined } from '../../../src/ui/shared/set/feature-lines.ts';
import { wrongSet } from '../../support/cards.ts';
import { localPlayer } from '../../support/players.ts';
import { setRecord } from '../../support/records.ts';
import { seededSet } from '../../support/seeded.ts';

async function start(variant = 'classic') {
  const { player } = localPlayer();
  const level = variant === 'classic' ? 'untimed' : `${variant}_untimed`;
  return new SetControls(player, await player.start({ game: 'set', level, seed: 'seed' }));
}

const [FIRST] = seededSet('untimed').turns;

describe.each(SET_VARIANTS)('%s', (id) => {
  const { group, isFaceDown } = variantOf({ variant: id });

  test('the last hint but one tells the missing card, feature by feature', async () => {
    const controls = await start(id);
    for (const _ of range(group.size - 1)) {
      expect(controls.features).toBeUndefined();
      await controls.play({ type: 'hint' });
    }
    const { caption, rows } = controls.features;
    const { table, cards } = seededSet('untimed', id).turns[0];
    const missing = cards.find((card) => !controls.view.selected.includes(card));
    const last = describeCard(missing, PALETTES.clear);
    expect(caption).toMatch(new RegExp(`are now picked.* Pick .*${last}`));
    expect(controls.message).toContain('now picked, so pick the last one.');
    expect(last).toMatch(new RegExp(rows.map(({ values }) => values.at(-1)).join('.*')));
    for (const { finding } of rows) expect(finding).toMatch(/^(same|all different|two pairs)$/);
    controls.pickPlace(table.indexOf(missing));
    await expect.poll(() => controls.features).toBeUndefined();
    expect(controls.view.found).toHaveLength(1);
  });

  test('a wrong pick marks the features that fail, unless its cards turn back', async () => {
    const controls = await start(id);
    const { table } = seededSet('untimed', id).turns[0];
    const cards = wrongSet({ variant: id, table });
    const places = cards.map((card) => table.indexOf(card));
    await controls.play(isFaceDown ? { type: 'turn', places } : { type: 'claim', cards });
    const { rows = [] } = controls.features ?? {};
    const failing = rows.filter(({ isFlaw }) => isFlaw);
    expect(failing.map(({ feature }) => feature)).toEqual(isFaceDown ? [] : group.flaws(cards));
    expect(failing).toEqual(rows.filter(({ finding }) => /alike|^different/.test(finding)));
  });
});

test.each(['pick, hint', 'hint, pick'])('the table also comes after %s', async (order) => {
  const controls = await start();
  const [first, second, third] = FIRST.cards;
  const moves = {
    'pick, hint': [{ type: 'pick', card: first }, { type: 'hint' }],
    'hint, pick': [{ type: 'hint' }, { type: 'pick', card: second }],
  };
  for (const move of moves[order]) await controls.play(move);
  expect(controls.features.caption).toContain(
    `Pick the last: ${describeCard(third, PALETTES.clear)}`,
  );
  expect(featureLines(controls.features).map(joined)).toEqual([
    'Count    three  one      so two   all different',
    'Colour   blue   blue     so blue  same',
    'Shading  solid  striped  so open  all different',
    'Shape    wave   diamond  so oval  all different',
  ]);
});

test("two picks of the player's own get no help, even of a card that was hinted and put back", async () => {
  const controls = await start();
  const [first, second] = FIRST.cards;
  await controls.play({ type: 'hint' });
  for (const card of [first, first, second]) await controls.play({ type: 'pick', card });
  expect(controls.view.selected).toHaveLength(2);
  expect([controls.message, controls.features]).toEqual(['', undefined]);
});

test('a review names the sets that were hinted', () => {
  const record = setRecord();
  expect(reviewSet(record, PALETTES.clear).headline).not.toContain('hinted');
  const hinted = { ...record, log: [{ type: 'hint', atMs: 0 }, ...record.log] };
  const { headline, notes } = reviewSet(hinted, PALETTES.clear);
  expect(headline).toContain('Set 1 was hinted.');
  expect(notes.filter(({ title }) => title.includes('hint'))).toEqual([notes[0]]);
});
