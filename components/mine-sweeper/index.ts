import { define } from '../../src/element/define.ts';
import { MineSweeper } from './mine-sweeper.ts';

export { MineSweeper };

define('mine-sweeper', MineSweeper);

declare global {
  interface HTMLElementTagNameMap {
    'mine-sweeper': MineSweeper;
  }
}
