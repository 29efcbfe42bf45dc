import { expect } from '@open-wc/testing';
import { Random } from '../src/game/random.ts';
import { watchResources } from '../src/testing/contract/spies.ts';
import { cell, cellsOf, findAll, frames, keyboard, markup, mouse, openPage } from '../src/testing/index.ts';

const ACTIONS = 10_000;
const ACTIONS_PER_VISIT = 1000;
const ATTRIBUTES = {
  theme: ['dark', 'light', 'nonsense'],
  motion: ['reduced', 'full'],
  lang: ['ru', 'ja', 'fi'],
  controls: ['new undo', 'home new undo hint pause options results help'],
  renderer: ['canvas', 'webgl'],
  opponent: ['human', 'easy', 'medium'],
  'flip-delay': ['0', '600000', '-1'],
  level: ['expert', '3', 'nonsense'],
  mode: ['classic', 'ultimate'],
  pairs: ['3', '99'],
};
const TAGS = ['mine-sweeper', 'blast-board', 'ultimate-ttt', 'memory-cards'];
const body = TAGS.flatMap((tag) =>
  [1, 2].map((copy) => markup(tag, { 'storage-key': copy, id: `${tag}-${copy}`, autostart: true, muted: true })),
).join('');

function actionsOn(game, random) {
  const pick = (items) => items[random.below(items.length || 1)];
  const place = () => ({ row: random.below(game.boardSize?.rows ?? 1), col: random.below(game.boardSize?.cols ?? 1) });
  const play = () =>
    game.play({
      action: pick(['open', 'mark', 'chord', 'tap', 'tap', 'bomb']),
      ...(game.legalMoves?.length ? pick(game.legalMoves) : place()),
    });
  const name = pick(Object.keys(ATTRIBUTES));
  return [
    ...Array(30).fill(play),
    () => game.setAttribute(name, pick(ATTRIBUTES[name])),
    () => game.removeAttribute(name),
    () => game.parentElement.insertBefore(game, pick([...game.parentElement.children])),
    () => game.undo(),
    () => game[pick(['pause', 'resume', 'resume'])](),
    () => game.status === 'playing' || game.newGame(),
    () => game.status === 'playing' || game.newGame(),
    () =>
      pick(
        findAll(game, 'button:not([data-control=fullscreen], [data-action*=export], [data-action=open-file])'),
      )?.click(),
    async () => {
      if (random.below(4) > 0) return frames(1);
      const { row, col } = place();
      game.scrollIntoView();
      if (game.cellRect(row, col)) await mouse.click(cell(game, row, col));
      await keyboard.press(pick(['ArrowDown', 'ArrowRight', 'f', 'Escape']));
    },
  ];
}

it(`two of each game on one page survive ${ACTIONS} random actions`, async function () {
  this.timeout(280_000);
  const random = Random.seeded('soak');
  const page = await openPage('all', { body: '' });
  let expected = new Map();
  for (let done = 0; done < ACTIONS; done += ACTIONS_PER_VISIT) {
    const held = watchResources(page.window);
    page.window.document.body.innerHTML = body;
    const games = [...page.window.document.body.children];
    // Before a CPU can reply.
    for (const game of games)
      if (expected.has(game.id)) expect([game.moveCount, cellsOf(game)], game.id).to.eql(expected.get(game.id));

    for (let action = 0; action < ACTIONS_PER_VISIT; action++) {
      const actions = actionsOn(games[random.below(games.length)], random);
      await actions[random.below(actions.length)]();
    }
    const isMidMove = (game) =>
      cellsOf(game)
        .flat()
        .filter((card) => card?.state === 'up').length === 2;
    await Promise.all(games.map((game) => game.settled));
    expected = new Map(
      games
        .filter((game) => game.moveCount > 0 && !isMidMove(game))
        .map((game) => [game.id, [game.moveCount, cellsOf(game)]]),
    );
    page.window.document.body.replaceChildren();
    await frames();
    expect([page.log.faults, held()]).to.eql([[], []]);
    await page.reload();
  }
});
