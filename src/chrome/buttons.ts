import { html, nothing } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from './icon.ts';

export interface ButtonOptions {
  action?: string;
  control?: string;
  press: (event: MouseEvent) => void;
  isDisabled?: boolean;
  /** Makes it a toggle. */
  isOn?: boolean;
  isPrimary?: boolean;
}

export function iconButton(shape: IconNode, label: string, options: ButtonOptions): unknown {
  return button('icon-button', icon(shape), options, label);
}

export function textButton(content: unknown, options: ButtonOptions): unknown {
  return button('text-button', content, options);
}

/** A disabled button stays focusable, so that the keyboard keeps its place when it runs out of moves to undo. */
export function button(className: string, content: unknown, options: ButtonOptions, label?: string): unknown {
  const { action, control, press, isDisabled, isOn, isPrimary } = options;
  return html`<button
    type="button"
    part="button"
    class="${className} ${isPrimary ? 'primary' : ''}"
    data-action=${action ?? nothing}
    data-control=${control ?? nothing}
    title=${label ?? nothing}
    aria-label=${label ?? nothing}
    aria-pressed=${isOn ?? nothing}
    aria-disabled=${isDisabled || nothing}
    @click=${isDisabled ? nothing : press}
  >
    ${content}
  </button>`;
}
