import { tokens } from 'virtual:reference';
import type { Tag } from './catalogue.ts';
import { colorOf, findShortfalls, schemeOf, type Scheme, type Shortfall } from './contrast.ts';
import { applySetup, createGame, type Setup } from './setup.ts';
import { isColor, shortName } from './tokens.ts';

/** What the preview's colours resolve to. */
export interface Reading {
  scheme: Scheme;
  colors: Setup;
  shortfalls: Shortfall[];
}

const hexOf = (bytes: number[]) =>
  `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`.replace(/ff$/, '');

/** The studio's live game. */
export class Preview {
  private game?: HTMLElementTagNameMap[Tag];
  private madeFrom = '';

  /** New attributes make a new game, since one under way would keep its deal. */
  show(tag: Tag, attributes: Setup, tokens: Setup): HTMLElement {
    const [setup, madeFrom] = [{ ...attributes, ...tokens, 'no-storage': '' }, JSON.stringify([tag, attributes])];
    if (this.game && madeFrom === this.madeFrom) applySetup(this.game, setup);
    else this.game = createOpened(tag, setup);
    this.madeFrom = madeFrom;
    return this.game;
  }

  /** `undefined` while it is not on show. */
  async read(): Promise<Reading | undefined> {
    const { game } = this;
    if (game?.isConnected) await game.updateComplete;
    const frame = game?.shadowRoot?.querySelector<HTMLElement>('[part=frame]');
    if (!game || !frame?.isConnected) return undefined;
    const names = tokens.map(({ name }) => name).filter(isColor);
    const { theme } = game.options;
    return {
      scheme: schemeOf(frame),
      colors: Object.fromEntries(names.map((name) => [name, hexOf(colorOf(frame, shortName(name)))])),
      shortfalls: findShortfalls(frame, theme === 'light' || theme === 'dark' ? [theme] : undefined),
    };
  }
}

/** A first move in the middle shows more of the colours. Blast, which shows them all, takes it for no move. */
function createOpened(tag: Tag, setup: Setup): HTMLElementTagNameMap[Tag] {
  const game = createGame(tag, setup);
  const open = () => {
    const { rows, cols } = game.boardSize!;
    game.play({ action: 'open', row: rows >> 1, col: cols >> 1 } as never);
  };
  (game as HTMLElement).addEventListener('game-start', open, { once: true });
  return game;
}
