import { html, nothing, type LitElement } from 'lit';
import { attributes, tokens } from 'virtual:reference';
import { textButton } from '../../src/chrome/buttons.ts';
import { choiceField } from '../../src/chrome/fields.ts';
import { TAGS, type Tag } from './catalogue.ts';
import type { Shortfall } from './contrast.ts';
import type { Language, Text } from './messages.ts';
import type { Setup } from './setup.ts';
import { embedSnippet, frameSnippet, scriptUrl } from './snippets.ts';
import { attributeField, swatch, tokenField } from './studio-fields.ts';
import { Preview, type Reading } from './studio-preview.ts';
import { isColor, SKINS } from './tokens.ts';

const COLORS = tokens.filter(({ name }) => isColor(name));
const MEASURES = tokens.filter(({ name }) => !isColor(name));

/** The theme studio and embed builder: a live game, its attributes and tokens, and the code that reproduces it. */
export class Studio {
  private tag: Tag = 'mine-sweeper';
  private skin = '';
  private attributes: Setup = { autostart: '' };
  private tokens: Setup = {};
  private readonly preview = new Preview();
  private reading: Reading = { colors: {}, shortfalls: [] };
  private copied?: string;

  constructor(private readonly host: LitElement) {
    host.addController({ hostUpdated: () => void this.readPreview() });
  }

  render(text: Text, language: Language): unknown {
    const { tag } = this;
    const setup = { ...this.attributes, ...this.tokens };
    const games = TAGS.map((value) => ({ value, label: text(value) }));
    const skins = ['', ...Object.keys(SKINS)].map((value) => ({ value, label: value || text('plain') }));
    return html`<h1>${text('studio')}</h1>
      <div class="studio">
        <div class="controls">
          ${choiceField({ name: 'game', label: text('game'), choices: games, value: tag, change: (value) => this.pickGame(value as Tag) })}
          ${choiceField({ name: 'skin', label: text('skin'), choices: skins, value: this.skin, change: (value) => this.pickSkin(value) })}
          <details>
            <summary>${text('attributes')}</summary>
            ${attributes[tag].map((each) => attributeField(each, this.attributes[each.name], this.setter(this.attributes, each.name)))}
          </details>
          <details open>
            <summary>${text('tokens')}</summary>
            <div class="swatches">
              ${COLORS.map((token) => swatch(token, this.reading.colors[token.name] ?? '#000000', (color) => this.paint(token.name, color)))}
            </div>
            <div class="settings">
              ${MEASURES.map((token) => tokenField(token, this.tokens[token.name], this.setter(this.tokens, token.name)))}
            </div>
          </details>
        </div>
        <div class="result">
          ${this.preview.show(tag, this.attributes, this.tokens)}
          <div role="status">${this.reading.shortfalls.map((shortfall) => this.renderWarning(text, shortfall))}</div>
          ${this.renderSnippet(text, text('forPage'), embedSnippet(tag, setup))}
          <p class="download"><a href=${scriptUrl(tag)} download>${text('download', { file: `${tag}.js` })}</a></p>
          ${this.renderSnippet(text, text('forFrame'), frameSnippet(tag, { lang: language, ...setup }, text(tag)))}
        </div>
      </div>`;
  }

  private renderWarning(text: Text, { scheme, ratio, ...pair }: Shortfall): unknown {
    const warning = text('lowContrast', { ...pair, ratio: Math.floor(ratio * 10) / 10 });
    return html`<p class="field-error">${scheme ? text(`${scheme}Only`, { warning }) : warning}</p>`;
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

  pickGame(tag: Tag): void {
    if (tag === this.tag) return;
    this.tag = tag;
    this.attributes = { autostart: '' };
    this.host.requestUpdate();
  }

  private pickSkin(skin: string): void {
    this.skin = skin;
    this.tokens = { ...SKINS[skin] };
    this.host.requestUpdate();
  }

  private paint(token: string, color: string): void {
    this.tokens[token] = this.reading.colors[token] = color;
    this.host.requestUpdate();
  }

  private setter(setup: Setup, name: string) {
    return (value: string | undefined) => {
      if (value === undefined) delete setup[name];
      else setup[name] = value;
      this.host.requestUpdate();
    };
  }

  private async readPreview(): Promise<void> {
    const reading = await this.preview.read();
    if (!reading || JSON.stringify(reading) === JSON.stringify(this.reading)) return;
    this.reading = reading;
    this.host.requestUpdate();
  }
}
