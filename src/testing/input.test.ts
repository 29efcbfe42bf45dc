import { expect } from '@open-wc/testing';
import { collect, container, emulate, keyboard, mouse, touch, typesOf } from './index.ts';

describe('the harness', () => {
  const pad = () => container('width: 400px; height: 400px; touch-action: none');

  it('holds several mouse buttons and a modifier key at once', async () => {
    const box = pad();
    await mouse.move(box);
    const events = collect<PointerEvent>(box, 'pointerdown', 'pointermove', 'pointerup');
    await keyboard.holding('Shift', async () => {
      await mouse.down('left');
      await mouse.down('right');
      await mouse.up('left');
      await mouse.up('right');
    });
    expect(events.map(({ buttons }) => buttons)).to.eql([1, 3, 2, 0]);
    expect(events.every(({ isTrusted, shiftKey }) => isTrusted && shiftKey)).to.be.true;
  });

  it('turns the wheel', async () => {
    const box = pad();
    const events = collect<WheelEvent>(box, 'wheel');
    await keyboard.holding('Control', () => mouse.wheel(box, { deltaX: 10, deltaY: -30 }));
    expect(events.map(({ deltaX, deltaY, ctrlKey }) => [deltaX, deltaY, ctrlKey])).to.eql([[10, -30, true]]);
  });

  it('lifts one finger of two', async () => {
    const events = collect<PointerEvent>(pad(), 'pointerdown', 'pointerup', 'pointercancel');
    await touch.down({ x: 100, y: 100 }, 0);
    await touch.down({ x: 200, y: 100 }, 1);
    await touch.up(1);
    await touch.cancel();
    expect(typesOf(events)).to.eql(['pointerdown', 'pointerdown', 'pointerup', 'pointercancel']);
    expect(events[2]).to.include({ pointerType: 'touch', clientX: 200 });
  });

  it('pinches', async () => {
    const events = collect<PointerEvent>(pad(), 'pointerup');
    await touch.pinch({ x: 200, y: 200 }, 40, 160);
    expect(events.map(({ clientX }) => clientX)).to.have.members([120, 280]);
  });

  it('presses keys together', async () => {
    const events = collect<KeyboardEvent>(document, 'keydown');
    await keyboard.press('Control+End', '+');
    expect(events.map(({ key, ctrlKey }) => `${key} ${ctrlKey}`)).to.eql(['Control true', 'End true', '+ false']);
  });

  const QUERIES = [
    '(prefers-color-scheme: dark)',
    '(prefers-reduced-motion)',
    '(forced-colors)',
    '(resolution: 2dppx)',
    '(pointer: coarse)',
  ];
  const matching = () => QUERIES.filter((query) => matchMedia(query).matches);

  it('emulates a device', async () => {
    await emulate({ dark: true, reducedMotion: true, pixelRatio: 2 });
    await emulate({ forcedColors: true, touchScreen: true });
    expect(matching()).to.eql(QUERIES);
  });

  it('starts the next test on a plain desktop again', () => {
    expect(matching()).to.eql([]);
  });
});
