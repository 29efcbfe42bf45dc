import { html, nothing } from 'lit';
import { ArrowLeftRight, Bomb, Check, Map as MapIcon, Shuffle } from 'lucide';
import { button, iconButton } from '../../../src/chrome/buttons.ts';
import { summary, unrecordedNote } from '../../../src/chrome/figures.ts';
import { icon } from '../../../src/chrome/icon.ts';
import { againButton } from '../../../src/chrome/screens.ts';
import { colorName, describeEnding } from '../narration.ts';
import { countOf, type Booster } from '../round.ts';
import { lessonOf, LEVELS } from '../rules/levels.ts';
import type { BlastKit } from '../types.ts';
import { goalIcon } from './art.ts';

const FEW_MOVES = 3;
const BOOSTER_ICONS = { bomb: Bomb, teleport: ArrowLeftRight };

export function renderStats(kit: BlastKit): unknown {
  const {
    text,
    translator: { number },
  } = kit;
  const { score, deal, movesLeft, shufflesLeft, goals } = kit.session.shown!.position;
  const others = goals.slice(1).map(
    ({ color, need, have }) =>
      html`<span>
        ${goalIcon(color)}<span class="spoken">${color === undefined ? text('crateTile') : colorName(kit, color)}</span>
        ${have >= need ? [icon(Check), html`<span class="spoken">0</span>`] : html`<b>${number(need - have)}</b>`}
      </span>`,
  );
  return html`<div class="hud">
    <div class="count ${movesLeft <= FEW_MOVES ? 'low' : ''}">
      <small>${text('maxMoves')}</small><b>${number(movesLeft)}</b>
    </div>
    <div class="goals">
      <p>
        <span><b>${number(score)}</b><small>/ ${number(deal.target)}</small></span
        >${others}
      </p>
      <progress aria-label=${text('target')} max=${deal.target} value=${Math.min(score, deal.target)}></progress>
    </div>
    <div class="count" title=${text('shuffles')}>
      ${icon(Shuffle)}<span class="spoken">${text('shuffles')}</span><b>${shufflesLeft}</b>
    </div>
  </div>`;
}

export function renderTools({ text, session, director }: BlastKit): unknown {
  const game = session.playthrough!.position;
  const { level } = game.deal;
  const { armed, picked } = director;
  const lesson = level && lessonOf(level);
  const advice = armed
    ? text(picked ? 'pickedPrompt' : `${armed}Prompt`)
    : lesson
      ? text(`${lesson}Lesson`)
      : text('advice');
  const boosterButton = (booster: Booster) => {
    const count = countOf(game, booster);
    const options = {
      action: booster,
      isOn: armed === booster,
      isDisabled: count === 0,
      press: () => director.toggle(booster),
    };
    return button('text-button booster', [icon(BOOSTER_ICONS[booster]), count], options, `${text(booster)}: ${count}`);
  };
  return html`<p class="advice">
      ${level && !armed ? html`<b>${text('levelNumber', { level })}.</b> ` : nothing}${advice}
    </p>
    ${game.deal.bombs ? boosterButton('bomb') : nothing}${game.deal.teleports ? boosterButton('teleport') : nothing}`;
}

export function renderEnding(kit: BlastKit): unknown {
  const { text, translator, director } = kit;
  const playthrough = kit.session.playthrough!;
  const { score, deal, bonus } = playthrough.position;
  const best = deal.level && director.campaign.bestOn(deal.level);
  const figures: [string, string][] = [
    [text('score'), translator.number(score)],
    best ? [text('best'), translator.number(best.score)] : [text('target'), translator.number(deal.target)],
  ];
  const nextStar = playthrough.position.outcome === 'won' && deal.stars?.find((needed) => needed > score);
  if (nextStar) figures[1] = [text('nextStar'), translator.number(nextStar)];
  if (bonus > 0) figures.unshift([text('bonus'), `+${translator.number(bonus)}`]);
  return summary(describeEnding(kit, playthrough.position), figures, unrecordedNote(text, playthrough));
}

export function renderEndActions(kit: BlastKit): unknown {
  const { text, director } = kit;
  const {
    outcome,
    deal: { level },
  } = kit.session.playthrough!.position;
  if (!level) return againButton(text('playAgain'), () => kit.newGame());
  const next = outcome === 'won' ? Math.min(level + 1, LEVELS.length) : level;
  const showMap = () => {
    kit.dealer.goHome();
    kit.choose({ level: next });
  };
  return [
    iconButton(MapIcon, text('map'), { action: 'map', press: showMap }),
    againButton(text(next > level ? 'nextLevel' : 'playAgain'), () => director.start(next)),
  ];
}
