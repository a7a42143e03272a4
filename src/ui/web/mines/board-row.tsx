import { Component } from 'preact';

/** All that is drawn of one cell. */
export interface CellLook {
  cell: number;
  style: string;
  text: string;
  name: string;
  /** What a hint calls its number. */
  letter?: string;
  /** A custom property for the stylesheet, such as its chance or its place in the blast. */
  variable?: string;
}

interface Props {
  row: number;
  firstColumn: number;
  looks: CellLook[];
}

export const cellId = (cell: number) => `cell-${cell}`;

/** A row is drawn again only when it looks different, so a move costs a row or two. */
export class BoardRow extends Component<Props> {
  override shouldComponentUpdate({ firstColumn, looks }: Props): boolean {
    const before = this.props;
    if (firstColumn !== before.firstColumn || looks.length !== before.looks.length) return true;
    return looks.some(({ style, name, variable }, index) => {
      const old = before.looks[index];
      return style !== old.style || name !== old.name || variable !== old.variable;
    });
  }

  render({ row, firstColumn, looks }: Props) {
    return (
      <div
        class="board-row"
        role="row"
        aria-rowindex={row + 1}
        style={{ '--row': row, '--first': firstColumn }}
      >
        {looks.map(({ cell, style, text, name, letter, variable }, index) => {
          const column = firstColumn + index;
          return (
            <div
              key={column}
              id={cellId(cell)}
              role="gridcell"
              aria-colindex={column + 1}
              aria-label={name}
              data-letter={letter}
              class={style}
              style={variable}
            >
              {text}
            </div>
          );
        })}
      </div>
    );
  }
}
