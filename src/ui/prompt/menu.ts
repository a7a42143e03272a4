import { quoted } from '../../core/plain-text.ts';
import type { Dialogue } from './dialogue.ts';

export interface Choice<Value> {
  label: string;
  detail?: string;
  value: Value;
  /** A letter or a number of its own. Left out, it is numbered by its place. */
  key?: string;
  aliases?: string[];
}

/** The last choice of a menu that Enter alone also leaves. */
export const BACK = { key: 'b', label: 'Back', value: undefined, aliases: [''] };

/** Takes a choice by its number, its letter, or the start of its label. */
export async function choose<Value>(
  dialogue: Dialogue,
  question: string,
  choices: Choice<Value>[],
): Promise<Value> {
  const keyOf = (choice: Choice<Value>) => choice.key ?? `${choices.indexOf(choice) + 1}`;
  const numbers = choices.map(keyOf).filter(Number);
  const labelWidth = Math.max(...choices.map(({ label }) => label.length));
  for (const choice of choices) {
    const label = choice.label.padEnd(labelWidth);
    dialogue.say(`${keyOf(choice).padStart(2)}. ${label}  ${choice.detail ?? ''}`.trimEnd());
  }

  for (;;) {
    const answer = (await dialogue.ask(question)).toLowerCase();
    const named = choices.filter(({ label }) => label.toLowerCase().startsWith(answer));
    const chosen = choices.find((choice) =>
      [keyOf(choice), ...(choice.aliases ?? [])].includes(answer),
    );
    if (chosen) return chosen.value;
    if (named.length === 1) return named[0].value;
    const problem = answer ? `${quoted(answer)} is not on the list. ` : '';
    const wanted =
      numbers.length > 0 ? `a number from ${numbers[0]} to ${numbers.at(-1)}` : 'a letter';
    dialogue.say(`${problem}Type ${wanted}, or q to quit.`);
  }
}
