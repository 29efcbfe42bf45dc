import { define } from '../../src/element/define.ts';
import { BlastBoard } from './blast-board.ts';

export * from './blast-board.ts';

define('blast-board', BlastBoard);

declare global {
  interface HTMLElementTagNameMap {
    'blast-board': BlastBoard;
  }
}
