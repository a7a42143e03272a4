import { type Card, FACE_DOWN } from '../../../games/set/cards.ts';
import type { SetView } from '../../../games/set/types.ts';
import { variantOf } from '../../../games/set/variants/variants.ts';
import { Button } from '../parts/button.tsx';
import { CardFace, cardName } from './card.tsx';
import type { Spot, SpotKeys } from './use-card-keys.ts';

/** What every card that is in play goes by. */
export interface InPlay {
  view: SetView;
  keys?: SpotKeys;
  /** Cards to mark out, while the rest fade. */
  shown?: readonly Card[];
  /** A word or two for a card to wear. */
  tagOf?(card: Card): string;
  pick?(spot: Spot): void;
}

export function CardButton(props: InPlay & { card: Card; spot: Spot }) {
  const { view, keys, tagOf, pick, card, spot } = props;
  const tag = tagOf?.(card);
  const name = card === FACE_DOWN ? `card ${spot.index + 1}, face down` : cardName(card);
  return (
    <PickableCard
      card={card}
      name={tag ? `${name}, ${variantOf(view).group.name} ${tag}` : name}
      mark={markOf(card, props)}
      isPicked={view.selected.includes(card)}
      tag={tag}
      shortcut={keys?.[spot.row][spot.index]}
      pick={pick && (() => pick(spot))}
    />
  );
}

interface PickableProps {
  card: Card;
  /** For a screen reader. */
  name: string;
  /** A class of set.css. */
  mark: string;
  isPicked: boolean;
  tag?: string;
  shortcut?: string;
  pick?(): void;
}

export function PickableCard({ card, name, mark, isPicked, tag, shortcut, pick }: PickableProps) {
  const key = shortcut?.toUpperCase();
  return (
    <Button
      class={`card ${mark}`}
      aria-label={name}
      aria-pressed={isPicked}
      aria-keyshortcuts={key}
      disabled={!pick}
      onPointerDown={(pointer) => pointer.button === 0 && pick?.()}
      // A pointer has picked already. Only a key or a screen reader clicks with no count.
      onClick={(click) => click.detail === 0 && pick?.()}
    >
      <CardFace card={card} />
      {tag && <span class="card-tag">{tag}</span>}
      {key && <kbd data-key={key} />}
    </Button>
  );
}

function markOf(card: Card, { view: { event }, shown }: InPlay): string {
  if (shown) return shown.includes(card) ? 'shown' : 'faded';
  return event?.type === 'wrong' && event.cards.includes(card) ? 'wrong' : '';
}
