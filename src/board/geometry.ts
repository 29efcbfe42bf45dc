/** In the board's own CSS pixels, from its top left corner, whatever transforms the page applies. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

export const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, value));

export function overlaps({ x, y, width, height }: Box, view: Size): boolean {
  return x + width > 0 && x < view.width && y + height > 0 && y < view.height;
}

/** Puts an absolutely positioned element over a box. A strict CSP refuses `style` attributes, but not this. */
export function place(element: HTMLElement, { x, y, width, height }: Box, unit = 'px'): void {
  Object.assign(element.style, { left: x + unit, top: y + unit, width: width + unit, height: height + unit });
}

export function createPart(className: string, tag = 'div'): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}
