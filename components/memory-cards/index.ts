import { define } from '../../src/element/define.ts';
import { MemoryCards } from './memory-cards.ts';

export { MemoryCards };

define('memory-cards', MemoryCards);

declare global {
  interface HTMLElementTagNameMap {
    'memory-cards': MemoryCards;
  }
}
