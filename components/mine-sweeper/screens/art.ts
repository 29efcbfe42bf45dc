import { html, svg } from 'lit';

/** All four moods are drawn, and the stylesheet shows one: a press must not wait for a render. */
export const SMILEY = html`<svg viewBox="0 0 40 40" aria-hidden="true">
  <circle class="head" cx="20" cy="20" r="18" />
  <path class="shine" d="M8.5 12.5a14 14 0 0 1 9-6.3" />
  <path class="calm" d="M14.5 15v2.5M25.5 15v2.5M12.5 24q7.5 8 15 0" />
  <g class="tense">
    <path d="M14.5 16v2M25.5 16v2M11.5 12.5l4-1.5M28.5 12.5l-4-1.5" />
    <ellipse cx="20" cy="27" rx="2.8" ry="3.3" />
  </g>
  <g class="proud">
    <path class="solid" d="M8 14.5h10v2a4.7 4.7 0 0 1-10 0zM22 14.5h10v2a4.7 4.7 0 0 1-10 0z" />
    <path d="M18 15h4M13.5 26.5q7.5 5 14-1.5" />
  </g>
  <path class="dazed" d="M12 14l5 5M17 14l-5 5M23 14l5 5M28 14l-5 5M14 28.5q6-6 12 0" />
</svg>`;

/** A little board for a level's card. `#` is a closed cell, `.` an open one and `F` a flag. */
export function boardPicture(pattern: string): unknown {
  const rows = pattern.split(' ');
  const tiles = (kind: string) =>
    rows.flatMap((row, y) => [...row].map((cell, x) => (cell === kind ? `M${x + 0.25} ${y + 0.25}h.5v.5h-.5z` : '')));
  const layer = (name: string, kind: string) => svg`<path class=${name} d=${tiles(kind).join('')} />`;
  return html`<svg class="board-picture" viewBox="0 0 ${rows[0].length} ${rows.length}" aria-hidden="true">
    ${layer('closed', '#')}${layer('open', '.')}${layer('flagged', 'F')}
  </svg>`;
}
