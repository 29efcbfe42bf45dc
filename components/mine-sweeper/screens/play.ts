import { html, nothing } from 'lit';
import { Flag, Percent, Play, Timer, ZoomIn, ZoomOut } from 'lucide';
import { button, iconButton } from '../../../src/chrome/buttons.ts';
import { clockFace, stat, summary, unrecordedNote } from '../../../src/chrome/figures.ts';
import { icon } from '../../../src/chrome/icon.ts';
import { againButton } from '../../../src/chrome/screens.ts';
import { describeHint, describeVerdict } from '../narration.ts';
import type { MineKit } from '../types.ts';
import { ZOOM_STEP } from '../view/mine-view.ts';
import { SMILEY } from './art.ts';

export function renderStats(kit: MineKit): unknown {
  const {
    text,
    translator,
    session,
    director: { viewer },
  } = kit;
  const { minesLeft, outcome } = session.shown!.position;
  return [
    stat(Flag, text('minesLeft'), translator.number(minesLeft)),
    button(`smiley ${outcome}`, SMILEY, { action: 'smiley', press: () => kit.newGame() }, text('new')),
    stat(Timer, text('time'), clockFace(viewer.film ? viewer.timeMs : session.playthrough!.clock.read())),
  ];
}

function watchButton({ text, director: { viewer } }: MineKit): unknown {
  return viewer.isOffered ? iconButton(Play, text('watch'), { action: 'watch', press: () => viewer.play() }) : nothing;
}

export const renderEndActions = (kit: MineKit): unknown => [
  watchButton(kit),
  againButton(kit.text('playAgain'), () => kit.newGame()),
];

export function renderTools(kit: MineKit): unknown {
  const { text, view, host, director } = kit;
  const { analysis, isHinting, showsOdds } = director;
  const { input } = view;
  const toggleFlagMode = () => {
    input.isFlagMode = !input.isFlagMode;
    host.requestUpdate();
  };
  const zoom = (factor: number) => () => view.resize((camera) => camera.zoomBy(factor));
  // A page that hides the hint button wants no help given.
  const offersHelp = /hint/i.test(host.controls ?? 'hint');
  const reason = analysis && (isHinting ? describeHint(kit, analysis) : analysis.isEstimate && text('estimate'));
  const remark = reason || (view.suggestedCell && text('startAtRing'));
  return html`<div class="tools">
    ${remark ? html`<p class="remark">${remark}</p>` : nothing}
    ${iconButton(ZoomOut, text('zoomOut'), { action: 'zoom-out', press: zoom(1 / ZOOM_STEP) })}
    ${iconButton(ZoomIn, text('zoomIn'), { action: 'zoom-in', press: zoom(ZOOM_STEP) })}
    ${button('text-button', [icon(Flag), html`<span>${text('flagMode')}</span>`], { action: 'flag-mode', isOn: input.isFlagMode, press: toggleFlagMode }, text('flagMode'))}
    ${offersHelp ? iconButton(Percent, text('odds'), { action: 'odds', isOn: showsOdds, press: () => director.toggleOdds() }) : nothing}
    ${watchButton(kit)}
  </div>`;
}

export function renderEnding(kit: MineKit): unknown {
  const {
    text,
    translator,
    session,
    director: { analysis },
  } = kit;
  const { position, clock, clicks } = session.playthrough!;
  const { number } = translator;
  const seconds = clock.read() / 1000;
  const figures: [string, string][] = [[text('time'), text('seconds', { value: number(seconds, 3) })]];
  if (position.bbbv) {
    // Speed and efficiency count only the part of the board that was cleared.
    const { total, cleared } = position.bbbv;
    figures.push(
      [text('bbbv'), cleared === total ? number(total) : `${number(cleared)} / ${number(total)}`],
      [text('bbbvRate'), seconds > 0 ? number(cleared / seconds, 2) : '–'],
      [text('efficiency'), number(cleared / Math.max(1, clicks), 0, 'percent')],
    );
  }
  return summary(
    text(position.outcome === 'won' ? 'youWon' : 'youLost'),
    figures,
    [analysis && describeVerdict(kit, analysis), unrecordedNote(text, session.playthrough!)]
      .filter(Boolean)
      .join(' · '),
  );
}
