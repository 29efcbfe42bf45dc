import { allCells } from '../../../../src/game/cells.ts';
import { areaOf, wholeOf } from '../../rules/region.ts';
import { deduce } from '../deduce.ts';
import { analyse } from '../index.ts';
import { readClues, takeSurvey } from '../survey.ts';
import { inSteps } from '../task.ts';

export const analyseWhole = (game, view = wholeOf(game.size)) => analyse(game, view).step(Infinity);

export function playFully(game, action, cell) {
  game.play({ action, ...cell });
  while (game.unfinished) game.unfinished.step(Infinity);
}

/** The cells that hints would name one by one, without the cost of a proof for each. */
function* findSafeCells(game) {
  const survey = takeSurvey(game, wholeOf(game.size));
  const [clues] = yield* readClues(survey, game.size);
  const puzzle = { clues, cellCount: areaOf(game.size) - game.openedCount, mines: game.deal.mines };
  const { riskOf } = yield* deduce(game.size, puzzle, 0);
  return [...survey.faces.keys()].filter((cell) => survey.faces[cell] > 8 && riskOf(cell) === 0);
}

/** Plays to the end, and gives the number of guesses. */
export function followHints(game) {
  const cells = allCells(game.size);
  let guesses = 0;
  while (game.outcome === 'playing') {
    const safe = inSteps(findSafeCells(game)).step(Infinity);
    for (const cell of safe) playFully(game, 'open', cells[cell]);
    if (safe.length > 0) continue;
    const { best, mineProbability } = analyseWhole(game);
    if (mineProbability > 0) guesses++;
    playFully(game, 'open', best);
  }
  return guesses;
}
