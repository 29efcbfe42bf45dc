import { html, nothing } from 'lit';
import { Trophy } from 'lucide';
import { iconButton, textButton } from '../../../src/chrome/buttons.ts';
import { clockFace, summary, unrecordedNote } from '../../../src/chrome/figures.ts';
import { againButton } from '../../../src/chrome/screens.ts';
import { describeEnding, playerName } from '../narration.ts';
import type { MemoryKit } from '../types.ts';

export function renderStats({ text, session }: MemoryKit): unknown {
  const { moveCount, finders, deal } = session.shown!.position;
  const found = text('pairsFound', { found: finders.size, pairs: deal.pairs });
  return html`<div class="tally">
    <b>${text('moveCount', { count: moveCount })}</b>
    <progress aria-label=${found} max=${deal.pairs} value=${finders.size}></progress>
    <b>${found}</b>
  </div>`;
}

export function renderTools(kit: MemoryKit): unknown {
  const game = kit.session.playthrough!.position;
  if (game.deal.players === 1) return html`<p class="remark">${kit.text('advice')}</p>`;
  return [0, 1].map(
    (player) =>
      html`<p class="player" aria-current=${game.player === player}>
        ${playerName(kit, player)} <b>${game.pairsOf(player)}</b>
      </p>`,
  );
}

export function renderEnding(kit: MemoryKit): unknown {
  const { text } = kit;
  const playthrough = kit.session.playthrough!;
  const game = playthrough.position;
  const figures: [string, string][] =
    game.deal.players === 2
      ? [0, 1].map((player) => [playerName(kit, player), String(game.pairsOf(player))])
      : [
          [text('time'), clockFace(playthrough.clock.read())],
          [text('lapses'), String(game.lapses)],
        ];
  return summary(describeEnding(kit, game), figures, unrecordedNote(text, playthrough));
}

export function renderEndActions(kit: MemoryKit): unknown {
  return [
    iconButton(Trophy, kit.text('results'), { press: () => kit.showDialog('results') }),
    againButton(kit.text('playAgain'), () => kit.newGame()),
  ];
}

export function renderFinale(kit: MemoryKit): [title: string, body: unknown] {
  const { text } = kit;
  const game = kit.session.playthrough!.position;
  const score =
    game.deal.players === 2 ? html`<p class="final-score">${game.pairsOf(0)} : ${game.pairsOf(1)}</p>` : nothing;
  const toResults = textButton(text('seeResults'), {
    action: 'see-results',
    isPrimary: true,
    press: () => kit.showDialog('results'),
  });
  return [
    describeEnding(kit, game),
    html`${score}
      <p>${text('allFound', { count: game.moveCount })}</p>
      ${toResults}`,
  ];
}
