import { html } from 'lit';
import { textButton } from '../../../src/chrome/buttons.ts';
import { summary } from '../../../src/chrome/figures.ts';
import { againButton } from '../../../src/chrome/screens.ts';
import { describeChoice, describeOutlook, describeStanding, nameOf } from '../narration.ts';
import type { Mark, Mode } from '../rules/types.ts';
import type { TttKit } from '../types.ts';
import { markIcon } from './art.ts';

export function renderScoreboard(kit: TttKit, mode: Mode): unknown {
  const score = kit.director.shelf.read(mode);
  const game = kit.session.shown?.position;
  const side = (mark: Mark) =>
    html`<div class="side ${mark}" aria-current=${game?.outcome === 'playing' && game.turn === mark}>
      ${markIcon(mark)}<span>${nameOf(kit, mark)}</span><b>${score[mark]}</b>
    </div>`;
  return html`<div class="scoreboard">
    ${side('x')}
    <div class="draws"><small>${kit.text('draws')}</small><b>${score.draws}</b></div>
    ${side('o')}
  </div>`;
}

function resetButton({ text, director, session }: TttKit): unknown {
  return textButton(text('reset'), {
    action: 'reset',
    press: () => director.reset(session.playthrough!.position.deal.mode),
  });
}

export function renderTurn(kit: TttKit): unknown {
  const game = kit.session.playthrough!.position;
  const { advice } = kit.director;
  return html`<p class="turn">
      ${markIcon(game.turn)}
      <span
        ><b>${describeStanding(kit, game)}</b
        ><small>${advice ? describeOutlook(kit, advice) : describeChoice(kit, game)}</small></span
      >
    </p>
    ${resetButton(kit)}`;
}

export function renderEnding(kit: TttKit): unknown {
  return summary(describeStanding(kit, kit.session.playthrough!.position), []);
}

export function renderEndActions(kit: TttKit): unknown {
  return [resetButton(kit), againButton(kit.text('continue'), () => kit.newGame())];
}
