import type { BlastBoardMove, GameStatus } from 'parlor-games';
import { replay } from 'parlor-games/blast-board/rules';

const blast = document.createElement('blast-board');
blast.addEventListener('game-end', ({ detail }) => detail.score satisfies number);
blast.addEventListener('game-move', ({ detail }) => detail.move satisfies BlastBoardMove);
blast.addEventListener('click', (event) => event.clientX);
document.addEventListener('game-error', ({ detail }) => detail.message satisfies string);
document.body.append(blast);
blast.status satisfies GameStatus;
replay(blast.save()).score satisfies number;

const mines = document.createElement('mine-sweeper');
// @ts-expect-error Only a blast has a score.
mines.addEventListener('game-end', ({ detail }) => detail.score);
// @ts-expect-error Only the log has this.
mines.play({ action: 'mark', row: 0, col: 0, skipQuestion: true });
// @ts-expect-error An internal option.
mines.options.cellSize;
