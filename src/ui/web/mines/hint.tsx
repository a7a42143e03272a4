import '../styles/hint.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Cell, cellAt, columnOf, rowOf, type Size } from '../../../games/mines/grid.ts';
import type { Tiled } from '../../../games/mines/position.ts';
import type { HintPage, Mark } from '../../../games/mines/telling/hint-pages.ts';
import {
  citedCorners,
  forwardLabel,
  LETTER_COLOURS,
  SHOW_WHY,
  sampleTile,
  spokenPage,
} from '../../shared/mines/hint-display.ts';
import type { Unfolding } from '../../shared/mines/unfolding.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import type { BoardProps } from './board.tsx';
import type { CellLook } from './board-row.tsx';
import { tileStyle, tileText } from './tile.tsx';

/** The roles whose cells are one group, with a line around it. */
const GROUPS = ['area', 'shared'];

/** The roles whose sign takes the place of a cell's chance. */
const SIGNED = ['safe', 'mine', 'known', 'supposed-mine', 'supposed-safe'];

const colourOf = (letter: string) => `--letter:#${LETTER_COLOURS[letter].toString(16)}`;

/** A board with a hint's page drawn on it. One that is only read `magnifies` cells that are small. */
export function withPage(
  board: BoardProps,
  page: HintPage | undefined,
  magnifies = false,
): BoardProps {
  if (!page) return board;
  const { size, isUpright, lookOf, children } = board;
  const corners = citedCorners(page, size);
  return {
    ...board,
    cited: corners && { corners, by: page, magnifies },
    lookOf(cell) {
      const mark = page.marks.get(cell);
      return mark ? marked(lookOf(cell), mark, page) : lookOf(cell);
    },
    children: (
      <>
        {children}
        <GroupLine page={page} size={size} isUpright={isUpright} />
      </>
    ),
  };
}

function marked(look: CellLook, { role, letter }: Mark, { key }: HintPage): CellLook {
  const label = letter ?? key.find((entry) => entry.role === role)?.label ?? role;
  const isSigned = SIGNED.includes(role) && !look.style.includes('open');
  return {
    ...look,
    style: `${look.style} hint-${role}`,
    text: isSigned ? '' : look.text,
    name: `${look.name}, hint: ${label}`,
    letter,
    variable: letter ? colourOf(letter) : look.variable,
  };
}

function GroupLine({ page, size, isUpright }: { page: HintPage; size: Size; isUpright?: boolean }) {
  const roleOf = (cell: Cell | undefined) => page.marks.get(cell ?? -1)?.role ?? '';
  const isGrouped = (cell: Cell) => GROUPS.includes(roleOf(cell));
  const point = (x: number, y: number) => (isUpright ? `${y} ${x}` : `${x} ${y}`);
  const edges = [...page.marks.keys()].filter(isGrouped).flatMap((cell) => {
    const [x, y] = [columnOf(size, cell), rowOf(size, cell)];
    const sides = [
      [cellAt(size, x, y - 1), `M${point(x, y)}L${point(x + 1, y)}`],
      [cellAt(size, x, y + 1), `M${point(x, y + 1)}L${point(x + 1, y + 1)}`],
      [cellAt(size, x - 1, y), `M${point(x, y)}L${point(x, y + 1)}`],
      [cellAt(size, x + 1, y), `M${point(x + 1, y)}L${point(x + 1, y + 1)}`],
    ] as const;
    return sides.filter(([beyond]) => roleOf(beyond) !== roleOf(cell)).map(([, edge]) => edge);
  });
  return (
    <svg class="group-line" viewBox={`0 0 ${point(size.width, size.height)}`} aria-hidden="true">
      <path d={edges.join('')} />
      <path d={edges.join('')} />
    </svg>
  );
}

interface PanelProps {
  unfolding: Unfolding;
  board: Tiled;
  /** Takes `hint` or `hintBack`. */
  turn(command: string): unknown;
  /** More for the key. */
  children?: ComponentChildren;
}

/** The page that is on show, or the offer of a proof that is folded. */
export function HintPanel({ unfolding, board, turn, children }: PanelProps) {
  const { page, pages, progress, isFolded, goesBack, goesForward, isReadThrough } = unfolding;
  // A screen reader announces only what changes after a status is on the page.
  const [spoken, setSpoken] = useState('');
  useEffect(() => setSpoken(isFolded ? '' : spokenPage(unfolding, board)), [page, isFolded]);
  const turns = (command: string, isPossible: boolean) => ({
    'aria-disabled': !isPossible,
    leavesFocus: true,
    onClick: () => turn(command),
  });
  return (
    <div class={isFolded ? 'hint folded' : 'hint'}>
      <header>
        {!isFolded && (
          <p aria-hidden="true">
            <strong>{page.title}</strong> {pages.length > 1 && <span>{progress}</span>}
          </p>
        )}
        {!isFolded && (goesBack || goesForward) && (
          <Button class="turn" {...turns('hintBack', goesBack)}>
            Back
          </Button>
        )}
        {(goesBack || goesForward) && (
          <Button class="turn forward" {...turns('hint', goesForward || isReadThrough)}>
            {isFolded ? SHOW_WHY : forwardLabel(unfolding)}
            {!isReadThrough && <Icon name="next" />}
          </Button>
        )}
      </header>
      {!isFolded && (
        <Words page={page} tiles={board.tiles}>
          {children}
        </Words>
      )}
      <p class="unseen" role="status">
        {spoken}
      </p>
    </div>
  );
}

interface WordsProps {
  page: HintPage;
  tiles: string;
  children: ComponentChildren;
}

function Words({ page, tiles, children }: WordsProps) {
  const sentence = page.sentence.map((part, index) =>
    typeof part === 'string' ? (
      part
    ) : (
      <b key={index} data-letter={part.letter} style={colourOf(part.letter)}>
        {part.text}
      </b>
    ),
  );
  return (
    <>
      <p class="sentence" aria-hidden="true">
        {sentence}
      </p>
      <ul class="hint-key" aria-hidden="true">
        {page.key.map(({ role, label }) => {
          const tile = sampleTile(page, role, tiles);
          return (
            <li key={role}>
              <i class={`${tileStyle(tile)} hint-${role}`}>{tileText(tile)}</i>
              {label}
            </li>
          );
        })}
        {children}
      </ul>
    </>
  );
}
