import { UserFacingError } from '../../../core/result.ts';
import type { Canvas } from '../draw/canvas.ts';
import { columnsOf } from '../draw/text-width.ts';
import { below, drawParagraph } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { startPage } from './page.ts';

export interface Form {
  title: string;
  intro?: string;
  fields: { label: string; value: string }[];
  /** Throws a UserFacingError to keep the form open with its message. */
  submit(values: string[]): Promise<unknown>;
  /** Takes what it holds when it is left, by Escape too. */
  closed?(values: string[]): Promise<unknown>;
}

const LONGEST_VALUE = 200;

/** A few lines of text to fill in. Typing replaces a field's suggestion. */
export class FormScreen implements Screen {
  readonly usesQ = true;
  readonly #ui: Ui;
  readonly #form: Form;
  readonly #typed: (string | undefined)[] = [];
  #index = 0;
  #problem = '';

  constructor(ui: Ui, form: Form) {
    this.#ui = ui;
    this.#form = form;
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { title, intro, fields } = this.#form;
    const keys = [
      ...(fields.length > 1 ? [{ keys: 'Tab', does: 'next' }] : []),
      { keys: 'Enter', does: 'confirm', press: () => this.#submit() },
    ];
    const height = fields.length * 2 + 10;
    let space = below(startPage(canvas, this.#ui, { title, width: 56, height, keys }), 2);
    if (intro)
      space = below(space, drawParagraph(canvas, space, intro, { fg: look.colours.muted }) + 1);

    fields.forEach(({ label }, index) => {
      const box = { ...space, x: space.x + 10, width: space.width - 10, height: 1 };
      const focused = index === this.#index;
      const style = focused ? look.focus : { bg: look.colours.panel };
      const text = this.#valueOf(index) + (focused ? '_' : '');
      canvas.text(space.x, space.y, label);
      canvas.fill(box, style);
      const lastColumns = columnsOf(text).slice(2 - box.width);
      canvas.text(box.x + 1, box.y, lastColumns.join(''), style);
      canvas.hotspot(box, () => {
        this.#index = index;
      });
      space = below(space, 2);
    });
    drawParagraph(canvas, space, this.#problem, { fg: look.colours.bad, bold: true });
  }

  key(key: string, typed?: string): unknown {
    const count = this.#form.fields.length;
    const index = this.#index;
    if (key === 'enter' && index >= count - 1) return this.#submit();
    if (count === 0) return undefined;
    if (['tab', 'down', 'enter'].includes(key)) this.#index = (index + 1) % count;
    else if (['shift_tab', 'up'].includes(key)) this.#index = (index + count - 1) % count;
    else if (key === 'backspace')
      this.#typed[index] = [...this.#valueOf(index)].slice(0, -1).join('');
    else if (typed)
      this.#typed[index] = ((this.#typed[index] ?? '') + typed).slice(0, LONGEST_VALUE);
    return undefined;
  }

  closed(): unknown {
    return this.#form.closed?.(this.#values);
  }

  get #values(): string[] {
    return this.#form.fields.map((_, index) => this.#valueOf(index));
  }

  #valueOf(index: number): string {
    return this.#typed[index] ?? this.#form.fields[index].value;
  }

  async #submit(): Promise<void> {
    try {
      this.#problem = '';
      await this.#form.submit(this.#values);
    } catch (error) {
      if (!(error instanceof UserFacingError)) throw error;
      this.#problem = error.message;
    }
  }
}
