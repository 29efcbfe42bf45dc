import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { CircleHelp, House, Lightbulb, Maximize, Pause, RefreshCw, Settings2, Trophy, Undo2 } from 'lucide';
import { iconButton, type ButtonOptions } from './buttons.ts';
import type { Text } from './text.ts';

const ICONS = {
  home: House,
  new: RefreshCw,
  undo: Undo2,
  hint: Lightbulb,
  pause: Pause,
  options: Settings2,
  results: Trophy,
  help: CircleHelp,
  fullscreen: Maximize,
};

export type Control = keyof typeof ICONS;
export const CONTROLS = Object.keys(ICONS) as Control[];

export interface ToolbarButton extends ButtonOptions {
  control: Control;
}

export function renderToolbar(text: Text<Control | 'toolbar'>, buttons: ToolbarButton[]): unknown {
  return html`<div part="toolbar" class="toolbar" role="group" aria-label=${text('toolbar')}>
    ${repeat(
      buttons,
      ({ control }) => control,
      (button) => iconButton(ICONS[button.control], text(button.control), button),
    )}
  </div>`;
}
