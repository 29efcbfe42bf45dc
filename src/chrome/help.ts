import { html } from 'lit';

/** Under a heading, one line for each gesture or key. `lines` reads `gesture: what it does`, a line each. */
export function helpSection(heading: string, lines: string): unknown {
  const rows = lines.split('\n').map((line) => line.split(/: |：/, 2));
  return html`<h3>${heading}</h3>
    <dl class="gestures">
      ${rows.map(
        ([gesture, effect]) =>
          html`<dt>${gesture}</dt>
            <dd>${effect}</dd>`,
      )}
    </dl>`;
}
