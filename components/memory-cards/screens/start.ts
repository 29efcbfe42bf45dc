import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { Pen } from '../../../src/board/pen.ts';
import { textButton } from '../../../src/chrome/buttons.ts';
import { fieldError } from '../../../src/chrome/fields.ts';
import { startForm, submitButton } from '../../../src/chrome/screens.ts';
import type { Picture } from '../art/sketch.ts';
import { DECK_NAMES, PICTURES, type DeckName } from '../decks/deck.ts';
import type { MemoryKit } from '../types.ts';
import { paintPicture } from '../view/card-art.ts';

const SIZES = [4, 6, 8, 12, 18];
const THUMBNAIL = { x: 0, y: 0, width: 216, height: 216 };

export function renderStart(kit: MemoryKit): unknown {
  const { text, forms, options, director, translator } = kit;
  const { deck, problem, isMissing } = director.ownDeck;
  if (problem) {
    const retry = textButton(text('retry'), { action: 'retry', press: () => director.ownDeck.retry() });
    return html`<form>${fieldError(translator.explain(problem))}${retry}</form>`;
  }
  if (isMissing) return html`<p class="intro" role="status">${text('loading')}</p>`;

  const most = deck?.pairs.length ?? PICTURES[options.deck].length;
  const sizes = [...new Set([...SIZES, options.pairs, most])].filter((size) => size <= most).sort((a, b) => a - b);
  const choices = (values: number[]) => values.map(String).map((value) => ({ value, label: value }));
  const fields = [
    forms.choice('pairs', text('pairs'), choices(sizes)),
    forms.choice('players', text('players'), choices([1, 2])),
  ];
  if (deck) return startForm(text('start'), fields, () => kit.newGame());
  return html`<form>
    ${fields}
    <div class="decks">${DECK_NAMES.map((name) => deckButton(kit, name))}</div>
  </form>`;
}

/** Choosing a deck starts the game. */
function deckButton(kit: MemoryKit, deck: DeckName): unknown {
  const fan = guard([deck], () => [2, 1, 0].map((index) => thumbnail(PICTURES[deck][index])));
  const start = () => {
    if (deck !== kit.options.deck) kit.choose({ deck });
    kit.newGame();
  };
  return submitButton(html`<span class="fan" aria-hidden="true">${fan}</span>${kit.text(deck)}`, start, `deck ${deck}`);
}

function thumbnail(picture: Picture): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: THUMBNAIL.width, height: THUMBNAIL.height });
  paintPicture(new Pen(canvas.getContext('2d')!), picture, THUMBNAIL, 0);
  return canvas;
}
