import { define } from '../../src/element/define.ts';
import { UltimateTtt } from './ultimate-ttt.ts';

export * from './ultimate-ttt.ts';

define('ultimate-ttt', UltimateTtt);

declare global {
  interface HTMLElementTagNameMap {
    'ultimate-ttt': UltimateTtt;
  }
}
