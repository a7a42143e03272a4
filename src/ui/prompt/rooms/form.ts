import type { Field, Form } from '../../shared/form.ts';
import type { Dialogue } from '../dialogue.ts';
import { type Choice, choose } from '../menu.ts';

/**
 * Asks for the text that a form lacks, and then offers each field until the form is submitted.
 * `atOnce` submits it without that offer. Undefined if the player goes back.
 */
export async function fillIn<Answer>(
  dialogue: Dialogue,
  form: Form<Answer>,
  { atOnce = false } = {},
): Promise<{ answer: Answer } | undefined> {
  const submit = () => dialogue.attempt(async () => ({ answer: await form.submit() }));
  dialogue.say(form.help ? `${form.title}. ${form.help}` : form.title);
  for (const field of form.fields) {
    if (field.kind === 'text' && (atOnce || !field.value)) await edit(dialogue, form, field);
  }
  let submitted = atOnce ? await submit() : undefined;
  while (!submitted) {
    const chosen = await choose<Field | 'submit' | 'back'>(dialogue, 'Change, or press Enter', [
      ...form.fields.map((field) => ({ label: field.label, detail: shown(field), value: field })),
      { key: 'y', label: form.action, value: 'submit', aliases: [''] },
      { key: 'b', label: 'Back', value: 'back' },
    ]);
    if (chosen === 'back') return undefined;
    if (chosen === 'submit') submitted = await submit();
    else await edit(dialogue, form, chosen);
  }
  return submitted;
}

function shown(field: Field): string {
  if (field.kind === 'text') return field.value;
  return field.options.find(({ value }) => value === field.value)?.label ?? '';
}

/** Enter keeps the value that it has. */
async function edit(dialogue: Dialogue, form: Form<unknown>, field: Field): Promise<void> {
  const { key, label, value, help } = field;
  if (field.kind === 'text') {
    form.set(key, (await dialogue.ask(value ? `${label} (${value})` : label)) || value);
    return;
  }
  if (field.kind === 'switch' && help) dialogue.say(help);
  const choices = field.options.map(
    (option): Choice<string> => ({ ...option, aliases: option.value === value ? [''] : [] }),
  );
  form.set(key, await choose(dialogue, label, choices));
}
