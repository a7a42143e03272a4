import { keepSound } from '../../../core/schema.ts';
import { summarySchema } from '../../../games/summary-schema.ts';
import { attemptSchema, breakdownSchema, ownDrillSchema } from '../../../history/learning.ts';
import { savedGameSchema } from '../../../history/save-schema.ts';

// Each leaves out the rows that are spoiled, so that one of them hides no other.

export const checkedSaves = (rows: unknown[]) => keepSound(savedGameSchema, rows);

export const checkedSummaries = (rows: unknown[]) => keepSound(summarySchema, rows);

export const checkedAttempts = (rows: unknown[]) => keepSound(attemptSchema, rows);

export const checkedDrills = (rows: unknown[]) => keepSound(ownDrillSchema, rows);

export const checkedBreakdowns = (rows: unknown[]) => keepSound(breakdownSchema, rows);
