import { html, nothing } from 'lit';
import { Lock } from 'lucide';
import { button } from '../../../src/chrome/buttons.ts';
import { choiceField, numberField, typedValues } from '../../../src/chrome/fields.ts';
import { icon } from '../../../src/chrome/icon.ts';
import { startForm } from '../../../src/chrome/screens.ts';
import { PARAMETER_NAMES } from '../rules/limits.ts';
import { LEVELS } from '../rules/levels.ts';
import type { Parameters } from '../rules/types.ts';
import type { BlastKit } from '../types.ts';
import { PICTURES, starRow } from './art.ts';

const LEVELS_PER_ROW = 6;

export function renderStart(kit: BlastKit): unknown {
  const { text, forms, options, director } = kit;
  const { level } = options;
  const stars = text('starsOf', { stars: director.campaign.stars, all: LEVELS.length * 3 });
  const fields = [
    choiceField({
      name: 'scene',
      label: text('title'),
      choices: [
        { value: 'campaign', label: text('campaign'), detail: stars, picture: PICTURES.campaign },
        { value: 'free', label: text('freePlay'), detail: text('freePlayDetail'), picture: PICTURES.free },
      ],
      value: level ? 'campaign' : 'free',
      change: (scene) =>
        forms.submit('deal', () => kit.choose({ level: scene === 'free' ? null : director.campaign.nextLevel })),
    }),
    level ? renderMap(kit) : renderParameters(kit),
    forms.error('deal'),
  ];
  return startForm(level ? text('levelNumber', { level }) : text('start'), fields, (form) =>
    forms.submit('deal', () => {
      const typed = Object.entries(typedValues(form)).filter(
        ([name, value]) => value !== String(options[name as keyof Parameters]),
      );
      if (typed.length > 0) kit.choose(Object.fromEntries(typed), (name) => text(name as keyof Parameters));
      kit.newGame();
    }),
  );
}

function renderParameters({ text, options }: BlastKit): unknown {
  return html`<details>
    <summary>${text('parameters')}</summary>
    <div class="parameters">
      ${PARAMETER_NAMES.map((name) => numberField({ name, label: text(name), value: options[name] }))}
    </div>
  </details>`;
}

/** A trail that winds down the screen. */
function renderMap({ text, options, director }: BlastKit): unknown {
  const { campaign } = director;
  const renderStop = (level: number) => {
    const [best, isOpen] = [campaign.bestOn(level), campaign.isOpen(level) || level === options.level];
    const state = best ? text('bestOf', { count: best.stars, score: best.score }) : text(isOpen ? 'notWon' : 'locked');
    const look = `stop ${best ? 'won' : ''} ${level === options.level ? 'primary' : ''}`;
    const press = () => director.start(level);
    return html`<div>
      ${button(look, isOpen ? level : icon(Lock), { action: `level-${level}`, isDisabled: !isOpen, press }, `${text('levelNumber', { level })}: ${state}`)}
      ${best ? starRow(best.stars) : nothing}
    </div>`;
  };
  const rows = Array.from({ length: LEVELS.length / LEVELS_PER_ROW }, (_, row) =>
    Array.from({ length: LEVELS_PER_ROW }, (_, index) => renderStop(row * LEVELS_PER_ROW + index + 1)),
  );
  return html`<div class="map">${rows.map((stops) => html`<div class="trail">${stops}</div>`)}</div>`;
}
