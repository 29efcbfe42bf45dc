import { html, nothing } from 'lit';
import { textButton } from '../chrome/buttons.ts';
import { choiceField, fieldError, switchField, textField, type Choice } from '../chrome/fields.ts';
import { Problem } from '../game/problem.ts';
import type { ElementTypes } from './definition.ts';
import type { Kit } from './kit.ts';

type OptionName<Game extends ElementTypes> = keyof Game['options'] & string;

/** Fields that are tied to options and to the profile, and the errors that they show. */
export class Forms<Game extends ElementTypes> {
  private failure?: { form: string; problem: Problem };

  constructor(private readonly kit: Kit<Game>) {}

  /** Runs what a form asked for. A `Problem` is shown by `error(form)` until the next try. */
  submit(form: string, action: () => void): void {
    this.failure = undefined;
    try {
      action();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.failure = { form, problem: error };
    }
    this.kit.host.requestUpdate();
  }

  error(form: string): unknown {
    return this.failure?.form === form ? fieldError(this.kit.translator.explain(this.failure.problem)) : nothing;
  }

  /** An empty value stands for the option being unset. */
  choice(name: OptionName<Game>, label: string, choices: Choice[]): unknown {
    const value = String((this.kit.options[name] as string | number | undefined) ?? '');
    return choiceField({ name, label, choices, value, change: (chosen) => this.choose(name, chosen || null) });
  }

  /** Turns an option such as `muted` into a switch that is on while the option is off. */
  inverseSwitch(name: OptionName<Game>, label: string): unknown {
    return switchField({ name, label, isOn: !this.kit.options[name], change: (isOn) => this.choose(name, !isOn) });
  }

  commonOptions(): unknown {
    const { text } = this.kit;
    const choices = (...values: ('light' | 'dark' | 'system' | 'full' | 'reduced')[]) => [
      { value: '', label: text('auto') },
      ...values.map((value) => ({ value, label: text(value) })),
    ];
    const followsSystem = this.kit.options.theme === 'system';
    return [
      this.inverseSwitch('muted', text('sound')),
      this.choice('theme', text('theme'), choices('light', 'dark', ...(followsSystem ? (['system'] as const) : []))),
      this.choice('motion', text('motion'), choices('full', 'reduced')),
    ];
  }

  profile(): unknown {
    const { text, store } = this.kit;
    const { profiles } = store;
    if (profiles.current !== undefined) {
      return html`<div class="profile">
        <p>${text('signedInAs', { name: profiles.current })}</p>
        ${textButton(text('signOut'), { action: 'sign-out', press: () => this.submit('profile', () => profiles.signOut()) })}
      </div>`;
    }
    const field = textField({
      name: 'nickname',
      label: text('nickname'),
      actions: [
        {
          action: 'sign-in',
          label: text('signIn'),
          run: (name) => this.submit('profile', () => profiles.signIn(name)),
        },
        {
          action: 'create',
          label: text('createProfile'),
          run: (name) => this.submit('profile', () => profiles.create(name)),
        },
      ],
    });
    return html`<div class="profile">${field}${this.error('profile')}</div>`;
  }

  private choose(name: OptionName<Game>, value: unknown): void {
    this.kit.choose({ [name]: value } as Partial<Game['options']>);
  }
}
