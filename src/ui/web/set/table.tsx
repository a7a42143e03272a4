import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { sum } from '../../../core/numbers.ts';
import type { Card } from '../../../games/set/cards.ts';
import { faceOf } from '../../../games/set/cards.ts';
import { variantOf } from '../../../games/set/variants/variants.ts';
import { useSize } from '../hooks.ts';
import { StillCard } from './card.tsx';
import { CardButton, type InPlay } from './card-button.tsx';
import {
  EASY_TO_PICK,
  EASY_TO_READ,
  fitGrid,
  fitTray,
  type Grid,
  liesWide,
  positionIn,
  type Size,
  shortfall,
} from './layout.ts';
import { Tray, traySections } from './tray.tsx';
import { useFocusKept } from './use-focus-kept.ts';
import { useTableBeforeFind } from './use-table-before-find.ts';

/** As in set.css. */
const TOO_SMALL_HEIGHT = 32;

interface Props extends InPlay {
  /** The cards that complete a find's pairs. Left out, no room is kept for them. */
  completers?: readonly Card[];
  /** Drawn in the last line while no cards need it. */
  children?: ComponentChildren;
}

/** The cards, in columns on a wide screen and in rows on a tall one, with any tray below them. */
export function CardTable({ completers, children, ...inPlay }: Props) {
  const { view, pick } = inPlay;
  const { table, isFaceDown } = variantOf(view);
  const element = useRef<HTMLDivElement>(null);
  const whole = useSize(element);
  useFocusKept(element);

  const sections = traySections(view, completers);
  const tray = fitTray(whole, sum(sections.map(({ size, scale }) => size * scale)));
  const room = { width: whole.width, height: whole.height - tray.height };
  // Room is kept for three more cards, so that +3 moves none.
  const usualPlaces = isFaceDown ? table : table + 3;
  const places = Math.max(usualPlaces, view.table.length);
  // The result takes room from the table, which must not turn just as its last sets are shown.
  const lie = useRef({ wide: true, isSettled: false }).current;
  if (!lie.isSettled) lie.wide = liesWide(room, usualPlaces);
  lie.isSettled = view.ending !== undefined && room.width > 0;

  const fit = (size: Size) => fitGrid(size, places, lie.wide, pick ? EASY_TO_PICK : EASY_TO_READ);
  const isTooSmall = pick !== undefined && room.width > 0 && fit(room).cardWidth < EASY_TO_READ;
  const grid = fit(isTooSmall ? { ...room, height: room.height - TOO_SMALL_HEIGHT } : room);
  const hasSpareLine = Math.ceil(view.table.length / grid.abreast) < grid.lines;
  const hasBorders = faceOf(variantOf(view).deck[0]).border !== undefined;
  const looks = [grid.wide ? 'wide' : 'tall', isFaceDown && 'turning', hasBorders && 'bordered'];
  return (
    <div ref={element} class="table-room">
      {isTooSmall && <TooSmall missing={shortfall(room, fit(room))} hasTray={tray.height > 0} />}
      <div
        class={['table', ...looks].filter(Boolean).join(' ')}
        style={{ '--width': `${grid.cardWidth}px`, '--columns': grid.columns, '--rows': grid.rows }}
      >
        {hasSpareLine && <div class="spare">{children}</div>}
        <Places {...inPlay} grid={grid} />
      </div>
      {sections.length > 0 && <Tray {...inPlay} sections={sections} cardWidth={tray.cardWidth} />}
    </div>
  );
}

function TooSmall({ missing, hasTray }: { missing: Size; hasTray: boolean }) {
  const roundedUp = (pixels: number) => Math.ceil(pixels / 10) * 10;
  // A tray takes a share of any height that is added.
  const height = innerHeight + missing.height * (hasTray ? 1.25 : 1);
  return (
    <p class="too-small">
      These cards need a window of {roundedUp(innerWidth + missing.width)} × {roundedUp(height)}.
    </p>
  );
}

function Places({ grid, ...inPlay }: InPlay & { grid: Grid }) {
  const { view } = inPlay;
  const { table, isFaceDown, shuffles } = variantOf(view);
  const before = useTableBeforeFind(view);
  const at = (place: number, prefix = '') => {
    const [x, y] = positionIn(grid, place);
    return { [`--${prefix}x`]: x, [`--${prefix}y`]: y };
  };
  const keyOf = (card: Card, place: number) => {
    // A card that turns over must stay the same button, to keep the focus.
    if (isFaceDown) return place;
    // A browser drops the transition of an element that is reordered, so a shuffled card is made anew.
    return shuffles ? `${card} ${place}` : card;
  };
  const cards = view.table.flatMap((card, place) => (card === null ? [] : [{ card, place }]));
  const taken = view.found.at(-1)?.cards ?? [];
  const leaving = taken.filter((card) => before.includes(card) && !view.table.includes(card));
  return (
    <>
      {cards.map(({ card, place }) => {
        const glides = shuffles && before.includes(card);
        const from = glides ? at(before.indexOf(card), 'from-') : {};
        return (
          <div
            key={keyOf(card, place)}
            class={glides ? 'place gliding' : 'place'}
            style={{ ...at(place), ...from, '--order': place % table }}
          >
            <CardButton {...inPlay} card={card} spot={{ row: 'table', index: place }} />
          </div>
        );
      })}
      {leaving.map((card) => (
        <div
          key={`left-${card}`}
          class="place leaving"
          style={at(before.indexOf(card))}
          aria-hidden="true"
        >
          <StillCard card={card} />
        </div>
      ))}
    </>
  );
}
