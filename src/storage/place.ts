/** The element's id, or else its order among its kind, preceded by the same for each shadow host above it. */
function describePlace(element: Element): string {
  const root = element.getRootNode() as Document | ShadowRoot;
  const own = element.id ? `#${element.id}` : [...root.querySelectorAll(element.localName)].indexOf(element);
  const above = root instanceof ShadowRoot ? `${describePlace(root.host)}>` : '';
  return `${above}${element.localName}:${own}`;
}

const holders = new Map<string, WeakRef<Element>>();

/** Names where an element stands on its page. No two connected elements get the same name. */
export function claimPlace(element: Element): string {
  let place = describePlace(element);
  // A game put in front of another finds its order taken.
  while (holders.get(place)?.deref()?.isConnected) place += '+';
  holders.set(place, new WeakRef(element));
  return place;
}
