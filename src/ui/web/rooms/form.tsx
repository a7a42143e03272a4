import { useId, useState } from 'preact/hooks';
import type { Field, Form, Option } from '../../shared/form.ts';
import { useAttempt, useRedraw } from '../hooks.ts';
import { Problem } from '../parts/form.tsx';
import { Select } from '../parts/select.tsx';

/** More options than these are a list that drops down. */
const MOST_ABREAST = 8;

interface Props<Answer> {
  form: Form<Answer>;
  /** Is given the answer on its way. If it throws, the form says why. */
  submitted(answer: Promise<Answer>): unknown;
  changed?(key: string, value: string): void;
}

export function FormView<Answer>({ form, submitted, changed }: Props<Answer>) {
  const { problem, attempt } = useAttempt();
  const [isWaiting, setIsWaiting] = useState(false);
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    if (isWaiting) return;
    setIsWaiting(true);
    await attempt(() => submitted(form.submit()));
    setIsWaiting(false);
  };
  return (
    <form class="room-form" onSubmit={submit}>
      <Fields form={form} changed={changed} />
      <footer>
        <button type="submit" class="button primary" aria-disabled={isWaiting}>
          {isWaiting ? `${form.action}…` : form.action}
        </button>
        <Problem>{isWaiting ? '' : problem}</Problem>
      </footer>
    </form>
  );
}

export function Fields({ form, changed }: Pick<Props<unknown>, 'form' | 'changed'>) {
  const redraw = useRedraw();
  const setter = (key: string) => (value: string) => {
    form.set(key, value);
    changed?.(key, value);
    redraw();
  };
  return (
    <>
      {form.fields.map((field) => (
        <FieldView key={field.key} field={field} set={setter(field.key)} />
      ))}
    </>
  );
}

interface FieldProps {
  field: Field;
  set(value: string): void;
}

function FieldView({ field, set }: FieldProps) {
  const id = useId();
  const { key, label, value, help } = field;
  const control = { id, name: key, 'aria-describedby': `${id}-help` };
  const helpLine = <small id={`${id}-help`}>{help}</small>;
  if (field.kind === 'switch') {
    const toggle = () => set(value === 'on' ? 'off' : 'on');
    return (
      <div class="switch-field">
        <input
          {...control}
          class="switch"
          type="checkbox"
          checked={value === 'on'}
          onChange={toggle}
        />
        <label for={id}>{label}</label>
        {helpLine}
      </div>
    );
  }
  if (field.kind === 'choice' && field.options.length <= MOST_ABREAST) {
    return (
      <fieldset aria-describedby={`${id}-help`}>
        <legend>{label}</legend>
        <Choices field={field} options={field.options} set={set} />
        {helpLine}
      </fieldset>
    );
  }
  return (
    <div>
      <label for={id}>{label}</label>
      {field.kind === 'text' ? (
        <input
          {...control}
          type="text"
          autocomplete="off"
          spellcheck={false}
          value={value}
          onInput={(event) => set(event.currentTarget.value)}
        />
      ) : (
        <Select {...control} options={field.options} value={value} choose={set} />
      )}
      {helpLine}
    </div>
  );
}

function Choices({ field, options, set }: FieldProps & { options: Option[] }) {
  return (
    <div class="chips">
      {options.map(({ value, label }) => (
        <label key={value} class="chip">
          <input
            type="radio"
            name={field.key}
            checked={value === field.value}
            onChange={() => set(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}
