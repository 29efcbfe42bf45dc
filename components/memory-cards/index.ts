import { define } from '../../src/element/define.ts';
import { MemoryCards } from './memory-cards.ts';

export * from './memory-cards.ts';

define('memory-cards', MemoryCards);

declare global {
  interface HTMLElementTagNameMap {
    'memory-cards': MemoryCards;
  }
}
