import { capitalized } from '../../../core/words.ts';
import type { FeatureTable } from '../../../games/set/feature-table.ts';

/** The whole message is for a screen reader, since only the caption has room beside the table. */
export function FeatureMessage({ message, table }: { message: string; table: FeatureTable }) {
  return (
    <div class="feature-message">
      <p class="unseen">{message}</p>
      <p aria-hidden="true">{table.caption}</p>
      <Features table={table} />
    </div>
  );
}

export function Features({ table: { headings, rows, isLastSought } }: { table: FeatureTable }) {
  return (
    <table class="features" aria-label="Feature by feature">
      {headings && (
        <thead>
          <tr>
            <td />
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ feature, values, finding, isFlaw }) => (
          <tr key={feature} class={isFlaw ? 'flaw' : ''}>
            <th scope="row">{capitalized(feature)}</th>
            {values.map((value, index) =>
              isLastSought && index === values.length - 1 ? (
                <td key={index} class="sought">
                  so {value}
                </td>
              ) : (
                <td key={index}>{value}</td>
              ),
            )}
            <td class="finding">{finding}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
