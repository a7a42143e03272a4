import { capitalized } from '../../../core/words.ts';
import type { FeatureTable } from '../../../games/set/feature-table.ts';

/** A row of the table as text, in parts that a face may colour. */
export interface FeatureLine {
  feature: string;
  known: string;
  /** Empty unless a card is sought. */
  sought: string;
  finding: string;
  isFlaw: boolean;
}

/** A lone row needs no mark to be found. */
const marksFlaws = ({ rows }: FeatureTable) => rows.length > 1 && rows.some(({ isFlaw }) => isFlaw);

/** What a learner is told of the mark, where the table has one. */
export const flawLegend = (table: FeatureTable | undefined) =>
  table && marksFlaws(table) ? '! marks what fails.' : '';

/** For the faces that draw in characters. The parts are padded, so that they line up when joined. */
export function featureLines(table: FeatureTable): FeatureLine[] {
  const { headings, isLastSought } = table;
  const headingRow = headings && { feature: '', values: headings, finding: '', isFlaw: false };
  const rows = headingRow ? [headingRow, ...table.rows] : table.rows;
  const padded = (word: string, column: string[]) =>
    word.padEnd(Math.max(...column.map(({ length }) => length)) + 2);
  const features = rows.map(({ feature }) => feature);
  return rows.map(({ feature, values, finding, isFlaw }) => {
    const known = values.map((value, card) =>
      padded(
        value,
        rows.map((row) => row.values[card]),
      ),
    );
    const sought = isLastSought ? `so ${known.pop()}` : '';
    return {
      feature: padded(capitalized(feature), features),
      known: known.join(''),
      sought,
      finding: isFlaw && marksFlaws(table) ? `${finding} !` : finding,
      isFlaw,
    };
  });
}

export const joined = ({ feature, known, sought, finding }: FeatureLine) =>
  feature + known + sought + finding;
