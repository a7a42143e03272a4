import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/numbers.ts';
import { capitalized } from '../../../src/core/words.ts';
import { faceOf } from '../../../src/games/set/cards.ts';
import { cardKeys, chainKeys } from '../../../src/games/set/key-layouts.ts';
import type { SetLevel } from '../../../src/games/set/levels.ts';
import type { SetTypes, SetView } from '../../../src/games/set/types.ts';
import {
  SET_VARIANTS,
  type SetVariant,
  variantOf,
} from '../../../src/games/set/variants/variants.ts';
import type { GameSession } from '../../../src/session/game-session.ts';
import { reviewGame } from '../../../src/ui/shared/review.ts';
import { titleOf } from '../../../src/ui/shared/words.ts';
import type { PlayActions } from '../../../src/ui/terminal/game-view.ts';
import { ReplayScreen } from '../../../src/ui/terminal/screens/replay.ts';
import { roomFor } from '../../../src/ui/terminal/set/layout.ts';
import { SetPlayView } from '../../../src/ui/terminal/set/play-view.ts';
import type { FakeClock } from '../../support/clock.ts';
import { setRecord } from '../../support/records.ts';
import { seededSet } from '../../support/seeded.ts';
import { blankCanvas, drawingUi, linesOf, proseOf } from './drawn.ts';

const KEYS = cardKeys('qwerty');
const CHAIN_KEYS = chainKeys('qwerty');
const FEATURE_NAME = /Count|Colour|Shading|Shape|Border/;

/** A known game at 80×24. Its cards are outlined, so that they can be counted by their corners. */
async function start(variant: SetVariant, level: SetLevel = 'untimed') {
  const ui = drawingUi({ depth: 'basic' });
  const id = variant === 'classic' ? level : `${variant}_${level}`;
  const session = await ui.player.start({ game: 'set', level: id, seed: 'seed' });
  const view = new SetPlayView(ui, session as GameSession<SetTypes>);
  const draw = () => {
    const canvas = blankCanvas(ui);
    view.draw(canvas, {} as PlayActions, { text: view.controls.message });
    return canvas;
  };
  const settled = () => new Promise((resolve) => setImmediate(resolve));
  const press = async (key: string, command?: string) => {
    view.key(key, command);
    await settled();
  };
  const labelOf = (key: string) => {
    const lines = linesOf(draw()).map((line) => line.replaceAll(/[━•]/g, '─'));
    const label = `─ ${key.toUpperCase()} ─`;
    const y = lines.findIndex((line) => line.includes(label));
    return y < 0 ? expect.fail(`No card shows ${key}`) : { x: lines[y].indexOf(label) + 2, y };
  };
  const click = async (key: string) => {
    const { x, y } = labelOf(key);
    draw().handlerAt(x, y)?.();
    await settled();
  };
  return { ui, session: session as GameSession, view, draw, press, click, labelOf };
}

const count = (text: string, part: string) => text.split(part).length - 1;

