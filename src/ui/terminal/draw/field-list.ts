import { clamp } from '../../../core/numbers.ts';
import type { Field, Form } from '../../shared/form.ts';
import type { Canvas, Rect } from './canvas.ts';
import type { Look } from './look.ts';
import { columnsOf, fitted } from './text-width.ts';

export const LABEL_WIDTH = 15;
const LONGEST_VALUE = 200;

/** A form's fields, a row each. Typing replaces a suggestion, and the arrows turn a choice. */
export class FieldList {
  readonly #form: Form<unknown>;
  readonly #changed: (() => unknown) | undefined;
  readonly #typedIn = new Set<string>();
  #index = 0;

  constructor(form: Form<unknown>, changed?: () => unknown) {
    this.#form = form;
    this.#changed = changed;
  }

  /** Undefined in a form that only asks to be confirmed. */
  get focused(): Field | undefined {
    const { fields } = this.#form;
    return fields[Math.min(this.#index, fields.length - 1)];
  }

  /** Whether Enter should go on to another line of text, and not yet submit. */
  get hasMoreToType(): boolean {
    const [field, next] = this.#form.fields.slice(this.#index);
    return field?.kind === 'text' && next?.kind === 'text';
  }

  key(key: string, typed?: string): void {
    const { length } = this.#form.fields;
    const field = this.focused;
    if (!field) return;
    if (['tab', 'down', 'enter'].includes(key)) this.#index = (this.#index + 1) % length;
    else if (['shift_tab', 'up'].includes(key)) this.#index = (this.#index + length - 1) % length;
    else if (field.kind === 'text') this.#edit(field, key, typed);
    else if (key === 'left') this.#step(field, -1);
    else if (key === 'right' || key === 'space') this.#step(field, 1);
  }

  /** Gives the rows used. */
  draw(canvas: Canvas, look: Look, space: Rect): number {
    const { fields } = this.#form;
    const pitch = space.height >= fields.length * 2 ? 2 : 1;
    this.#index = clamp(this.#index, 0, fields.length - 1);
    fields.forEach((field, index) => {
      const y = space.y + index * pitch;
      canvas.text(space.x, y, field.label);
      const box = { x: space.x + LABEL_WIDTH, y, width: space.width - LABEL_WIDTH, height: 1 };
      this.#drawValue(canvas, look, box, field, index);
    });
    return Math.max(0, (fields.length - 1) * pitch + 1);
  }

  #drawValue(canvas: Canvas, look: Look, box: Rect, field: Field, index: number): void {
    const isFocused = index === this.#index;
    const style = isFocused ? look.focus : { bg: look.colours.panel };
    const press = (direction: 1 | -1) => () => {
      this.#index = index;
      if (field.kind !== 'text') this.#step(field, direction);
    };
    canvas.fill(box, style);
    canvas.hotspot(box, press(1));
    if (field.kind === 'text') {
      const lastColumns = columnsOf(field.value + (isFocused ? '_' : '')).slice(4 - box.width);
      canvas.text(box.x + 3, box.y, lastColumns.join(''), style);
      return;
    }
    const label = field.options.find(({ value }) => value === field.value)?.label ?? '';
    canvas.text(box.x, box.y, ` ‹ ${fitted(label, box.width - 6)}`, style);
    canvas.text(box.x + box.width - 2, box.y, '›', style);
    canvas.hotspot({ ...box, width: 3 }, press(-1));
  }

  #step({ key }: Field, direction: 1 | -1): void {
    this.#form.step(key, direction);
    this.#changed?.();
  }

  #edit(field: Field, key: string, typed?: string): void {
    if (key === 'ctrl_u') this.#form.set(field.key, '');
    if (key !== 'backspace' && !typed) return;
    const kept = this.#typedIn.has(field.key) ? field.value : '';
    const value = typed ? kept + typed : [...field.value].slice(0, -1).join('');
    this.#typedIn.add(field.key);
    this.#form.set(field.key, value.slice(0, LONGEST_VALUE));
  }
}
