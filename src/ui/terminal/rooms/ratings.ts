import { clamp } from '../../../core/numbers.ts';
import { messageOf } from '../../../core/result.ts';
import type { Rooms } from '../../../online/rooms/rooms.ts';
import type { Form } from '../../shared/form.ts';
import {
  RATINGS_HEADING,
  type Ratings,
  ratingLine,
  ratingsForm,
} from '../../shared/rooms/ratings.ts';
import type { Canvas } from '../draw/canvas.ts';
import { FieldList } from '../draw/field-list.ts';
import { fitted } from '../draw/text-width.ts';
import { below, drawParagraph } from '../draw/widgets.ts';
import { startPage } from '../screens/page.ts';
import type { Screen, Ui } from '../ui.ts';

const SCROLLS: Partial<Record<string, number>> = { page_up: -10, page_down: 10 };

export class RatingsScreen implements Screen {
  readonly #ui: Ui;
  readonly #form: Form<Ratings>;
  readonly #fields: FieldList;
  #ratings: Ratings = { rows: [] };
  #top = 0;
  #loads = 0;

  constructor(ui: Ui, rooms: Rooms) {
    this.#ui = ui;
    this.#form = ratingsForm(rooms);
    this.#fields = new FieldList(this.#form, () => this.shown());
  }

  shown(): void {
    void this.#load();
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { muted, accentText } = look.colours;
    const { title, help = '', fields } = this.#form;
    const { rows, note } = this.#ratings;
    const keys = [
      { keys: '↑↓←→', does: 'choose' },
      { keys: 'PgDn', does: 'more', press: () => this.key('page_down') },
    ];
    let space = below(startPage(canvas, this.#ui, { title, height: 34, keys }), 1);
    space = below(space, drawParagraph(canvas, space, help, { fg: muted }) + 1);
    space = below(space, this.#fields.draw(canvas, look, { ...space, height: fields.length }) + 1);
    drawParagraph(canvas, space, note ?? '');
    if (rows.length > 0) canvas.text(space.x, space.y, RATINGS_HEADING, { fg: muted });
    space = below(space, 1);
    this.#top = clamp(this.#top, 0, Math.max(0, rows.length - space.height));
    rows.slice(this.#top, this.#top + space.height).forEach((row, index) => {
      const style = row.isOwn ? { fg: accentText, bold: true } : {};
      canvas.text(space.x, space.y + index, fitted(ratingLine(row), space.width), style);
    });
  }

  key(key: string): void {
    this.#top += SCROLLS[key] ?? 0;
    this.#fields.key(key);
  }

  /** Keys go on working meanwhile, so only the latest load may be shown. */
  async #load(): Promise<void> {
    const load = ++this.#loads;
    this.#ratings = { rows: [], note: 'Loading…' };
    this.#top = 0;
    const loaded = await this.#form.submit().catch(messageOf);
    if (load !== this.#loads) return;
    this.#ratings = typeof loaded === 'string' ? { rows: [], note: loaded } : loaded;
    this.#ui.redraw();
  }
}
