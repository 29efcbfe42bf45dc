import { attributesOf, createGame, isTag, type Setup, type Tag } from './catalogue.ts';
import { suits } from './tokens.ts';

/** The game alone, filling a frame, for `?game=<tag>`. Of the rest of the query it takes only its own attributes and tokens. */
export function createBareGame(query: URLSearchParams): HTMLElement | undefined {
  const tag = query.get('game');
  if (!isTag(tag)) return undefined;
  const attributes = attributesOf(tag);
  const setup = Object.fromEntries([...query].filter(([name, value]) => attributes.has(name) || suits(name, value)));
  const game = createGame(tag, setup);
  game.style.height = '100dvh';
  // Frames of one page all have this path, so they are told apart by what they ask for.
  game.id = query.toString();
  return game;
}

export function bareUrl(tag: Tag, setup: Setup): string {
  return new URL(`?${new URLSearchParams({ game: tag, ...setup })}`, location.href).href;
}
