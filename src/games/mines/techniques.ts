import type { Technique } from '../../core/teaching.ts';

/** The easiest first. A number's need is its value, less the mines that are known around it. */
export const TECHNIQUES = [
  {
    id: 'all-mines',
    title: 'All mines',
    summary: 'A number needs as many mines as it has covered neighbours, so they are all mines.',
  },
  {
    id: 'all-safe',
    title: 'All safe',
    summary: 'A number has all its mines already, so its other neighbours are safe.',
  },
  {
    id: '1-1',
    title: '1-1',
    summary:
      "One number's cells lie among another's and they need as many mines, so the other's own cells are safe.",
  },
  {
    id: '1-2',
    title: '1-2',
    summary:
      "A number needs more mines than it can share with its neighbour, so its own cells are mines and the neighbour's are safe.",
  },
  {
    id: '1-2-1',
    title: '1-2-1',
    summary:
      'Beside a straight line of covered cells, those opposite the 1s are mines and the one opposite the 2 is safe.',
  },
  {
    id: '1-2-2-1',
    title: '1-2-2-1',
    summary:
      'Beside a straight line of covered cells, those opposite the 2s are mines and those opposite the 1s are safe.',
  },
  {
    id: 'chain',
    title: 'Chain',
    summary: 'Three or more numbers decide a cell that no two of them do.',
  },
  { id: 'count', title: 'Counting', summary: 'The number of mines that are left decides a cell.' },
] as const satisfies Technique[];

export type MinesTechnique = (typeof TECHNIQUES)[number]['id'];

export function titleOf(technique: MinesTechnique): string {
  return TECHNIQUES.find(({ id }) => id === technique)?.title ?? technique;
}

export function hardestOf(steps: { technique: MinesTechnique }[]): MinesTechnique | undefined {
  return TECHNIQUES.findLast(({ id }) => steps.some(({ technique }) => technique === id))?.id;
}
