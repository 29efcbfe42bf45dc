import { html, nothing, type LitElement } from 'lit';
import { live } from 'lit/directives/live.js';
import { textButton } from '../../src/chrome/buttons.ts';
import { choiceField, switchField } from '../../src/chrome/fields.ts';
import { applySetup, attributesOf, createGame, TAGS, type Setup, type Tag } from './catalogue.ts';
import { colorOf, findShortfalls, type Shortfall } from './contrast.ts';
import type { Text } from './messages.ts';
import { embedSnippet, frameSnippet } from './snippets.ts';
import { isColor, SKINS, suits, TOKENS } from './tokens.ts';

const hexOf = (bytes: number[]) => `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
const shortName = (token: string) => token.replace('--game-', '');
const valueOf = (event: Event) => (event.target as HTMLInputElement).value.trim();

/** The theme studio and embed builder: a live game, its attributes and tokens, and the code that reproduces it. */
export class Studio {
  private tag: Tag = 'mine-sweeper';
  private skin = '';
  private attributes: Setup = { autostart: '' };
  private tokens: Setup = {};
  private preview?: HTMLElementTagNameMap[Tag];
  /** What the preview's colours resolve to. */
  private reading = { colors: {} as Setup, shortfalls: [] as Shortfall[] };
  private copied?: string;

  constructor(private readonly host: LitElement) {
    host.addController({ hostUpdated: () => void this.readPreview() });
  }

  render(text: Text): unknown {
    const { tag } = this;
    const setup = { ...this.attributes, ...this.tokens };
    if (this.preview?.localName !== tag) this.preview = createGame(tag, {});
    applySetup(this.preview, { ...setup, 'no-storage': '' });
    const games = TAGS.map((value) => ({ value, label: text(value) }));
    const skins = ['', ...Object.keys(SKINS)].map((value) => ({ value, label: value || text('plain') }));
    return html`<h1>${text('studio')}</h1>
      <div class="studio">
        <div class="controls">
          ${choiceField({ name: 'game', label: text('game'), choices: games, value: tag, change: (value) => this.pickGame(value as Tag) })}
          ${choiceField({ name: 'skin', label: text('skin'), choices: skins, value: this.skin, change: (value) => this.pickSkin(value) })}
          <details open>
            <summary>${text('tokens')}</summary>
            <div class="swatches">${TOKENS.filter(isColor).map((token) => this.renderSwatch(token))}</div>
            <div class="settings">
              ${TOKENS.filter((token) => !isColor(token)).map((token) => this.renderText(this.tokens, token))}
            </div>
          </details>
          <details>
            <summary>${text('attributes')}</summary>
            <div class="settings">
              ${[...attributesOf(tag)].map(([name, isSwitch]) => this.renderAttribute(name, isSwitch))}
            </div>
          </details>
        </div>
        <div class="result">
          ${this.preview}
          <div role="status">
            ${this.reading.shortfalls.map(({ ratio, ...rest }) => html`<p class="field-error">${text('lowContrast', { ...rest, ratio: Math.floor(ratio * 10) / 10 })}</p>`)}
          </div>
          ${this.renderSnippet(text, text('forPage'), embedSnippet(tag, setup))}
          ${this.renderSnippet(text, text('forFrame'), frameSnippet(tag, setup, text(tag)))}
        </div>
      </div>`;
  }

  private renderSwatch(token: string): unknown {
    return html`<label>
      <input
        type="color"
        name=${token}
        .value=${live(this.reading.colors[token] ?? '#000000')}
        @input=${(event: Event) => this.set(this.tokens, token, (this.reading.colors[token] = valueOf(event)))}
      />
      ${shortName(token)}
    </label>`;
  }

  private renderAttribute(name: string, isSwitch: boolean): unknown {
    const change = (isOn: boolean) => this.set(this.attributes, name, isOn ? '' : undefined);
    return isSwitch
      ? switchField({ name, label: name, isOn: name in this.attributes, change })
      : this.renderText(this.attributes, name);
  }

  private renderText(setup: Setup, name: string): unknown {
    const onChange = (event: Event) => {
      const value = valueOf(event);
      const isGood = !value || setup === this.attributes || suits(name, value);
      (event.target as Element).ariaInvalid = String(!isGood);
      if (isGood) this.set(setup, name, value || undefined);
    };
    return html`<label class="typed"
      ><span>${shortName(name)}</span
      ><input name=${name} autocomplete="off" .value=${setup[name] ?? ''} @change=${onChange}
    /></label>`;
  }

  private renderSnippet(text: Text, heading: string, code: string): unknown {
    const copy = async () => {
      await navigator.clipboard.writeText(code);
      this.copied = code;
      this.host.requestUpdate();
    };
    // Only a secure page has a clipboard. Elsewhere a click selects the code.
    const button = isSecureContext
      ? textButton(text(this.copied === code ? 'copied' : 'copy'), { press: () => void copy() })
      : nothing;
    return html`<section class="snippet">
      <h2>${heading}</h2>
      ${button}
      <pre tabindex="0">${code}</pre>
    </section>`;
  }

  private pickGame(tag: Tag): void {
    this.tag = tag;
    this.attributes = { autostart: '' };
    this.host.requestUpdate();
  }

  private pickSkin(skin: string): void {
    this.skin = skin;
    this.tokens = { ...SKINS[skin] };
    this.host.requestUpdate();
  }

  private set(setup: Setup, name: string, value: string | undefined): void {
    if (value === undefined) delete setup[name];
    else setup[name] = value;
    this.host.requestUpdate();
  }

  private async readPreview(): Promise<void> {
    if (!this.preview?.isConnected) return;
    await this.preview.updateComplete;
    const frame = this.preview.shadowRoot?.querySelector<HTMLElement>('[part=frame]');
    if (!frame?.isConnected) return;
    const colors = Object.fromEntries(
      TOKENS.filter(isColor).map((token) => [token, hexOf(colorOf(frame, shortName(token)))]),
    );
    const reading = { colors, shortfalls: findShortfalls(frame) };
    if (JSON.stringify(reading) === JSON.stringify(this.reading)) return;
    this.reading = reading;
    this.host.requestUpdate();
  }
}
