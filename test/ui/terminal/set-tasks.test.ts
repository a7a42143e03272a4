import { expect, test, vi } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { seededRandom } from '../../../src/core/random.ts';
import { capitalized } from '../../../src/core/words.ts';
import { cardKeys } from '../../../src/games/set/key-layouts.ts';
import { drillsIn } from '../../../src/games/set/teaching/drills.ts';
import { setTeaching } from '../../../src/games/set/teaching/teaching.ts';
import { SET_VARIANTS, variantOf } from '../../../src/games/set/variants/variants.ts';
import { SetPlayView } from '../../../src/ui/terminal/set/play-view.ts';
import { SetTaskView } from '../../../src/ui/terminal/set/task-view.ts';
import { wrongSet } from '../../support/cards.ts';
import { setRecord } from '../../support/records.ts';
import { blankCanvas, drawingUi, linesOf, proseOf } from './drawn.ts';

const SPACE = { x: 0, y: 2, width: 80, height: 16 };

/** Where each card's top left corner is. */
const cornersOf = ({ glyphs }) =>
  glyphs.flatMap(({ char }, at) => ('╭╔┏'.includes(char) ? at : []));

function open(task) {
  const ui = drawingUi({ depth: 'basic' });
  const answer = vi.fn();
  const view = new SetTaskView(ui, { player: ui.player, task, answer });
  const draw = () => {
    const canvas = blankCanvas(ui);
    view.draw(canvas, SPACE);
    return canvas;
  };
  return { view, answer, draw };
}

const TASKS = [
  ...setTeaching.lessons
    .flatMap(({ stages }) => stages)
    .map(({ technique }) => setTeaching.deal(technique, seededRandom('seed'))),
  drillsIn(setRecord({ variant: 'mega', wrongSets: 1 }))[0].task,
];

test.each(TASKS)('$technique fits 80×16, and is solved by the keys that it shows', (task) => {
  const { view, answer, draw } = open(task);
  const before = draw();
  const [right] = task.answers;
  const prose = proseOf(before);
  const labels = [...prose.matchAll(/[─━•] (\w) [─━•]/g)].map(([, key]) => key);
  expect(labels).toHaveLength(task.position.table.length);
  const keys =
    typeof right === 'string'
      ? [new RegExp(`(\\w)\\W+${right}`, 'i').exec(prose)[1]]
      : right.map((card) => labels[task.position.table.indexOf(card)]);
  for (const key of [...keys, ...cardKeys('qwerty')]) view.key(key.toLowerCase());
  expect(answer.mock.calls).toEqual([[expect.objectContaining({ isRight: true })]]);

  const after = draw();
  const isMatch = task.technique.startsWith('same-');
  expect(proseOf(after)).toMatch(isMatch ? /Given +Yours/ : /Count .*Colour .*Shading .*Shape /);
  expect(cornersOf(after)).toEqual(cornersOf(before));
  const outside = linesOf(after).filter((_, y) => y < SPACE.y || y >= SPACE.y + SPACE.height);
  expect(outside.join('').trim()).toBe('');
});

test('a wrong click is marked in words, beside the right card', () => {
  const task = setTeaching.deal('plain-third', seededRandom('seed'));
  const { answer, draw } = open(task);
  const place = task.position.table.findIndex((card) => card !== task.answers[0][0]);
  const corner = cornersOf(draw())[3 + place];
  draw().handlerAt(corner % 80, Math.floor(corner / 80))();
  expect(answer.mock.calls[0][0].reason).toMatch(/^They are no set: .*The third must be/);
  expect(proseOf(draw())).toMatch(/ (yours × .* answer|answer .* yours ×) .*two alike !/);
});

test('a wrong three are all tagged as yours, and the right answer is explained', () => {
  const task = setTeaching.deal('two-differ', seededRandom('seed'));
  const { view, draw } = open(task);
  expect(view.keys).toHaveLength(1);
  const { table } = task.position;
  const [first, second] = task.answers[0];
  for (const card of [first, second, table.find((each) => !task.answers[0].includes(each))]) {
    const corner = cornersOf(draw())[table.indexOf(card)];
    draw().handlerAt(corner % 80, Math.floor(corner / 80))();
  }
  expect(proseOf(draw()).match(/yours/g)).toHaveLength(3);
  expect(proseOf(draw())).toContain('Tagged cards without');
});

test.each(SET_VARIANTS)(
  'at 80×24, the features of %s move and cover no card and no key',
  async (id) => {
    const { group, isFaceDown } = variantOf({ variant: id });
    for (const seed of range(3)) {
      const ui = drawingUi({ depth: 'basic' });
      const level = id === 'classic' ? 'untimed' : `${id}_untimed`;
      const session = await ui.player.start({ game: 'set', level, seed: `${seed}` });
      const view = new SetPlayView(ui, session);
      const { controls } = view;
      const draw = () => {
        const canvas = blankCanvas(ui);
        view.draw(canvas, {}, { text: controls.message });
        return canvas;
      };
      await controls.play({ type: 'more' });
      const before = cornersOf(draw());
      const expectTable = () => {
        const canvas = draw();
        const shown = controls.features.rows.filter(({ feature }) =>
          proseOf(canvas).includes(` ${capitalized(feature)} `),
        );
        expect(shown).toHaveLength(Math.min(4, controls.features.rows.length));
        expect(linesOf(canvas).at(-1)).toContain('[Esc] menu');
        expect(cornersOf(canvas)).toEqual(before);
      };
      if (!isFaceDown) {
        await controls.play({ type: 'claim', cards: wrongSet(controls.view) });
        expectTable();
      }
      for (const _ of range(group.size - 1)) await controls.play({ type: 'hint' });
      expectTable();
    }
  },
);
