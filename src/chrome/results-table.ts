import { html, nothing } from 'lit';

export interface Column<Row> {
  label: string;
  cell: (row: Row, index: number) => unknown;
  isNumber?: boolean;
}

export function resultsTable<Row>(caption: unknown, columns: Column<Row>[], rows: Row[]): unknown {
  const align = ({ isNumber }: Column<Row>) => (isNumber ? 'number' : nothing);
  return html`<table>
    <caption>
      ${caption}
    </caption>
    <thead>
      <tr>
        ${columns.map((column) => html`<th scope="col" class=${align(column)}>${column.label}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (row, index) =>
          html`<tr>
            ${columns.map((column) => html`<td class=${align(column)}>${column.cell(row, index)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
