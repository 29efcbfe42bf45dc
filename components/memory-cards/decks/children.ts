import { deckProblem, type CardSource } from './read-deck.ts';

function faceOf(element: Element) {
  const image = element.matches('img') ? element : element.querySelector('img');
  return { image: image?.getAttribute('src') ?? undefined, alt: image?.alt, text: element.textContent };
}

/** The deck that an element's children spell out, or `undefined` if they have no cards. Throws a `Problem`. */
export function cardsAmongChildren(host: Element): CardSource[] | undefined {
  const isSlotted = (element: Element) => [...host.children].some((child) => child.slot && child.contains(element));
  const groups = new Map<unknown, Element[]>();
  for (const element of host.querySelectorAll('[data-pair], img:not(:scope [data-pair] img)')) {
    const name = element.getAttribute('data-pair')?.trim() ?? element;
    if (!isSlotted(element)) groups.set(name, [...(groups.get(name) ?? []), element]);
  }
  if (groups.size === 0) return undefined;
  return [...groups].map(([name, elements]) => {
    if (typeof name === 'string' && elements.length !== 2)
      throw deckProblem('lonelyPair', { name, found: elements.length });
    const [face, match] = elements.map(faceOf);
    return { ...face, match };
  });
}
