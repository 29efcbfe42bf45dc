import { expect } from '@open-wc/testing';
import {
  cell,
  emulate,
  eventually,
  find,
  frames,
  mount,
  container,
  need,
  offset,
  touch,
} from '../../../src/testing/index.ts';
import { hasChorded, mountBoard, mountLarge, mountReadyToChord } from '../testing/boards.ts';

async function longPress(game, row, col) {
  const moves = game.moveCount;
  await touch.down(cell(game, row, col));
  await eventually(() => game.moveCount > moves);
  await touch.up();
}

describe('<mine-sweeper> with touch', () => {
  it('opens on a tap, and chords on a number', async () => {
    const game = await mountReadyToChord();
    await touch.tap(cell(game, 5, 5));
    await touch.tap(cell(game, 1, 1));
    expect([game.cellAt(5, 5), hasChorded(game), game.moveCount]).to.eql([1, true, 4]);
  });

  it('marks exactly once on a long press, however long', async () => {
    const game = await mountBoard();
    const started = performance.now();
    await touch.down(cell(game, 0, 0));
    // Well past the browser's own long press, which asks for a context menu.
    await eventually(() => performance.now() - started > 1200);
    await touch.up();
    expect([game.cellAt(0, 0), game.moveCount]).to.eql(['flag', 1]);
  });

  it('swaps tap and long press in flag mode', async () => {
    const game = await mountBoard();
    await touch.tap(find(game, '[data-action=flag-mode]'));
    await eventually(() => find(game, '[data-action=flag-mode]').ariaPressed === 'true');
    await touch.tap(cell(game, 0, 0));
    await longPress(game, 0, 1);
    expect([game.cellAt(0, 0), game.cellAt(0, 1)]).to.eql(['flag', 1]);
  });

  it('comes closer on a tap from too far to aim', async () => {
    await emulate({ touchScreen: true });
    const game = await mountLarge({ motion: 'reduced' });
    game.zoom = 3;
    await touch.tap(cell(game, 50, 50));
    expect([game.moveCount, game.zoom]).to.eql([0, 34]);
  });

  it('forgives a finger that wobbles', async () => {
    const game = await mountBoard();
    await touch.down(cell(game, 0, 1));
    await touch.move(offset(cell(game, 0, 1), 4, 4));
    await touch.up();
    expect(game.cellAt(0, 1)).to.equal(1);
  });

  it('does nothing when the system takes the touch', async () => {
    const game = await mountBoard();
    await touch.down(cell(game, 0, 1));
    await touch.cancel();
    expect(game.moveCount).to.equal(0);
  });

  it('pans on a drag, which cancels the press', async () => {
    const game = await mountLarge({ motion: 'reduced' });
    const from = cell(game, 8, 10);
    await touch.drag(from, offset(from, -150, -90));
    await game.settled;
    expect(cell(game, 8, 10).x).to.be.closeTo(from.x - 150, 1);
    expect(cell(game, 8, 10).y).to.be.closeTo(from.y - 90, 1);
    expect(game.moveCount).to.equal(0);
  });

  it('hands a drag to the page at the edge of the board', async () => {
    await need('touchScrolling');
    const game = await mountLarge({ motion: 'reduced' });
    container('height: 3000px');
    game.scrollToCell(199, 0);
    await game.settled;
    await touch.drag(cell(game, 197, 3), offset(cell(game, 197, 3), 0, -150));
    await eventually(() => scrollY > 0);
  });

  it('zooms about the fingers on a pinch', async () => {
    const game = await mountLarge({ motion: 'reduced' });
    const [centre, zoom] = [cell(game, 5, 8), game.zoom];
    await touch.pinch(centre, 100, 200);
    await game.settled;
    expect(game.zoom).to.be.closeTo(2 * zoom, 1.5);
    expect(cell(game, 5, 8).x).to.be.closeTo(centre.x, 4);
    expect(cell(game, 5, 8).y).to.be.closeTo(centre.y, 4);
    expect(game.moveCount).to.equal(0);
  });

  it('keeps cells large enough for a finger, so Expert pans on a phone and Beginner does not', async () => {
    await emulate({ touchScreen: true });
    const onPhone = (level) => mount('mine-sweeper', { level, autostart: true }, container('width: 320px'));
    const [expert, beginner] = [await onPhone('expert'), await onPhone('beginner')];
    await frames();
    expect(expert.zoom).to.be.at.least(32);
    expect(expert.cellRect(0, 29)).to.equal(null);
    expect(beginner.zoom).to.be.at.least(26);
    expect(beginner.cellRect(8, 8)).not.to.equal(null);
  });
});
