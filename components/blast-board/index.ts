import { define } from '../../src/element/define.ts';
import { BlastBoard } from './blast-board.ts';

export { BlastBoard };

define('blast-board', BlastBoard);

declare global {
  interface HTMLElementTagNameMap {
    'blast-board': BlastBoard;
  }
}
