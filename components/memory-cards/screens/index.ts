import { helpSection } from '../../../src/chrome/help.ts';
import type { Screens } from '../../../src/element/definition.ts';
import type { MemoryKit } from '../types.ts';
import { renderEndActions, renderEnding, renderFinale, renderStats, renderTools } from './play.ts';
import { renderRecords, renderResults } from './results.ts';
import { renderStart } from './start.ts';

export function createScreens(kit: MemoryKit): Screens {
  const { text } = kit;
  return {
    choices: () => renderStart(kit),
    records: () => renderRecords(kit),
    stats: () => renderStats(kit),
    tools: () => renderTools(kit),
    ending: () => renderEnding(kit),
    endActions: () => renderEndActions(kit),
    finale: () => renderFinale(kit),
    results: () => renderResults(kit),
    help: () => [helpSection(text('rules'), text('rulesHelp')), helpSection(text('keyboard'), text('keyboardHelp'))],
  };
}
