import { whileConnected } from '../../../src/board/lifetime.ts';
import { Problem } from '../../../src/game/problem.ts';
import type { MemoryKit } from '../types.ts';
import { cardsAmongChildren } from './children.ts';
import type { Deck } from './deck.ts';
import { readDeck } from './read-deck.ts';
import { codeOf, RemoteFile } from './remote-file.ts';

export interface DeckSources {
  cards?: unknown;
  deckSrc?: string | null;
}

/** The page's own deck: from `cards`, or else `deck-src`, or else the element's children. */
export class OwnDeck {
  private readonly file: RemoteFile<Deck>;
  private local: { deck?: Deck; problem?: Problem } = {};
  /** What `local` was read from: the `cards` array, or the element for its children. */
  private source?: unknown;
  private readonly observer = new MutationObserver(() => this.reread());

  constructor(
    private readonly kit: MemoryKit,
    private readonly sources: DeckSources,
  ) {
    this.file = new RemoteFile(
      kit,
      (json, url) => this.read(json, url),
      (problem) => this.report(problem),
    );
    whileConnected(kit.host, () => {
      const changes = { childList: true, characterData: true, attributeFilter: ['src', 'alt', 'data-pair'] };
      this.observer.observe(kit.host, { subtree: true, ...changes });
      if (this.source === kit.host) this.reread();
      return [() => this.observer.disconnect()];
    });
  }

  get deck(): Deck | undefined {
    return this.local.deck ?? this.file.contents;
  }

  get problem(): Problem | undefined {
    return this.local.problem ?? this.file.problem;
  }

  /** The page has given a deck that is still on its way, or cannot be played. */
  get isMissing(): boolean {
    return !this.deck && (!!this.problem || !!this.sources.deckSrc?.trim());
  }

  /** Catches up with the page. It costs little while nothing has changed. */
  refresh(): void {
    const { host } = this.kit;
    const { cards, deckSrc } = this.sources;
    this.file.follow(cards ? undefined : deckSrc);
    const source = cards ?? (deckSrc?.trim() ? undefined : host);
    const haveChildrenChanged = this.observer.takeRecords().length > 0;
    if (source === this.source && !(haveChildrenChanged && source === host)) return;
    this.source = source;
    const before = this.local;
    try {
      const given = source === host ? cardsAmongChildren(host) : source;
      this.local = { deck: given === undefined ? undefined : this.read(given, document.baseURI, before.deck) };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.local = { problem: error };
      if (error.message !== before.problem?.message) this.report(error);
    }
  }

  retry(): void {
    this.source = undefined;
    this.file.forget();
  }

  private reread(): void {
    if (this.source === this.kit.host) this.source = undefined;
    this.kit.host.requestUpdate();
  }

  private read(cards: unknown, baseUrl: string, before?: Deck): Deck {
    const { deck, warning } = readDeck(cards, baseUrl);
    if (warning && deck.id !== before?.id)
      this.kit.notices.report('bad-data', () => this.kit.translator.explain(warning));
    return deck;
  }

  /** The start screen shows it, with a way to try again. During a game it takes a notice. */
  private report(problem: Problem): void {
    const { session, notices, outbox, translator } = this.kit;
    if (session.playthrough?.moves.length) notices.report(codeOf(problem), () => translator.explain(problem));
    else outbox.send('game-error', { code: codeOf(problem), message: translator.explain(problem) });
  }
}
