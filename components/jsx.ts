// Types alone, for React 19: `import type {} from 'parlor-games/jsx'`.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { BlastBoard, BlastBoardEventMap } from './blast-board/index.ts';
import type { MemoryCards, MemoryCardsEventMap } from './memory-cards/index.ts';
import type { MineSweeper, MineSweeperEventMap } from './mine-sweeper/index.ts';
import type { UltimateTtt, UltimateTttEventMap } from './ultimate-ttt/index.ts';

type Kebab<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** The properties that a page may set. All but `zoom` are optional or switches, and no figure or method is. */
type Settable<Game> = {
  [Name in Exclude<keyof Game, keyof HTMLElement | 'hasUpdated' | 'isUpdatePending'>]: undefined extends Game[Name]
    ? Name
    : Game[Name] extends boolean
      ? Name
      : Extract<Name, 'zoom'>;
}[Exclude<keyof Game, keyof HTMLElement | 'hasUpdated' | 'isUpdatePending'>];

/** As in HTML, a number may be given as text. */
type Given<Value> = Value | (Value extends number ? `${Value}` : never);

type Props<Game, Events> = DetailedHTMLProps<HTMLAttributes<Game>, Game> & {
  [Name in Settable<Game> as Name | Kebab<Name>]?: Given<Game[Name]>;
} & {
  [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
};

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    interface IntrinsicElements {
      'mine-sweeper': Props<MineSweeper, MineSweeperEventMap>;
      'ultimate-ttt': Props<UltimateTtt, UltimateTttEventMap>;
      'blast-board': Props<BlastBoard, BlastBoardEventMap>;
      'memory-cards': Props<MemoryCards, MemoryCardsEventMap>;
    }
  }
}
