import { isSameCell } from '../../src/game/cells.ts';
import type { Cell } from '../../src/game/rules.ts';
import { isCpu, NAME_OPTIONS } from './options.ts';
import { boardOf, type TttGame } from './rules/game.ts';
import type { Effect, Mark } from './rules/types.ts';
import type { Answer } from './solver/index.ts';
import type { TttKit } from './types.ts';

/** An outlook this near to even is called level. */
const LEVEL_MARGIN = 0.07;

/** Whoever is signed in takes the first side that is not the CPU's. */
export function defaultName({ options, text, store }: TttKit, mark: Mark): string {
  if (isCpu(options, mark)) return text('cpuName', { level: text(options.opponent) });
  return ((mark === 'x' || isCpu(options, 'x')) && store.profiles.current) || text(NAME_OPTIONS[mark]);
}

export function nameOf(kit: TttKit, mark: Mark): string {
  return (!isCpu(kit.options, mark) && kit.options[NAME_OPTIONS[mark]]) || defaultName(kit, mark);
}

const boardName = ({ text }: TttKit, { row, col }: Cell) => text('boardNames').split('\n')[row * 3 + col];

const cellLabel = ({ text }: TttKit, state: string, { row, col }: Cell) =>
  text('cellLabel', { state, row: row + 1, col: col + 1 });

export function describeStanding(kit: TttKit, { outcome, winner, turn }: TttGame): string {
  if (outcome !== 'playing') return winner ? kit.text('wins', { name: nameOf(kit, winner) }) : kit.text('draw');
  return kit.text(isCpu(kit.options, turn) ? 'thinking' : 'toPlay', { name: nameOf(kit, turn) });
}

export function describeCell(kit: TttKit, game: TttGame, cell: Cell): string {
  const { text } = kit;
  const isLegal = game.isLegal(cell);
  const parts = [
    cellLabel(kit, game.cellAt(cell.row, cell.col)?.toUpperCase() ?? text(isLegal ? 'free' : 'barred'), cell),
  ];
  if (isSameCell(cell, kit.director.advice?.move)) parts.push(text('hint'));
  if (game.deal.mode === 'ultimate') {
    const [winner, next] = [game.boardWinner(boardOf(cell)), isLegal ? game.boardsAfter(cell) : []];
    if (winner) parts.push(text('boardWon', { mark: winner.toUpperCase(), board: boardName(kit, boardOf(cell)) }));
    if (next.length > 0)
      parts.push(next.length > 1 ? text('sendsAnywhere') : text('sendsTo', { board: boardName(kit, next[0]) }));
  }
  return parts.join('. ');
}

/** Where the next move may go, in ultimate. */
export function describeChoice(kit: TttKit, { deal, outcome, openBoards }: TttGame): string {
  if (deal.mode === 'classic' || outcome !== 'playing') return '';
  return openBoards.length > 1 ? kit.text('anyBoard') : kit.text('inBoard', { board: boardName(kit, openBoards[0]) });
}

export function describeOutlook(kit: TttKit, { outlook, isProven }: Answer): string {
  if (Math.abs(outlook - 0.5) < LEVEL_MARGIN) return kit.text(isProven ? 'provenDraw' : 'level');
  return kit.text(isProven ? 'provenWin' : 'better', { name: nameOf(kit, outlook > 0.5 ? 'x' : 'o') });
}

export function describeAdvice(kit: TttKit, answer: Answer): string {
  return `${cellLabel(kit, kit.text('hint'), answer.move)}. ${describeOutlook(kit, answer)}`;
}

export function narrate(kit: TttKit, effects: Effect[], game: TttGame): string {
  const describe = (effect: Effect) => {
    if (effect.kind === 'placed') return cellLabel(kit, effect.mark.toUpperCase(), effect.cell);
    const board = boardName(kit, effect.board);
    return effect.winner
      ? kit.text('boardWon', { mark: effect.winner.toUpperCase(), board })
      : kit.text('boardFull', { board });
  };
  return [...effects.map(describe), describeStanding(kit, game), describeChoice(kit, game)].filter(Boolean).join('. ');
}
