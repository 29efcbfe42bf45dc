import { waitUntil } from '@open-wc/testing';

/** Lets the browser render, and so deliver what its observers have seen. */
export async function frames(count = 2): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

/** Lets the messages that are on their way arrive. In WebKit that can take longer than frames do. */
export async function messages(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  await new Promise((resolve) => (port1.onmessage = resolve));
  port1.close();
}

/** For what the element does unasked, where reading `settled` would prompt it. */
export function eventually(isTrue: () => unknown, what = String(isTrue)): Promise<void> {
  return waitUntil(isTrue, `Waited in vain for: ${what}`, { interval: 10, timeout: 5000 });
}
