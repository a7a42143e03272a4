import '../styles/table.css';
import type { ComponentChildren } from 'preact';
import type { Table } from '../../../core/words.ts';

/** A table that is wider than a phone scrolls inside this, by finger or by keyboard. */
export function Scrolling({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what takes the focus
    <section class="scrolling" aria-label={`Table: ${label}`} tabIndex={0}>
      <table class="data">{children}</table>
    </section>
  );
}

export function DataTable({ table: { title, headings, rows, note } }: { table: Table }) {
  return (
    <>
      <Scrolling label={title}>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.join()}>
              {row.map((value, column) => (
                <td key={headings[column]}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Scrolling>
      {note && <small>{note}</small>}
    </>
  );
}
