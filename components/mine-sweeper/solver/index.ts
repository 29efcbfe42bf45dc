import { isOnBoard } from '../../../src/game/cells.ts';
import type { Cell, Work } from '../../../src/game/rules.ts';
import type { MineGame } from '../rules/game.ts';
import { areaOf } from '../rules/region.ts';
import { Face, type Deal, type Region } from '../rules/types.ts';
import { deduce, prove } from './deduce.ts';
import { chooseGuess } from './guess.ts';
import { sortedBy, squaredDistance } from './puzzle.ts';
import { isAtCut, readClues, takeSurvey, viewsAcross, type Survey } from './survey.ts';
import { inSteps, type Task } from './task.ts';

export interface Analysis {
  /** A safe cell if there is one, or else the guess that is likeliest to win. */
  best: Cell;
  /** Exactly 0 for a proven cell, and only then. */
  mineProbability: number;
  /** The position was too large, so only the part near the view was used. A proven cell is safe all the same. */
  isEstimate: boolean;
  /** For a proven cell, a few open numbers that prove it. Empty if that takes the mine count. */
  proof: Cell[];
  /** Gives `undefined` for an open cell, and outside what was analysed. */
  probabilityAt: (row: number, col: number) => number | undefined;
}

/** Analyses the game as the player sees it now, without trusting flags. The game may go on meanwhile. */
export function analyse(game: MineGame, view: Region): Work<Analysis | undefined> {
  return inSteps(analyseFrom(takeSurvey(game, view), view, game));
}

/** Where nothing near the view is left to open, the best cell is sought in the rest of the board, as it is by then. */
function* analyseFrom(survey: Survey, view: Region, game: MineGame): Task<Analysis> {
  const near = yield* analyseSurvey(survey, view);
  if (near.mineProbability < 1 || areaOf(survey.region) === areaOf(game.size)) return near;
  for (const other of viewsAcross(game.size, view)) {
    if (game.outcome === 'won') break;
    const farSurvey = takeSurvey(game, other);
    yield;
    if (!farSurvey.faces.some((face) => face >= Face.hidden)) continue;
    const far = yield* analyseSurvey(farSurvey, other);
    if (far.mineProbability < 1) return { ...far, isEstimate: true, probabilityAt: near.probabilityAt };
  }
  return near;
}

/** A corner is the likeliest to be a zero. Where a zero is certain, an opening a little way in shows more. */
function bestStart({ rows, cols, firstClick, noGuess }: Deal): Cell {
  const inset = (side: number) => (firstClick === 'opening' || noGuess ? Math.min(3, (side - 1) >> 2) : 0);
  return { row: inset(rows), col: inset(cols) };
}

function* analyseSurvey(survey: Survey, view: Region): Task<Analysis> {
  const { region, faces, deal, openedCount } = survey;
  const { top, left, rows, cols } = region;
  const cellAt = (index: number) => ({ row: top + Math.floor(index / cols), col: left + (index % cols) });
  const within = (place: number, length: number) => Math.max(0, Math.min(Math.floor(place), length - 1));
  const nearestTo = ({ row, col }: Cell) => within(row - top, rows) * cols + within(col - left, cols);
  const isIn = (area: Region, { row, col }: Cell) => isOnBoard(area, { row: row - area.top, col: col - area.left });

  const isUndealt = !deal.layout && !deal.firstOpen;
  const middle = { row: view.top + view.rows / 2, col: view.left + view.cols / 2 };
  const focus = nearestTo(isUndealt && isIn(region, bestStart(deal)) ? bestStart(deal) : middle);
  const [clues, readCount] = yield* readClues(survey);
  const given = [...clues];
  // A first open that was undone is still safe.
  if (openedCount === 0 && deal.firstOpen && isIn(region, deal.firstOpen)) {
    const at = nearestTo(deal.firstOpen);
    given.push({ at, cells: [at], mines: 0 });
  }
  const puzzle = { clues: given, cellCount: areaOf(deal) - openedCount, mines: deal.mines };
  const deduction = yield* deduce(region, puzzle, focus);
  const riskOf = isUndealt ? () => 0 : deduction.riskOf;
  const isEstimate = deduction.isPartial || readCount < openedCount;

  const closed = [...faces.keys()].filter((cell) => faces[cell] >= Face.hidden);
  const safe = closed.filter((cell) => riskOf(cell) === 0);
  yield;
  // Unflagged cells come first, then those in view, then those with a simple reason, then the nearest.
  const rankOf = (cell: number) =>
    4 * Number(faces[cell] === Face.flag) +
    2 * Number(!isUndealt && !isIn(view, cellAt(cell))) +
    Number(!deduction.facts.has(cell)) -
    1 / (2 + squaredDistance(region, cell, focus));
  const choices = sortedBy(safe.length > 0 ? safe : closed, rankOf);
  yield;
  const isCut = (cell: number) => isAtCut(region, deal, cell);
  const best = safe.length > 0 ? choices[0] : yield* chooseGuess(region, choices, deduction, !isEstimate, isCut);
  const proof = safe.length > 0 ? yield* prove(region, clues, choices[0]) : [];

  return {
    best: cellAt(best ?? focus),
    mineProbability: best === undefined ? 1 : riskOf(best),
    isEstimate,
    proof: proof.map(({ at }) => cellAt(at)),
    probabilityAt(row, col) {
      const cell = nearestTo({ row, col });
      return isIn(region, { row, col }) && faces[cell] >= Face.hidden ? riskOf(cell) : undefined;
    },
  };
}
