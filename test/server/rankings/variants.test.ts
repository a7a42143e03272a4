import { expect, it } from 'vitest';
import { FACE_DOWN } from '../../../src/games/set/cards.ts';
import { SET_VARIANTS } from '../../../src/games/set/variants/variants.ts';
import { describeOnEachEngine } from '../../support/databases.ts';
import { withAda } from '../../support/leaderboard.ts';
import { setRecord } from '../../support/records.ts';

const UNTIMED = { game: 'set', level: 'untimed' };

describeOnEachEngine("Set's variants", (fresh) => {
  it('are each ranked apart', async () => {
    const { ada } = await withAda(await fresh());
    for (const [index, variant] of SET_VARIANTS.entries()) {
      expect(await ada.rankedNames({ variant })).toEqual([]);
      const record = setRecord({ variant, seed: variant, msPerMove: 1000 + index });
      await ada.upload(record);
      expect((await ada.ranking({ variant })).own.scoreMs).toBe(record.elapsedMs);
    }
    expect((await ada.ask('rankings')).rankings).toHaveLength(SET_VARIANTS.length);
    const unknown = { params: UNTIMED, query: { variant: 'hyper' } };
    expect(await ada.refusal('ranking', unknown)).toMatch(/^400.*The variant is classic/);
  });

  it('are refereed, with no face-down card in any answer', async () => {
    const { clock, ada } = await withAda(await fresh());
    const chain = await ada.start({ ...UNTIMED, variant: 'ultra-chain' });
    clock.now += 60_000;
    await ada.winSet(chain);
    expect(await ada.rankedNames({ board: 'refereed', variant: 'ultra-chain' })).toEqual(['Ada']);
    expect(await ada.rankedNames({ board: 'refereed' })).toEqual([]);

    const memory = await ada.start({ ...UNTIMED, variant: 'memory' });
    const turned = await ada.play(memory, { type: 'turn', places: [4] }, { type: 'pick', card: 0 });
    const { table, selected } = turned.frame.view;
    expect(table.filter((card) => card !== FACE_DOWN)).toEqual(selected);
    expect([selected, turned.refusals]).toEqual([[table[4]], [null, 'face-down']]);
  });
});
