import type { Director } from '../../src/element/definition.ts';
import type { Playthrough } from '../../src/game/playthrough.ts';
import type { Problem } from '../../src/game/problem.ts';
import { BUILT_IN_DECKS, type Deck } from './decks/deck.ts';
import { OwnDeck, type DeckSources } from './decks/own-deck.ts';
import { deckProblem } from './decks/read-deck.ts';
import { codeOf, RemoteFile } from './decks/remote-file.ts';
import { readRivals, type Rival } from './rivals.ts';
import type { Deal } from './rules/types.ts';
import type { MemoryElementTypes, MemoryKit } from './types.ts';

const TURN_BACK = { turnBack: true } as const;

/** What surrounds the cards: the decks, other players' results, and the wait before a miss turns back. */
export class Table implements Director {
  readonly ownDeck: OwnDeck;
  readonly rivals: RemoteFile<Rival[]>;
  /** A game in progress keeps its deck when the page brings another. */
  private readonly decks = new Map(BUILT_IN_DECKS.map((deck) => [deck.id, deck]));
  private wait?: { delay: number; timer: ReturnType<typeof setTimeout> };

  constructor(private readonly kit: MemoryKit) {
    const host = kit.host as typeof kit.host & DeckSources & { resultsSrc?: string | null };
    const report = (problem: Problem) => kit.notices.report(codeOf(problem), () => kit.translator.explain(problem));
    const read = (json: unknown) => {
      const { rivals, warning } = readRivals(json);
      if (warning) report(warning);
      return rivals;
    };
    this.ownDeck = new OwnDeck(kit, host);
    this.rivals = new RemoteFile(kit, read, report);
    host.addController({
      hostUpdate: () => this.rivals.follow(host.resultsSrc),
      hostUpdated: () => this.mindMiss(),
      hostDisconnected: () => this.mindMiss(),
    });
  }

  get pageOptions(): Record<string, unknown> {
    this.ownDeck.refresh();
    const { deck, isMissing } = this.ownDeck;
    if (deck) this.decks.set(deck.id, deck);
    return { ownDeck: deck || isMissing ? { id: deck?.id ?? '', size: deck?.pairs.length ?? 0 } : undefined };
  }

  get canDeal(): boolean {
    return !this.ownDeck.isMissing;
  }

  /** The deck of the game on show. */
  get deck(): Deck | undefined {
    return this.decks.get(this.kit.session.playthrough?.position.deal.deck ?? '');
  }

  nextDeal(): Deal {
    const { deck: name, pairs, players, noShuffle } = this.kit.options;
    const { id, pairs: all } = this.ownDeck.deck ?? this.decks.get(name)!;
    return { deck: id, deckSize: all.length, pairs: Math.min(pairs, all.length), players, isShuffled: !noShuffle };
  }

  admit(playthrough: Playthrough<MemoryElementTypes>, isRestored: boolean): void {
    const { deck, deckSize } = playthrough.position.deal;
    if (this.decks.get(deck)?.pairs.length !== deckSize) throw deckProblem(this.canDeal ? 'otherDeck' : 'deckMissing');
    if (isRestored) playthrough.play(TURN_BACK);
  }

  jumped(): void {
    this.stopWaiting();
  }

  moved(ending?: object): void {
    this.stopWaiting();
    if (ending) this.kit.showDialog('finale');
  }

  private mindMiss(): void {
    const { session, options, host } = this.kit;
    const isDue = session.status === 'playing' && session.playthrough!.position.hasMissed && host.isConnected;
    const delay = isDue ? options.flipDelay : undefined;
    if (delay === this.wait?.delay) return;
    this.stopWaiting();
    if (delay !== undefined) this.wait = { delay, timer: setTimeout(() => session.play(TURN_BACK), delay) };
  }

  private stopWaiting(): void {
    clearTimeout(this.wait?.timer);
    this.wait = undefined;
  }
}
