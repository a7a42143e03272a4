import { keepSound } from '../../../core/schema.ts';
import { summarySchema } from '../../../games/summary-schema.ts';
import { attemptSchema, breakdownSchema, ownDrillSchema } from '../../../history/learning.ts';
import { savedGameSchema } from '../../../history/save-schema.ts';

export const soundSaves = (rows: { saved: unknown }[]) =>
  keepSound(
    savedGameSchema,
    rows.map(({ saved }) => saved),
  );

export const soundSummaries = (rows: { summary: unknown }[]) =>
  keepSound(
    summarySchema,
    rows.map(({ summary }) => summary),
  );

export const soundAttempts = (rows: unknown[]) => keepSound(attemptSchema, rows);

export const soundDrills = (rows: unknown[]) => keepSound(ownDrillSchema, rows);

export const soundBreakdowns = (rows: unknown[]) => keepSound(breakdownSchema, rows);
