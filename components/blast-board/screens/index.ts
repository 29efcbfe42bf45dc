import { helpSection } from '../../../src/chrome/help.ts';
import type { Screens } from '../../../src/element/definition.ts';
import type { BlastKit } from '../types.ts';
import { renderEndActions, renderEnding, renderStats, renderTools } from './play.ts';
import { renderRecords, renderResults } from './results.ts';
import { renderStart } from './start.ts';

export function createScreens(kit: BlastKit): Screens {
  const { text } = kit;
  return {
    choices: () => renderStart(kit),
    records: () => renderRecords(kit),
    stats: () => renderStats(kit),
    tools: () => renderTools(kit),
    ending: () => renderEnding(kit),
    endActions: () => renderEndActions(kit),
    results: () => renderResults(kit),
    help: () => [
      helpSection(text('superTiles'), text('superTilesHelp')),
      helpSection(text('boosters'), text('boostersHelp')),
      helpSection(text('keyboard'), text('keyboardHelp')),
    ],
  };
}
