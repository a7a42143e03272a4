import { fixturesOf } from '../fixtures.ts';

export const { fixture, frozenText, frozenJson, homeWith } = fixturesOf('format-2');
