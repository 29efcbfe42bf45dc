import type { Chore } from '../../../src/element/chores.ts';
import type { ErrorCode } from '../../../src/element/events.ts';
import { Problem, problemsFrom, refuseOversize } from '../../../src/game/problem.ts';
import type { MemoryKit } from '../types.ts';

export const fileProblems = {
  unreachable: '{url} could not be fetched: the network failed, or its server does not allow this page (CORS).',
  badStatus: '{url} could not be fetched: the server answered {status}.',
  webPage: '{url} is a web page, not JSON.',
  notJson: '{url} is not valid JSON: {reason}',
};
const fileProblem = problemsFrom(fileProblems);

export const codeOf = ({ key }: Problem): ErrorCode =>
  key === 'unreachable' || key === 'badStatus' ? 'fetch-failed' : 'bad-data';

async function fetchJson(url: string, signal: AbortSignal): Promise<{ json: unknown; url: string }> {
  const fail = () => Promise.reject(fileProblem('unreachable', { url }));
  const response = await fetch(url, { signal }).catch(fail);
  if (!response.ok) throw fileProblem('badStatus', { url, status: response.status });
  refuseOversize({ length: Number(response.headers.get('content-length')) });
  const text = await response.text().catch(fail);
  refuseOversize(text);
  try {
    // Pictures in a `data:` or `blob:` file have no folder to be relative to.
    return { json: JSON.parse(text), url: /^http/.test(response.url) ? response.url : document.baseURI };
  } catch (error) {
    throw /^\s*</.test(text)
      ? fileProblem('webPage', { url })
      : fileProblem('notJson', { url, reason: (error as Error).message });
  }
}

/** A JSON file that an attribute names. A newer URL overtakes an older one. It is a chore, so `settled` waits for it. */
export class RemoteFile<Contents> {
  contents?: Contents;
  problem?: Problem;
  private url?: string;
  private chore?: Chore<void>;

  /** `read` may throw a `Problem`. */
  constructor(
    private readonly kit: MemoryKit,
    private readonly read: (json: unknown, url: string) => Contents,
    private readonly onProblem: (problem: Problem) => void,
  ) {
    // Removal cancels a fetch, so it must begin again.
    kit.host.addController({ hostDisconnected: () => !this.contents && this.forget() });
  }

  follow(given: string | null | undefined): void {
    const url = String(given ?? '').trim() || undefined;
    if (url === this.url || !this.kit.host.isConnected) return;
    this.forget();
    this.url = url;
    if (url) this.chore = this.kit.chores.start((signal) => this.load(url, signal));
  }

  /** The next `follow` fetches afresh. */
  forget(): void {
    this.chore?.cancel();
    this.url = this.contents = this.problem = undefined;
    this.kit.host.requestUpdate();
  }

  private async load(url: string, signal: AbortSignal): Promise<void> {
    try {
      const file = await fetchJson(url, signal);
      if (!signal.aborted) this.contents = this.read(file.json, file.url);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (!signal.aborted) this.onProblem((this.problem = error));
    }
    this.kit.host.requestUpdate();
  }
}
