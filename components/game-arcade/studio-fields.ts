import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Attribute, Token } from 'virtual:reference';
import { switchField } from '../../src/chrome/fields.ts';
import { shortName, suits } from './tokens.ts';

/** `undefined` unsets. */
type Change = (value: string | undefined) => void;

const valueOf = (event: Event) => (event.target as HTMLInputElement).value.trim();

/** `color` is `#rrggbb` or `#rrggbbaa`. The picker knows no opacity, so that stays as it was. */
export function swatch({ name, description }: Token, color: string, change: (color: string) => void): unknown {
  return html`<label title=${description}>
    <input
      type="color"
      name=${name}
      .value=${live(color.slice(0, 7))}
      @input=${(event: Event) => change(valueOf(event) + color.slice(7))}
    />
    ${shortName(name)}
  </label>`;
}

export function tokenField(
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
  </label>`;
}

/** The game itself says what is wrong with a value. */
export function attributeField(attribute: Attribute, value: string | undefined, change: Change): unknown {
  const { name, description, isSwitch, keywords } = attribute;
  const onChange = (event: Event) => change(valueOf(event) || undefined);
  const option = (word: string) => html`<option value=${word} .selected=${word === (value ?? '')}>${word}</option>`;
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
