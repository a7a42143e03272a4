import { clamp, range } from '../../../core/numbers.ts';
import type { Canvas, Handler, Rect } from './canvas.ts';
import type { Look } from './look.ts';
import { shortened } from './text-width.ts';

export interface MenuItem {
  label: string;
  detail?: string;
  /** A heading, shown in the margin beside the first item that has it. */
  group?: string;
  badge?: string;
  choose: Handler;
}

const STEPS: Record<string, number> = { up: -1, w: -1, shift_tab: -1, down: 1, s: 1, tab: 1 };
const LEAPS: Record<string, number> = {
  page_up: -10,
  page_down: 10,
  home: -Infinity,
  end: Infinity,
};

export const movesFocus = (key: string) => key in STEPS;

/** A column of buttons, for keys and mouse. It scrolls when they do not all fit. */
export class Menu {
  items: MenuItem[];
  index = 0;
  readonly #compact: boolean;
  #top = 0;

  constructor(items: MenuItem[] = [], { compact = false } = {}) {
    this.items = items;
    this.#compact = compact;
  }

  /** Replaces the items. The focus stays on its item, unless the first item is a new one. */
  offer(items: MenuItem[]): void {
    const [before, after] = [this.items[0], items[0]];
    const focused = this.items[this.index]?.label;
    if (before?.label !== after?.label || before?.detail !== after?.detail) this.index = 0;
    else if (items[this.index]?.label !== focused) {
      const moved = items.findIndex(({ label }) => label === focused);
      if (moved >= 0) this.index = moved;
    }
    this.items = items;
  }

  /** The columns that the headings need, to the left of the space that it is drawn in. */
  get margin(): number {
    return Math.max(0, ...this.items.map(({ group }) => (group ? group.length + 1 : 0)));
  }

  /** The rows that it takes when it has all the room that it wants. */
  get fullHeight(): number {
    return (this.#spacedRows().at(-1) ?? -1) + 1;
  }

  key(key: string): unknown {
    const count = this.items.length;
    if (count === 0) return undefined;
    if (key in STEPS) this.index = (this.index + STEPS[key] + count) % count;
    if (key in LEAPS) this.index = clamp(this.index + LEAPS[key], 0, count - 1);
    return key === 'enter' || key === 'space' ? this.items[this.index]?.choose() : undefined;
  }

  /** Gives the rows used. */
  draw(canvas: Canvas, look: Look, space: Rect): number {
    const { items } = this;
    if (items.length === 0) return 0;
    const rows = this.fullHeight <= space.height ? this.#spacedRows() : range(items.length);
    const shown = clamp(space.height, 0, items.length);
    this.index = clamp(this.index, 0, items.length - 1);
    const lastTop = Math.min(this.index, items.length - shown);
    this.#top = clamp(this.#top, this.index - shown + 1, lastTop);
    const labelWidth = Math.max(0, ...items.map(({ label }) => label.length));

    for (let row = 0; row < shown; row++) {
      const rect = { ...space, y: space.y + rows[row], height: 1 };
      const index = this.#top + row;
      const { group } = items[index];
      if (group && (row === 0 || group !== items[index - 1].group)) {
        canvas.text(rect.x - group.length - 1, rect.y, group, { fg: look.colours.accentText });
      }
      this.#drawItem(canvas, look, rect, index, labelWidth);
    }
    const arrow = { fg: look.colours.muted };
    if (this.#top > 0) canvas.put(space.x + space.width, space.y, '↑', arrow);
    if (this.#top + shown < items.length) {
      canvas.put(space.x + space.width, space.y + shown - 1, '↓', arrow);
    }
    return shown > 0 ? rows[shown - 1] + 1 : 0;
  }

  /** Each item's row, with a blank one between groups, or between all items if there are no groups. */
  #spacedRows(): number[] {
    const { items } = this;
    const spacesAll = !this.#compact && this.margin === 0;
    let row = -1;
    return items.map(({ group }, index) => {
      const hasGap = index > 0 && (spacesAll || group !== items[index - 1].group);
      row += hasGap ? 2 : 1;
      return row;
    });
  }

  #drawItem(canvas: Canvas, look: Look, rect: Rect, index: number, labelWidth: number): void {
    const { label, detail = '', badge, choose } = this.items[index];
    const focused = index === this.index;
    const style = focused ? look.focus : { bg: look.colours.panel, bold: true };
    const detailStyle = { ...style, bold: false, fg: focused ? style.fg : look.colours.muted };
    canvas.fill(rect, style);
    canvas.text(rect.x, rect.y, ` ${focused ? '›' : ' '} ${label}`, style);
    const room = Math.max(0, rect.width - labelWidth - 6);

    canvas.text(rect.x + labelWidth + 5, rect.y, shortened(detail, room), detailStyle);
    if (badge && detail.length + badge.length < room) {
      const badgeStyle = focused ? style : { ...style, fg: look.colours.accentText };
      canvas.text(rect.x + rect.width - badge.length - 1, rect.y, badge, badgeStyle);
    }
    canvas.hotspot(rect, () => {
      this.index = index;
      return choose();
    });
  }
}
