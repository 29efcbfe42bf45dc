import { define } from '../../src/element/define.ts';
import { MineSweeper } from './mine-sweeper.ts';

export * from './mine-sweeper.ts';

define('mine-sweeper', MineSweeper);

declare global {
  interface HTMLElementTagNameMap {
    'mine-sweeper': MineSweeper;
  }
}
