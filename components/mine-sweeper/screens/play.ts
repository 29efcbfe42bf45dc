import { html } from 'lit';
import { Flag, Timer, ZoomIn, ZoomOut } from 'lucide';
import { button, iconButton, textButton } from '../../../src/chrome/buttons.ts';
import { clockFace, stat, summary, unrecordedNote } from '../../../src/chrome/figures.ts';
import { icon } from '../../../src/chrome/icon.ts';
import type { MineKit } from '../types.ts';
import { ZOOM_STEP } from '../view/mine-view.ts';
import { SMILEY } from './art.ts';

export function renderStats(kit: MineKit): unknown {
  const { text, translator, session } = kit;
  return [
    stat(Flag, text('minesLeft'), translator.number(session.shown!.position.minesLeft)),
    button('smiley', SMILEY, { action: 'smiley', press: () => kit.newGame() }, text('new')),
    stat(Timer, text('time'), clockFace(session.playthrough!.clock.read())),
  ];
}

export function renderTools({ text, view, host }: MineKit): unknown {
  const { input } = view;
  const toggleFlagMode = () => {
    input.isFlagMode = !input.isFlagMode;
    host.requestUpdate();
  };
  const zoom = (factor: number) => () => view.resize((camera) => camera.zoomBy(factor));
  return html`${iconButton(ZoomOut, text('zoomOut'), { action: 'zoom-out', press: zoom(1 / ZOOM_STEP) })}
  ${textButton([icon(Flag), text('flagMode')], { action: 'flag-mode', isOn: input.isFlagMode, press: toggleFlagMode })}
  ${iconButton(ZoomIn, text('zoomIn'), { action: 'zoom-in', press: zoom(ZOOM_STEP) })}`;
}

export function renderEnding({ text, translator, session }: MineKit): unknown {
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
    unrecordedNote(text, session.playthrough!),
  );
}
