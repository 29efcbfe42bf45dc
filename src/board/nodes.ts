// For nodes that are made by hand, since frames never pass through Lit.
import type { Box } from './geometry.ts';

export function createNode(className: string, tag = 'div'): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}

/** Puts an absolutely positioned element over a box. A strict CSP refuses `style` attributes, but not this. */
export function place(element: HTMLElement, { x, y, width, height }: Box, unit = 'px'): void {
  Object.assign(element.style, { left: x + unit, top: y + unit, width: width + unit, height: height + unit });
}
