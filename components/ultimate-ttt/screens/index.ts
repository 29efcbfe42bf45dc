import { helpSection } from '../../../src/chrome/help.ts';
import type { Screens } from '../../../src/element/definition.ts';
import type { TttKit } from '../types.ts';
import { renderEndActions, renderEnding, renderScoreboard, renderTurn } from './play.ts';
import { renderRecords, renderResults } from './results.ts';
import { renderOptions, renderStart } from './setup.ts';

export function createScreens(kit: TttKit): Screens {
  const { text } = kit;
  return {
    choices: () => renderStart(kit),
    records: () => renderRecords(kit),
    stats: () => renderScoreboard(kit, kit.session.playthrough!.position.deal.mode),
    tools: () => renderTurn(kit),
    ending: () => renderEnding(kit),
    endActions: () => renderEndActions(kit),
    options: () => renderOptions(kit),
    results: () => renderResults(kit),
    help: () => [
      helpSection(text('ultimate'), text('ultimateHelp')),
      helpSection(text('keyboard'), text('keyboardHelp')),
    ],
  };
}
