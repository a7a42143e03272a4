import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freshHome } from '../support/command.ts';

export function fixturesOf(folder: string) {
  const fixture = (name: string) =>
    fileURLToPath(new URL(`../fixtures/${folder}/${name}`, import.meta.url));
  const frozenText = (name: string) => readFileSync(fixture(name), 'utf8');
  const frozenJson = (name: string) => JSON.parse(frozenText(name));

  function homeWith(name: string): string {
    const home = freshHome();
    copyFileSync(fixture(name), join(home, name));
    return home;
  }
  return { fixture, frozenText, frozenJson, homeWith };
}

export const { fixture, frozenText, frozenJson, homeWith } = fixturesOf('format-1');
