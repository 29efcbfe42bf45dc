import { expect } from '@open-wc/testing';
import { find, findAll, keyboard, mount, press, textOf } from '../../../src/testing/index.ts';
import { minesOf, open, openUntilOver } from '../testing/boards.ts';

async function fill(game, fields) {
  for (const [name, text] of Object.entries(fields)) {
    find(game, `input[name=${name}]`).focus();
    await keyboard.press('Control+a');
    await keyboard.type(text);
  }
}

async function signUp(game, nickname) {
  await press(game, '[data-control=results]');
  await fill(game, { nickname });
  await press(game, '[data-action=create]');
  await press(game, '[data-action=close]');
}

const rowsOf = (table) => [...table.tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent));

function storeResult(index, fields) {
  const result = { rows: 9, cols: 9, mines: 10, bbbv: 20, moveCount: 9, status: 'won', endedAt: index, ...fields };
  localStorage.setItem(`parlor-games/result/mine-sweeper/${index}`, JSON.stringify(result));
}

describe('<mine-sweeper> screens', () => {
  it('starts the chosen level, over the attributes, which it leaves alone', async () => {
    const game = await mount('mine-sweeper', { rows: 5, cols: 5, mines: 3 });
    await press(game, '[name=level][value=expert]');
    await press(game, '[type=submit]');
    expect(game.boardSize).to.eql({ rows: 16, cols: 30 });
    expect(game.getAttribute('rows')).to.equal('5');
  });

  it('explains a bad custom board, keeps what was typed, and starts a good one on Enter', async () => {
    const game = await mount('mine-sweeper');
    await press(game, '[name=level][value=""]');
    await fill(game, { rows: '4', cols: '1,000', mines: '4000' });
    await press(game, '[type=submit]');
    expect(textOf(game, '.field-error')).to.contain('2 to 3,999');
    expect([game.status, find(game, '[name=cols]').value]).to.eql(['idle', '1,000']);
    await fill(game, { mines: '400' });
    await keyboard.press('Enter');
    expect([game.boardSize, game.options.mines]).to.eql([{ rows: 4, cols: 1000 }, 400]);
  });

  it('keeps named presets for a signed-in player alone', async () => {
    const game = await mount('mine-sweeper');
    await press(game, '[name=level][value=""]');
    expect(findAll(game, '[name=preset]')).to.eql([]);
    await signUp(game, 'one');
    await fill(game, { rows: '12', cols: '13', mines: '14', preset: '<b>Mine</b>' });
    await press(game, '[data-action=keep-preset]');
    await fill(game, { rows: '20' });
    await press(game, '[data-action=preset]');
    expect([textOf(game, '.presets'), find(game, '[name=rows]').value]).to.eql(['<b>Mine</b>', '12']);

    await press(game, '[data-control=results]');
    await press(game, '[data-action=sign-out]');
    await press(game, '[data-action=close]');
    await signUp(game, 'two');
    expect(findAll(game, '.presets')).to.eql([]);
  });

  it('records a win under the profile, and nothing for a game that was abandoned', async () => {
    const mines = await minesOf({ seed: 'record' });
    const game = await mount('mine-sweeper', { seed: 'record' });
    await signUp(game, 'one');
    game.newGame();
    openUntilOver(game, { mines });
    game.seed = 'other';
    game.newGame();
    open(game, 4, 4);
    await game.settled;
    await press(game, '[data-control=home]');
    await press(game, '[data-control=results]');
    const [board, history] = findAll(game, 'dialog table');
    expect(board.caption.textContent).to.contain('9×9 · 10 mines · 12.3%');
    expect(rowsOf(board).map((row) => row.slice(0, 2))).to.eql([['one', 'Won']]);
    expect(history.caption.textContent).to.contain('1 won of 1 game');
  });

  it('lists ten for each board: wins by time, then losses by date, with custom boards apart', async () => {
    for (let index = 0; index < 8; index++) storeResult(index, { timeMs: 10000 - index * 1000 });
    for (let index = 8; index < 12; index++) storeResult(index, { status: 'lost', timeMs: index });
    storeResult(12, { mines: 11, timeMs: 4000 });
    const game = await mount('mine-sweeper');
    await press(game, '[data-control=results]');
    const [standard, custom] = findAll(game, 'dialog table').map(rowsOf);
    expect(standard.map((row) => parseFloat(row[2]))).to.eql([3, 4, 5, 6, 7, 8, 9, 10, 0.011, 0.01]);
    expect(custom).to.eql([['Anonymous', 'Won', '4.000 s', '5.00']]);
    expect(textOf(game, 'dialog h3')).to.equal('Standard boards Custom boards');
  });

  it('applies an input switch from the options at once', async () => {
    const game = await mount('mine-sweeper', { autostart: true });
    game.play({ action: 'mark', row: 0, col: 0 });
    await press(game, '[data-control=options]');
    await press(game, '[name=noQuestionMarks]');
    game.play({ action: 'mark', row: 0, col: 0 });
    expect(game.cellAt(0, 0)).to.equal('hidden');
  });
});
