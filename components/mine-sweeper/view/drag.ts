import { listen, type Release } from '../../../src/board/lifetime.ts';

/** From 0 to 1 across and down an element, whatever transforms the page applies. */
export type Shares = [across: number, down: number];

/** Follows drags that begin on `element`, which has the class `dragged` meanwhile. */
export function followDrags(element: HTMLElement, onDrag: (at: Shares, isStart: boolean) => void): Release[] {
  const report = ({ clientX, clientY, type }: PointerEvent) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    onDrag([(clientX - left) / width, (clientY - top) / height], type === 'pointerdown');
  };
  return [
    listen(element, 'pointerdown', (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      element.setPointerCapture(event.pointerId);
      element.classList.add('dragged');
      report(event);
    }),
    listen(element, 'pointermove', (event) => element.hasPointerCapture(event.pointerId) && report(event)),
    listen(element, 'lostpointercapture', () => element.classList.remove('dragged')),
  ];
}
