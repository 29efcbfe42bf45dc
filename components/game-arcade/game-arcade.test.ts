import { expect } from '@open-wc/testing';
import { afterTest, container, eventually, find, findAll, mouse, textOf } from '../../src/testing/index.ts';
import '../index.ts';
import { botResults } from '../memory-cards/testing/bots.ts';
import { createBareGame } from './bare-page.ts';
import { TAGS } from './catalogue.ts';
import { GameArcade } from './game-arcade.ts';

customElements.define('game-arcade', GameArcade);

async function visit(hash) {
  location.hash = hash;
  afterTest(() => {
    location.hash = document.documentElement.lang = document.documentElement.style.colorScheme = '';
  });
  const arcade = container('').appendChild(document.createElement('game-arcade'));
  await arcade.updateComplete;
  return arcade;
}

function enter(field, value, type = 'change') {
  Object.assign(field, { value }).dispatchEvent(new Event(type));
}

describe('the arcade', () => {
  it('shows all four games, each of which leads to its own page', async () => {
    const arcade = await visit('#/');
    expect(findAll(arcade, '.card > [inert]').map(({ localName, status }) => `${localName} ${status}`)).to.eql(
      TAGS.map((tag) => `${tag} playing`),
    );
    await mouse.click(find(arcade, '.card[href="#/blast-board"]'));
    await eventually(() => findAll(arcade, '.table blast-board').length === 1);
    expect([location.hash, document.title]).to.eql(['#/blast-board', 'Blast · Parlor Games']);
  });

  it('deals today’s game', async () => {
    const game = find(await visit('#/mine-sweeper/daily'), 'mine-sweeper');
    expect([game.status, game.options.seed]).to.eql(['playing', new Date().toISOString().slice(0, 10)]);
  });

  it('keeps the language and theme, which the games follow', async () => {
    const earlier = await visit('#/');
    enter(find(earlier, '[name=language]'), 'fi');
    enter(find(earlier, '[name=theme]'), 'dark');
    const game = find(await visit('#/memory-cards'), 'memory-cards');
    await game.settled;
    expect([textOf(game, '.title'), getComputedStyle(game).colorScheme]).to.eql(['Muistipeli', 'dark']);
  });

  it('has a results file of games that its bots really played', async () => {
    expect(await (await fetch(new URL('./bot-results.json', import.meta.url))).json()).to.eql(botResults());
  });
});

describe('the studio', () => {
  it('changes the game live, warns of low contrast, and writes code that says the same', async () => {
    const arcade = await visit('#/studio');
    enter(find(arcade, '[name=level]'), 'expert');
    enter(find(arcade, '[name=seed]'), '"><b>');
    enter(find(arcade, '[name="--game-text"]'), '#eeeeee', 'input');
    await eventually(() =>
      textOf(arcade, '[role=status]').startsWith('On a light page: text on surface has a contrast of 1.1'),
    );
    expect(find(arcade, 'mine-sweeper').boardSize.cols).to.equal(30);

    const [page, frame] = findAll(arcade, 'pre').map(({ textContent }) =>
      new DOMParser().parseFromString(textContent, 'text/html'),
    );
    expect(page.querySelector('mine-sweeper').getAttribute('seed')).to.equal('"><b>');
    expect(page.querySelector('style').textContent).to.contain('--game-text: #eeeeee;');
    const bare = createBareGame(new URL(frame.querySelector('iframe').src).searchParams);
    expect([bare.options.level, bare.seed, bare.style.getPropertyValue('--game-text')]).to.eql([
      'expert',
      '"><b>',
      '#eeeeee',
    ]);
  });

  it('warns of a colour that fails only in the scheme that is not on show, unless `theme` rules that out', async () => {
    const arcade = await visit('#/studio');
    enter(find(arcade, '[name="--game-mine"]'), '#000000', 'input');
    await eventually(() => textOf(arcade, '[role=status]').startsWith('On a dark page: mine on cell-open'));
    enter(find(arcade, '.attribute [name=theme]'), 'light');
    await eventually(() => textOf(arcade, '[role=status]') === '');
  });

  it('opens on the game that the player came from, and shows a new deal even after a move', async () => {
    const arcade = await visit('#/memory-cards');
    await mouse.click(find(arcade, '.invitation a'));
    await eventually(() => findAll(arcade, '.result memory-cards')[0]?.cellAt(2, 2)?.state === 'up');
    enter(find(arcade, '.attribute [name=pairs]'), '3');
    await eventually(() => find(arcade, '.result memory-cards').boardSize?.rows === 2);
  });

  it('keeps the opacity of a shadow', async () => {
    const arcade = await visit('#/studio');
    const swatch = find(arcade, '[name="--game-shadow"]');
    await eventually(() => swatch.value !== '#000000');
    enter(swatch, '#112233', 'input');
    await eventually(() => textOf(arcade, 'pre').includes('--game-shadow: #11223338;'));
  });

  it('refuses a value that would swallow the rest of a style sheet', async () => {
    const arcade = await visit('#/studio');
    for (const [token, value] of [
      ['font', '"Comic Sans'],
      ['font', 'serif /*'],
      ['easing', 'cubic-bezier(0, 0, 1, 1'],
    ]) {
      const field = find(arcade, `[name="--game-${token}"]`);
      enter(field, value);
      await arcade.updateComplete;
      expect([field.ariaInvalid, textOf(arcade, 'pre').includes('--game-')], value).to.eql(['true', false]);
    }
  });
});

describe('the bare page', () => {
  it('takes the game’s own attributes and tokens, and nothing else', () => {
    const query =
      'game=memory-cards&pairs=4&no-shuffle&lang=ja&rows=3&onclick=x&style=color:red&--game-accent=red&--game-surface=url(x)&--other=1';
    const game = createBareGame(new URLSearchParams(query));
    expect(game.getAttributeNames()).to.have.members(['pairs', 'no-shuffle', 'lang', 'style', 'id']);
    expect([...game.style]).to.have.members(['--game-accent', 'height']);
    expect(createBareGame(new URLSearchParams('game=script'))).to.equal(undefined);
  });

  it('keeps a frame’s game through new colours, a new order and a tracking parameter, and no other frame’s', async () => {
    const open = (query) => container().appendChild(createBareGame(new URLSearchParams(`game=ultimate-ttt&${query}`)));
    const first = open('autostart&player-x=A');
    first.play({ row: 4, col: 4 });
    await first.settled;
    first.remove();
    expect(open('player-x=A&lang=fi&--game-accent=red&utm_source=mail&autostart').moveCount).to.equal(1);
    expect(open('autostart&player-x=B').moveCount).to.equal(0);
  });
});
