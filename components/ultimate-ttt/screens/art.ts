import { html } from 'lit';
import type { Mark, Mode } from '../rules/types.ts';

const MARK_PATHS = { x: 'M5 5l14 14M19 5L5 19', o: 'M12 4a8 8 0 1 0 .01 0' };

export function markIcon(mark: Mark): unknown {
  return html`<svg class="icon mark" viewBox="0 0 24 24" role="img" aria-label=${mark.toUpperCase()}>
    <path class=${mark} d=${MARK_PATHS[mark]} />
  </svg>`;
}

export const MODE_PICTURES: Record<Mode, unknown> = {
  ultimate: html`<svg class="mode-picture" viewBox="0 0 48 48" aria-hidden="true">
    <path
      class="ruling"
      d="M7 2v44M12 2v44M21.5 2v44M26.5 2v44M36 2v44M41 2v44M2 7h44M2 12h44M2 21.5h44M2 26.5h44M2 36h44M2 41h44"
    />
    <path class="lattice" d="M2 2h44v44H2zM16.7 2v44M31.3 2v44M2 16.7h44M2 31.3h44" />
    <path class="x" d="M20.5 20.5l7 7M27.5 20.5l-7 7M6 35l7 7M13 35l-7 7" />
    <path class="o" d="M38.7 5.5a3.9 3.9 0 1 0 .01 0" />
  </svg>`,
  classic: html`<svg class="mode-picture" viewBox="0 0 48 48" aria-hidden="true">
    <path class="counters" d="M8 8h0M24 8h0M40 8h0M8 24h0M24 24h0M40 24h0M8 40h0M24 40h0M40 40h0" />
    <path class="x" d="M21 21l6 6M27 21l-6 6M5 5l6 6M11 5l-6 6" />
    <path class="o" d="M40 4.5a3.5 3.5 0 1 0 .01 0M8 36.5a3.5 3.5 0 1 0 .01 0" />
  </svg>`,
};
