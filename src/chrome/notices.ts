import { html, nothing } from 'lit';
import { TriangleAlert, X } from 'lucide';
import { iconButton } from './buttons.ts';
import { icon } from './icon.ts';
import type { Text } from './text.ts';

export interface Notice {
  text: string;
  dismiss?: () => void;
}

export function renderNotices(text: Text<'close'>, notices: Notice[]): unknown {
  return html`<div class="notices" role="alert">
    ${notices.map(
      (notice) =>
        html`<div class="notice">
          ${icon(TriangleAlert)}
          <p>${notice.text}</p>
          ${notice.dismiss ? iconButton(X, text('close'), { action: 'dismiss', press: notice.dismiss }) : nothing}
        </div>`,
    )}
  </div>`;
}
