import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Card } from '../../../games/set/cards.ts';
import type { SetView } from '../../../games/set/types.ts';
import { variantOf } from '../../../games/set/variants/variants.ts';
import { useSize, useWindowEvent } from '../hooks.ts';
import { Button } from '../parts/button.tsx';
import { CARD_RATIO, CardFace, cardName } from './card.tsx';

const ABREAST = 3;
/** Room is kept for a fifth line of cards, so that +3 moves none. */
const USUAL_LINES = 5;
const WIDEST_CARD = 270;

interface Props {
  view: SetView;
  /** Each place's key. */
  labels?: string[];
  /** Cards to mark out, while the rest fade. */
  shown?: readonly Card[];
  /** A word or two for a card to wear. */
  tagOf?(card: Card): string;
  pick?(place: number): void;
  /** Drawn in the fifth line while no cards need it. */
  children?: ComponentChildren;
}

/** The cards, in columns of three on a wide screen and in rows of three on a tall one. */
export function CardTable({ view, labels, shown, tagOf, pick, children }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const room = useSize(element);
  const lines = Math.max(USUAL_LINES, view.table.length / ABREAST);
  const fit = (columns: number, rows: number) =>
    Math.min(room.width / columns, (room.height / rows) * CARD_RATIO, WIDEST_CARD);
  // The result takes room from the table, which must not turn just as its last sets are shown.
  const lie = useRef({ wide: true, isSettled: false }).current;
  if (!lie.isSettled) lie.wide = fit(USUAL_LINES, ABREAST) >= fit(ABREAST, USUAL_LINES);
  lie.isSettled = view.ending !== undefined && room.width > 0;
  const { wide } = lie;
  const [columns, rows] = wide ? [lines, ABREAST] : [ABREAST, lines];
  const placed = (place: number) => {
    const [line, across] = [Math.floor(place / ABREAST), place % ABREAST];
    return { '--x': wide ? line : across, '--y': wide ? across : line };
  };

  const { event } = view;
  const cards = view.table.flatMap((card, place) => (card === null ? [] : [{ card, place }]));
  const classOf = (card: Card) => {
    if (shown) return shown.includes(card) ? 'card shown' : 'card faded';
    return event?.type === 'wrong' && event.cards.includes(card) ? 'card wrong' : 'card';
  };
  const leaving = useLeaving(cards, view.found.length);
  useFocusKept(element);
  return (
    <div ref={element} class="table-room">
      <div
        class={`table ${wide ? 'wide' : 'tall'}`}
        style={{
          '--width': `${Math.floor(fit(columns, rows))}px`,
          '--columns': columns,
          '--rows': rows,
        }}
      >
        {view.table.length === variantOf(view).table && <div class="spare">{children}</div>}
        {cards.map(({ card, place }) => (
          <div
            key={card}
            class="place"
            style={{ ...placed(place), '--order': place % variantOf(view).table }}
          >
            <Button
              class={classOf(card)}
              aria-label={[cardName(card), tagOf?.(card)].filter(Boolean).join(', set ')}
              aria-pressed={view.selected.includes(card)}
              aria-keyshortcuts={labels?.[place]}
              disabled={!pick}
              onPointerDown={(pointer) => pointer.button === 0 && pick?.(place)}
              // A pointer has picked already. Only a key or a screen reader clicks with no count.
              onClick={(click) => click.detail === 0 && pick?.(place)}
            >
              <CardFace card={card} />
              {tagOf?.(card) && <span class="card-tag">{tagOf(card)}</span>}
              {labels && <kbd data-key={labels[place]} />}
            </Button>
          </div>
        ))}
        {leaving.map(({ card, place }) => (
          <div key={`left-${card}`} class="place leaving" style={placed(place)} aria-hidden="true">
            <div class="card">
              <CardFace card={card} />
            </div>
          </div>
        ))}
      </div>
    </div>
  );
}

/** When the card that has the focus is taken, the card in its place gets it. */
function useFocusKept(table: RefObject<HTMLElement | null>): void {
  const buttons = () => [...(table.current?.querySelectorAll<HTMLElement>('button.card') ?? [])];
  const place = buttons().findIndex((button) => button.matches(':focus'));
  useLayoutEffect(() => {
    if (place < 0 || document.activeElement !== document.body) return;
    const left = buttons();
    (left[place] ?? left.at(-1))?.focus({ preventScroll: true });
  });
  // Enter, held from the third card, must not pick the one that is dealt there.
  useWindowEvent('keydown', (event) => {
    const isOnCard = buttons().some((button) => button === event.target);
    if (isOnCard && event.repeat && event.key === 'Enter') event.preventDefault();
  });
}

interface Placed {
  card: Card;
  place: number;
}

/** The cards that the latest set took away, where they lay, so that they can be seen going. */
function useLeaving(cards: Placed[], setsFound: number): Placed[] {
  const memory = useRef({ cards, setsFound, leaving: [] as Placed[] }).current;
  if (setsFound !== memory.setsFound) {
    const gone = memory.cards.filter(({ card }) => !cards.some((each) => each.card === card));
    memory.leaving = setsFound === memory.setsFound + 1 ? gone : [];
  }
  Object.assign(memory, { cards, setsFound });
  return memory.leaving;
}
