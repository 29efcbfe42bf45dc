import { expect } from '@open-wc/testing';
import { cellsOf, find, openPage, press, textOf } from '../src/testing/index.ts';
import format1 from './stored-format-1.json';

// A fixture is everything that a release wrote, with the page that wrote it. It is never made again.
describe('what players stored in format 1', () => {
  function open() {
    Object.assign(localStorage, format1.storage);
    return openPage('all', { name: 'format-1.html', body: format1.body });
  }

  it('opens every game as it was left, and writes nothing', async () => {
    const page = await open();
    const games = [...page.window.document.body.children];
    await Promise.all(games.map((game) => game.settled));
    const boardOf = (game) => cellsOf(game).map((row) => JSON.stringify(row).replaceAll('"', ''));
    expect(games.map((game) => ({ status: game.status, moveCount: game.moveCount, board: boardOf(game) }))).to.eql(
      format1.games,
    );
    expect([page.log.events, { ...localStorage }]).to.eql([[], format1.storage]);
  });

  it('keeps options, profiles, presets, results, scores, waiting boards and progress', async () => {
    const { document } = (await open()).window;
    const [mines, ttt, blast, memory] = ['mine-sweeper', 'ultimate-ttt', 'blast-board', 'memory-cards'].map((tag) =>
      document.querySelector(tag),
    );
    await press(mines, '[data-control=home]');
    expect([mines.options.theme, mines.options.rows, textOf(mines, '.presets')]).to.eql(['dark', 12, 'Wide']);
    expect(textOf(mines, 'td')).to.match(/^Tester Lost/);

    await press(ttt, '[data-control=options]', '[name=mode][value=classic]');
    expect([textOf(ttt, '.side span, .side b'), ttt.cellAt(1, 1)]).to.eql(['Tester 1 Noughts 0', 'x']);

    await press(blast, '[data-control=home]', '[data-control=results]');
    expect(find(blast, '[data-action=level-1]').ariaLabel).to.match(/star/);
    expect(textOf(blast, 'dialog td')).to.match(/^Tester/);

    await press(memory, '[data-control=results]');
    expect(textOf(memory, 'dialog td')).to.equal('1 Tester 3 moves');
  });
});
