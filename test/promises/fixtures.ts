import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const fixture = (name: string) =>
  fileURLToPath(new URL(`../fixtures/format-1/${name}`, import.meta.url));

export const frozenText = (name: string) => readFileSync(fixture(name), 'utf8');

export const frozenJson = (name: string) => JSON.parse(frozenText(name));