describe.each(SET_VARIANTS)('%s', (variant) => {
  const { group, puzzle, deck, isFaceDown } = variantOf({ variant });

  test.each(puzzle ? (['untimed', 'puzzle'] as const) : (['untimed'] as const))(
    '%s is won by key and by mouse, and its result shows whole groups',
    async (level) => {
      const { ui, session, view, press, click } = await start(variant, level);
      for (const [turn, { table, chain, cards }] of seededSet(level, variant).turns.entries()) {
        if (!cards) await press('+', 'more');
        for (const card of cards ?? []) {
          const key = KEYS[table.indexOf(card)] ?? CHAIN_KEYS[chain.indexOf(card)];
          await (turn === 1 ? click(key) : press(key));
        }
      }
      expect(session.seat.frame.outcome).toBe('won');
      const canvas = blankCanvas(ui);
      const { panel } = view.drawFinished(canvas);
      const beside = linesOf(canvas).map((line) => line.slice(0, panel.x));
      const topEdges = beside.filter((line) => line.includes('╭'));
      // A border may stand in for a card's round corners.
      if (!faceOf(deck[0]).border) {
        expect(topEdges.map((line) => count(line, '╮'))).toEqual(range(3).map(() => group.size));
      }
      expect(
        linesOf(canvas)
          .map((line) => line.slice(panel.x).trim())
          .join(''),
      ).toBe('');
      expect(beside.join()).toContain(`Your ${group.name}s`);
    },
  );

  test('the title stays clear of the counters, and each hint is shown whole', async () => {
    const { session, view, draw, press } = await start(variant, 'medium');
    const counters = ` {2}Deck \\d+ +${capitalized(group.name)}s 0 +Hints 5 +Time \\S+ +Left \\S+ +$`;
    expect(linesOf(draw())[0]).toMatch(new RegExp(counters));
    expect(linesOf(draw())[0]).toContain(titleOf(session).slice(0, 20));
    for (const _ of range(5)) {
      await press('h', 'hint');
      const { features, message } = view.controls;
      const besideFeatures = linesOf(draw()).map((line) => line.split(FEATURE_NAME)[0]);
      expect(besideFeatures.join(' ').replaceAll(/ +/g, ' ')).toContain(
        features?.caption ?? message,
      );
    }
  });

  test('the replay shows each note whole', async () => {
    const ui = drawingUi();
    const reviewed = await reviewGame(
      ui.player,
      setRecord({ variant, wrongSets: isFaceDown ? 0 : 1 }),
    );
    const { notes } = reviewed.review;
    const longest = notes.toSorted((a, b) => b.text.length - a.text.length).slice(0, 3);
    for (const note of [notes[0], ...longest]) {
      const canvas = blankCanvas(ui);
      new ReplayScreen(ui, reviewed, note).draw(canvas);
      expect(proseOf(canvas)).toContain(`${note.title} ${note.text}`);
    }
  });

  test('its largest table fits 80×24 with every key, and a larger one asks for room', async () => {
    const { view, labelOf } = await start(variant);
    const { chain } = variantOf({ variant });
    const besideTable = chain ? group.size : Number(group.pairs !== undefined);
    const most = besideTable > 3 ? 21 : besideTable > 0 ? 24 : 30;
    const dealt = view.controls.view as SetView;
    const withCards = (cards: number): SetView => ({
      ...dealt,
      table: range(cards).map((place) => deck[0] + place),
      chain: chain ? deck.slice(-group.size) : undefined,
    });
    Object.defineProperty(view.controls, 'view', { value: withCards(most) });
    expect(view.needs.width).toBeLessThanOrEqual(80);
    const keys = [...KEYS.slice(0, most), ...CHAIN_KEYS.slice(0, chain ? group.size : 0)];
    for (const key of keys) labelOf(key);
    expect(roomFor(withCards(most + 1), { above: 1, under: 2 }).width).toBeGreaterThan(80);
  });
});

test.each([
  ['ultra', 1],
  ['ghost', 3],
] as const)(
  '%s shows its %i completing cards, and no card moves for them',
  async (variant, cards) => {
    const { draw, press, labelOf } = await start(variant);
    const turn = seededSet('untimed', variant).turns[0];
    const before = { place: labelOf('1'), cards: count(proseOf(draw()), '╭') };
    for (const card of turn.cards ?? []) await press(KEYS[turn.table.indexOf(card)]);
    expect(count(proseOf(draw()), '╭')).toBe(before.cards + cards);
    expect(labelOf('1')).toEqual(before.place);
  },
);

test('a puzzle lists a group of four by its keys', async () => {
  const { draw, press } = await start('quad-junior', 'puzzle');
  const [{ table, cards = [] }] = seededSet('puzzle', 'quad-junior').turns;
  const keys = cards.map((card) => KEYS[table.indexOf(card)]);
  for (const key of keys) await press(key);
  expect(proseOf(draw())).toContain(`1. ${keys.join(' ').toUpperCase()}`);
  expect(proseOf(draw())).toContain('5. · · · ·');
});

test('face-down cards that are no set stay up for a moment, and then turn back', async () => {
  const { ui, view, draw, press } = await start('memory');
  const delays: number[] = [];
  ui.redrawIn = (delayMs) => delays.push(delayMs);
  const backs = () => count(proseOf(draw()), '░');
  const allDown = backs();
  for (const key of KEYS.slice(0, 3)) await press(key);
  expect(view.controls.message).toMatch(/^Not a set/);
  expect(backs()).toBe((allDown * 18) / 21);
  (ui.player.clock as FakeClock).advance(Math.max(...delays));
  expect(backs()).toBe(allDown);
});

test('a message of three lines is shown whole, and covers no key', async () => {
  const { ui, view } = await start('quad');
  const text = range(45)
    .map((index) => `w${index + 100}`)
    .join(' ');
  const canvas = blankCanvas(ui);
  view.draw(canvas, {} as PlayActions, { text });
  expect(proseOf(canvas)).toContain(text);
  expect(count(proseOf(canvas), '╭')).toBe(15);
  expect(count(proseOf(canvas), '╯')).toBe(15);
});
