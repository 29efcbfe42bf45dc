import { html, nothing } from 'lit';
import type { Text } from './text.ts';

export interface Column<Row> {
  label: string;
  cell: (row: Row, index: number) => unknown;
  isNumber?: boolean;
}

export function resultsTable<Row>(
  caption: unknown,
  columns: Column<NoInfer<Row>>[],
  rows: Row[],
  classOf?: (row: Row) => string | undefined,
): unknown {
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
          html`<tr class=${classOf?.(row) ?? nothing}>
            ${columns.map((column) => html`<td class=${align(column)}>${column.cell(row, index)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export function playerColumn(text: Text<'player' | 'anonymous'>): Column<{ player?: string }> {
  return { label: text('player'), cell: ({ player }) => player ?? text('anonymous') };
}

export function outcomeColumn(text: Text<'outcome' | 'won' | 'lost'>): Column<{ status: string }> {
  const cell = ({ status }: { status: string }) =>
    html`<span class="outcome ${status}">${text(status === 'won' ? 'won' : 'lost')}</span>`;
  return { label: text('outcome'), cell };
}
