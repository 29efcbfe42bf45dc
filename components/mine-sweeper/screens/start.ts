import { html, nothing } from 'lit';
import { X } from 'lucide';
import { iconButton, textButton } from '../../../src/chrome/buttons.ts';
import { choiceField, numberField, switchField, textField, type Choice } from '../../../src/chrome/fields.ts';
import { startForm } from '../../../src/chrome/screens.ts';
import { isSameBoard, LEVEL_NAMES, levelOf } from '../options.ts';
import { Presets, type Preset } from '../presets.ts';
import { LEVELS } from '../rules/limits.ts';
import type { Board } from '../rules/types.ts';
import type { MineKit } from '../types.ts';
import { boardPicture } from './art.ts';

const BOARD_FIELDS = ['rows', 'cols', 'mines'] as const;
const PICTURES = {
  beginner: '..# .F# ###',
  intermediate: '...# ..F# .F## ####',
  expert: '....### ..F.F## .F##### ##F#..# ####..F',
  custom: '##.. ##.. .... ..F.',
};

export const describeSize = ({ text }: MineKit, { rows, cols }: Board) => text('size', { rows, cols });

/** The choice of board: a level, or a custom size, which a signed-in player can keep. */
export class StartScreen {
  /** The player has asked for the custom fields, which may still hold a level's numbers. */
  private wantsCustom = false;

  constructor(private readonly kit: MineKit) {}

  render(): unknown {
    const { text, options, forms } = this.kit;
    const level = this.wantsCustom ? undefined : levelOf(options);
    const levels = LEVEL_NAMES.map((name): Choice => ({
      value: name,
      label: text(name),
      detail: `${describeSize(this.kit, LEVELS[name])} · ${text('mineCount', { count: LEVELS[name].mines })}`,
      picture: boardPicture(PICTURES[name]),
    }));
    const custom = {
      value: '',
      label: text('custom'),
      detail: text('anySize'),
      picture: boardPicture(PICTURES.custom),
    };
    const fields = [
      choiceField({
        name: 'level',
        label: text('board'),
        choices: [...levels, custom],
        value: level ?? '',
        change: (value) => this.chooseLevel(value),
      }),
      level ? nothing : this.renderCustom(),
      switchField({
        name: 'noGuess',
        label: text('noGuess'),
        isOn: options.noGuess,
        change: (noGuess) => forms.submit('board', () => this.kit.choose({ noGuess })),
      }),
      forms.error('board'),
    ];
    return startForm(text('start'), fields, () =>
      forms.submit('board', () => {
        if (!level) this.chooseTyped();
        this.kit.newGame();
      }),
    );
  }

  private renderCustom(): unknown {
    const { text, options, store } = this.kit;
    const player = store.profiles.current;
    return html`<div class="text-row">
        ${BOARD_FIELDS.map((name) => numberField({ name, label: text(name), value: options[name] }))}
      </div>
      ${
        player === undefined
          ? html`<p class="remark">${text('signInForPresets')}</p>`
          : this.renderPresets(new Presets(store.vault, player))
      }`;
  }

  private renderPresets(presets: Presets): unknown {
    const { text, forms, options } = this.kit;
    const keep = (name: string) =>
      forms.submit('board', () => {
        this.chooseTyped();
        presets.keep(name, this.kit.options);
      });
    const renderPreset = (preset: Preset) =>
      html`<li>
        ${textButton(preset.name, {
          action: 'preset',
          isOn: isSameBoard(preset, options),
          press: () => forms.submit('board', () => this.choosePreset(preset)),
        })}
        ${iconButton(X, text('removePreset', { name: preset.name }), {
          action: 'remove-preset',
          press: () => forms.submit('board', () => presets.remove(preset)),
        })}
      </li>`;
    const actions = [{ action: 'keep-preset', label: text('keepPreset'), run: keep }];
    const kept = presets.all();
    return [
      textField({ name: 'preset', label: text('presetName'), actions }),
      kept.length > 0
        ? html`<ul class="presets">
            ${kept.map(renderPreset)}
          </ul>`
        : nothing,
    ];
  }

  private chooseLevel(level: string): void {
    this.wantsCustom = !level;
    this.kit.forms.submit('board', () => level && this.kit.choose({ level, rows: null, cols: null, mines: null }));
  }

  private choosePreset(preset: Preset): void {
    for (const name of BOARD_FIELDS) this.inputFor(name).value = String(preset[name]);
    this.chooseTyped();
  }

  private chooseTyped(): void {
    const typed = Object.fromEntries(BOARD_FIELDS.map((name) => [name, this.inputFor(name).value]));
    this.kit.choose(typed, (name) => this.kit.text(name as keyof Board));
  }

  private inputFor(name: string): HTMLInputElement {
    return this.kit.host.renderRoot.querySelector(`input[name=${name}]`)!;
  }
}
