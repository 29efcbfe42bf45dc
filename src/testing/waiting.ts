import { waitUntil } from '@open-wc/testing';

/** Lets the browser render, and so deliver what its observers have seen. */
export async function frames(count = 2): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

/** For what the element does unasked, where reading `settled` would prompt it. */
export function eventually(isTrue: () => unknown, what = String(isTrue)): Promise<void> {
  return waitUntil(isTrue, `Waited in vain for: ${what}`, { interval: 10, timeout: 5000 });
}
