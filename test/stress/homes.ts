import { cpSync } from 'node:fs';
import { expect } from 'vitest';
import { freshHome, run } from '../support/command.ts';
import { minesRecord, setRecord } from '../support/records.ts';

export const PAST_GAMES = [
  minesRecord({ id: 'won', deal: 'no-guess' }),
  minesRecord({ id: 'lost', level: 'expert', outcome: 'lost' }),
  setRecord({ id: 'cards', wrongSets: 2 }),
];

export const linesOf = (records: object[]) =>
  records.map((record) => JSON.stringify(record)).join('\n');

/** Runs a command that must succeed without complaint, and gives what it printed. */
export async function outputOf(home: string, args: string[], input?: string): Promise<string> {
  const { code, stdout, stderr } = await run(args, { home, input });
  const problems = stderr.replace(/^deduce: The export leaves out .*\n/, '');
  expect({ code, problems }).toEqual({ code: 0, problems: '' });
  return stdout;
}

export async function homeWith(records: object[]): Promise<string> {
  const home = freshHome();
  await outputOf(home, ['import', '-'], linesOf(records));
  return home;
}

export function copyOf(home: string): string {
  const copy = freshHome();
  cpSync(home, copy, { recursive: true });
  return copy;
}

export function joinAs(name: string, home: string, url: string): Promise<string> {
  return outputOf(home, ['leaderboard', 'join', url, '--name', name]);
}

/** An export checks every record, so this also shows that the whole history is sound. */
export async function recordsIn(home: string) {
  const lines = (await outputOf(home, ['export'])).split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}
