import { helpSection } from '../../../src/chrome/help.ts';
import { Ticker } from '../../../src/chrome/ticker.ts';
import type { Screens } from '../../../src/element/definition.ts';
import type { MineKit } from '../types.ts';
import { renderFiles, renderViewer } from './files.ts';
import { renderOptions } from './options.ts';
import { renderEndActions, renderEnding, renderStats, renderTools } from './play.ts';
import { renderRecords, renderResults } from './results.ts';
import { StartScreen } from './start.ts';

export function createScreens(kit: MineKit): Screens {
  const { text } = kit;
  const start = new StartScreen(kit);
  new Ticker(kit.host, () => kit.session.playthrough?.clock);
  return {
    choices: () => [start.render(), renderFiles(kit)],
    records: () => renderRecords(kit),
    stats: () => renderStats(kit),
    tools: () => renderTools(kit),
    footer: () => renderViewer(kit),
    ending: () => renderEnding(kit),
    endActions: () => renderEndActions(kit),
    options: () => [renderFiles(kit), renderOptions(kit)],
    results: () => renderResults(kit),
    help: () => [
      helpSection(text('mouse'), text('mouseHelp')),
      helpSection(text('touch'), text('touchHelp')),
      helpSection(text('keyboard'), text('keyboardHelp')),
      helpSection(text('figures'), text('figuresHelp')),
    ],
  };
}
