import { UserFacingError } from '../../../core/result.ts';
import { Form, type FormPlan, textField } from '../../shared/form.ts';
import type { Canvas } from '../draw/canvas.ts';
import { FieldList, LABEL_WIDTH } from '../draw/field-list.ts';
import { below, drawParagraph, type KeyButton } from '../draw/widgets.ts';
import type { Screen, Ui } from '../ui.ts';
import { startPage } from './page.ts';

/** Under the fields: a gap, the button, a gap, and the help or the problem. */
const ROWS_UNDER = 5;

interface TextFormPlan<Answer> extends Pick<FormPlan<Answer>, 'title' | 'help' | 'action'> {
  fields: { label: string; value: string }[];
  submit(values: string[]): Answer | Promise<Answer>;
}

/** A form of text alone, whose values are submitted in the order of its fields. */
export function textForm<Answer>(plan: TextFormPlan<Answer>): Form<Answer> {
  const { fields, submit } = plan;
  return new Form(
    {
      ...plan,
      fields: (values) => fields.map(({ label }) => textField(values, label, label)),
      submit: async (values) => submit(fields.map(({ label }) => values[label] ?? '')),
    },
    Object.fromEntries(fields.map(({ label, value }) => [label, value])),
  );
}

interface FormListener<Answer> {
  /** Takes the answer, once the form has closed. */
  submitted?(answer: Answer): unknown;
  /** The form has been left, by Escape too. */
  closed?(): unknown;
}

/** A form with its button. It stays open until it has been submitted without a problem. */
export class FormScreen<Answer> implements Screen {
  readonly usesQ = true;
  readonly #ui: Ui;
  readonly #form: Form<Answer>;
  readonly #fields: FieldList;
  readonly #listener: FormListener<Answer>;
  #problem = '';

  constructor(ui: Ui, form: Form<Answer>, listener: FormListener<Answer> = {}) {
    this.#ui = ui;
    this.#form = form;
    this.#fields = new FieldList(form);
    this.#listener = listener;
  }

  closed(): unknown {
    return this.#listener.closed?.();
  }

  draw(canvas: Canvas): void {
    const { look } = this.#ui;
    const { muted, bad, accentText, panel } = look.colours;
    const { title, help, action } = this.#form;
    let space = below(startPage(canvas, this.#ui, { title, keys: this.#keys() }), 2);
    if (help) space = below(space, drawParagraph(canvas, space, help, { fg: muted }) + 1);
    const forFields = { ...space, height: space.height - ROWS_UNDER };
    space = below(space, this.#fields.draw(canvas, look, forFields) + 1);

    const x = space.x + LABEL_WIDTH;
    const end = canvas.text(x, space.y, `[ ${action} ]`, { fg: accentText, bg: panel, bold: true });
    canvas.hotspot({ x, y: space.y, width: end - x, height: 1 }, () => this.#submit());

    const remark = this.#problem || (this.#fields.focused?.help ?? '');
    const style = this.#problem ? { fg: bad, bold: true } : { fg: muted };
    drawParagraph(canvas, below(space, 2), remark, style);
  }

  key(key: string, typed?: string): unknown {
    this.#problem = '';
    if (key === 'enter' && !this.#fields.hasMoreToType) return this.#submit();
    return this.#fields.key(key, typed);
  }

  #keys(): KeyButton[] {
    const { fields, action } = this.#form;
    const keys: KeyButton[] = [];
    if (fields.length > 1) keys.push({ keys: '↑↓', does: 'move' });
    if (fields.some(({ kind }) => kind !== 'text')) keys.push({ keys: '←→', does: 'change' });
    const does = this.#fields.hasMoreToType ? 'next' : action.toLowerCase();
    return [...keys, { keys: 'Enter', does, press: () => this.key('enter') }];
  }

  async #submit(): Promise<void> {
    let answer: Answer;
    try {
      answer = await this.#form.submit();
    } catch (error) {
      if (!(error instanceof UserFacingError)) throw error;
      this.#problem = error.message;
      return;
    }
    await this.#ui.back();
    await this.#listener.submitted?.(answer);
  }
}
