import type { Card } from '../../../games/set/cards.ts';
import type { SetView } from '../../../games/set/types.ts';
import { variantOf } from '../../../games/set/variants/variants.ts';
import { StillCard } from './card.tsx';
import { CardButton, type InPlay } from './card-button.tsx';

/** Cards that lie apart from the table. Their room is kept from the start, so that a find moves none. */
interface Section {
  heading: string;
  cards: readonly Card[];
  size: number;
  /** How wide its cards are, against the tray's widest. */
  scale: number;
  isChain?: boolean;
}

export function traySections(view: SetView, completers: readonly Card[] | undefined): Section[] {
  const { group, chain, isFaceDown } = variantOf(view);
  const { name, size } = group;
  const sections: Section[] = [];
  if (chain) {
    const heading = view.chain ? `Last ${name}: use ${chain}` : `Any ${name} starts the chain`;
    sections.push({ heading, cards: view.chain ?? [], size, scale: 1, isChain: true });
  }
  // The card that makes a face-down set is taken as it is turned, and would never be seen.
  if (isFaceDown && !view.ending) {
    const cards = view.found.at(-1)?.cards ?? [];
    sections.push({ heading: `Last ${name}`, cards, size, scale: 1 });
  }
  if (group.pairs && completers) {
    // Two pairs share one completing card, and more have one each.
    const pairs = size / 2;
    const heading = completers.length > 0 ? `Completed the last ${name}` : `No ${name} taken`;
    sections.push({
      heading: chain ? 'Fifth' : heading,
      cards: completers,
      size: pairs > 2 ? pairs : 1,
      scale: chain ? 0.6 : 1,
    });
  }
  return sections;
}

export function Tray(props: InPlay & { sections: Section[]; cardWidth: number }) {
  const { sections, cardWidth, ...inPlay } = props;
  return (
    <div class="tray">
      {sections.map(({ heading, cards, size, scale, isChain }, order) => (
        <section
          key={order}
          aria-label={heading}
          style={{ '--width': `${cardWidth * scale}px`, '--size': size }}
        >
          <h2>{heading}</h2>
          <div class="places">
            {cards.map((card, index) => (
              <div key={card} class="place">
                {isChain ? (
                  <CardButton {...inPlay} card={card} spot={{ row: 'chain', index }} />
                ) : (
                  <StillCard card={card} />
                )}
              </div>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
