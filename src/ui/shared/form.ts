export interface Option {
  value: string;
  label: string;
  detail?: string;
}

/** One line of a form. A switch is a choice between `off` and `on`. */
export type Field = { key: string; label: string; value: string; help?: string } & (
  | { kind: 'text' }
  | { kind: 'choice' | 'switch'; options: Option[] }
);

export type Values = Partial<Record<string, string>>;

export interface FormPlan<Answer> {
  title: string;
  help?: string;
  /** The label of its button. */
  action: string;
  fields(values: Values): Field[];
  submit(values: Values): Promise<Answer>;
}

/** A form whose fields depend on one another, so a face reads them again after each change. */
export class Form<Answer> {
  readonly title: string;
  readonly help: string | undefined;
  readonly action: string;
  readonly #plan: FormPlan<Answer>;
  readonly #values: Values;

  constructor(plan: FormPlan<Answer>, values: Values = {}) {
    this.title = plan.title;
    this.help = plan.help;
    this.action = plan.action;
    this.#plan = plan;
    this.#values = { ...values };
  }

  get fields(): Field[] {
    return this.#plan.fields(this.#values);
  }

  set(key: string, value: string): void {
    this.#values[key] = value;
  }

  /** Moves a choice or a switch to its next or its previous option. */
  step(key: string, direction: 1 | -1): void {
    const field = this.fields.find((each) => each.key === key);
    if (!field || field.kind === 'text') return;
    const { options } = field;
    const at = options.findIndex(({ value }) => value === field.value);
    this.set(key, options[(at + direction + options.length) % options.length].value);
  }

  /** Throws a UserFacingError that says what is wrong. The form keeps its values. */
  submit(): Promise<Answer> {
    return this.#plan.submit(Object.fromEntries(this.fields.map(({ key, value }) => [key, value])));
  }
}

/** A value that is no longer on offer gives way to the usual one. Its detail is the help. */
export function choiceField(
  values: Values,
  key: string,
  label: string,
  options: Option[],
  usual?: string,
): Field {
  const find = (wanted?: string) => options.find(({ value }) => value === wanted);
  const { value, detail } = find(values[key]) ?? find(usual) ?? options[0];
  return { kind: 'choice', key, label, options, value, help: detail };
}

const OFF_AND_ON = [
  { value: 'off', label: 'Off' },
  { value: 'on', label: 'On' },
];

export function switchField(values: Values, key: string, label: string, help: string): Field {
  return { kind: 'switch', key, label, help, options: OFF_AND_ON, value: values[key] ?? 'off' };
}

export function textField(values: Values, key: string, label: string, help?: string): Field {
  return { kind: 'text', key, label, help, value: values[key] ?? '' };
}
