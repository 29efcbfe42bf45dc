import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { Undo2 } from 'lucide';
import type { Attribute, Token } from 'virtual:reference';
import { iconButton } from '../../src/chrome/buttons.ts';
import { switchField } from '../../src/chrome/fields.ts';
import type { Text } from './messages.ts';
import { shortName, suits } from './tokens.ts';

/** `undefined` unsets. */
type Change = (value: string | undefined) => void;

const valueOf = (event: Event) => (event.target as HTMLInputElement).value.trim();

/** `color` is `#rrggbb` or `#rrggbbaa`. The picker knows no opacity, so that stays as it was. */
export function swatch(
  text: Text,
  { name, description }: Token,
  color: string,
  { pick, revert }: { pick: (color: string) => void; revert?: () => void },
): unknown {
  return html`<div class="swatch">
    <label lang="en">
      <input
        type="color"
        name=${name}
        .value=${live(color.slice(0, 7))}
        @input=${(event: Event) => pick(valueOf(event) + color.slice(7))}
      />
      <span>${shortName(name)}</span> <small>${description}</small>
    </label>
    ${revert ? iconButton(Undo2, text('revert', { token: shortName(name) }), { action: 'revert', press: revert }) : nothing}
  </div>`;
}

export function tokenField(
  text: Text,
  { name, description, default: usual }: Token,
  value: string | undefined,
  change: Change,
): unknown {
  const onChange = (event: Event) => {
    const typed = valueOf(event);
    const isGood = !typed || suits(name, typed);
    (event.target as Element).ariaInvalid = String(!isGood);
    if (isGood) change(typed || undefined);
  };
  return html`<label class="typed" title=${description}>
    <span>${shortName(name)}</span>
    <input name=${name} placeholder=${usual} autocomplete="off" .value=${value ?? ''} @change=${onChange} />
    <small class="field-error">${text('badToken', { example: usual })}</small>
  </label>`;
}

/** The game itself says what is wrong with a value. */
export function attributeField(text: Text, attribute: Attribute, value: string | undefined, change: Change): unknown {
  const { name, description, isSwitch, keywords } = attribute;
  const onChange = (event: Event) => change(valueOf(event) || undefined);
  const option = (word: string) =>
    html`<option value=${word} .selected=${word === (value ?? '')}>${word || text('unset')}</option>`;
  const control =
    keywords.length > 0
      ? html`<select name=${name} @change=${onChange}>
          ${['', ...keywords].map(option)}
        </select>`
      : html`<input name=${name} autocomplete="off" .value=${value ?? ''} @change=${onChange} />`;
  const field = isSwitch
    ? switchField({ name, label: name, isOn: value !== undefined, change: (isOn) => change(isOn ? '' : undefined) })
    : html`<label class="typed"><span>${name}</span>${control}</label>`;
  const words = description.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
  return html`<div class="attribute" lang="en">${field}<small>${words}</small></div>`;
}
