import { html, nothing, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { letterOf } from '../board/keys.ts';
import { watchSize, whileConnected } from '../board/lifetime.ts';
import { renderDialog } from '../chrome/dialog.ts';
import { FocusKeeper } from '../chrome/focus-keeper.ts';
import { renderNotices } from '../chrome/notices.ts';
import { againButton, renderEnding, renderPause, renderReview, renderStart } from '../chrome/screens.ts';
import { CONTROLS, renderToolbar, type Control, type ToolbarButton } from '../chrome/toolbar.ts';
import type { Problem } from '../game/problem.ts';
import type { ElementTypes, Screens } from './definition.ts';
import type { DialogName, Kit } from './kit.ts';
import { keyword } from './setting-kinds.ts';

const OPTIONAL_CONTROLS: readonly Control[] = ['undo', 'hint', 'pause'];
const START_CONTROLS: readonly Control[] = ['options', 'results', 'help', 'fullscreen'];

/** Lays a game's screens out in the shared chrome. */
export class Frame<Game extends ElementTypes> implements ReactiveController {
  private controls: readonly Control[] = CONTROLS;
  private labelledWith: unknown[] = [];

  constructor(
    private readonly kit: Kit<Game>,
    private readonly screens: Screens,
  ) {
    new FocusKeeper(kit.host, () => kit.view.focus());
    kit.host.addController(this);
    whileConnected(kit.host, () => [watchSize(kit.host, () => this.markSquat())]);
  }

  /** Reads the `controls` attribute, and gives what is wrong with it. */
  setControls(given: string | null | undefined): Problem[] {
    const problems: Problem[] = [];
    const words = String(given ?? CONTROLS).split(/[\s,]+/);
    this.controls = words.filter(Boolean).flatMap((word) => {
      try {
        return keyword(...CONTROLS)(word, 'controls');
      } catch (error) {
        problems.push(error as Problem);
        return [];
      }
    });
    return problems;
  }

  hostUpdated(): void {
    const { host, view, options, translator, text } = this.kit;
    view.grid.element.ariaLabel = text('board');
    const sources = [translator.language, host.messages, JSON.stringify(options)];
    if (sources.some((source, index) => source !== this.labelledWith[index])) view.relabel();
    this.labelledWith = sources;
    if (!host.hasUpdated) this.markSquat();
  }

  render(): unknown {
    const { options, session, translator, notices, announcer, dialog, text } = this.kit;
    const isIdle = session.status === 'idle';
    return html`
      <div
        part="frame"
        class="frame"
        lang=${translator.language}
        data-status=${session.status}
        data-theme=${options.theme ?? nothing}
        data-motion=${options.motion ?? nothing}
      >
        <div class="screen" ?inert=${!!dialog}>
          <div part="header" class="bar">
            <div class="title">
              <slot name="title"><span>${text('title')}</span></slot>
            </div>
            ${renderToolbar(text, this.toolbarButtons())}
          </div>
          ${isIdle ? this.renderStart() : nothing}
          <div part="stats" class="stats" ?hidden=${isIdle}>${isIdle ? nothing : this.screens.stats()}</div>
          <div part="board" class="board" ?hidden=${isIdle} @keydown=${(event: KeyboardEvent) => this.undoOnKey(event)}>
            ${this.kit.view.element}
            ${session.status === 'paused' ? renderPause(text, () => this.kit.setPaused(false)) : nothing}
          </div>
          ${isIdle ? nothing : html`<div part="footer" class="strip">${this.screens.footer?.() ?? this.renderStrip()}</div>`}
          <slot name="end" ?hidden=${!session.isOver}></slot>
          ${renderNotices(text, notices.all)}
        </div>
        ${dialog ? keyed(dialog, this.renderDialog(dialog)) : nothing} ${announcer}
      </div>
    `;
  }

  private markSquat(): void {
    const frame = this.kit.host.renderRoot.querySelector('.frame');
    if (!frame?.clientHeight) return;
    frame.toggleAttribute(
      'data-squat',
      frame.clientHeight < parseFloat(getComputedStyle(frame, '::before').height) - 1,
    );
  }

  private undoOnKey(event: KeyboardEvent): void {
    const isUndo = !event.shiftKey && letterOf(event, true) === 'z';
    if (isUndo && this.isOffered('undo') && this.kit.undo()) event.preventDefault();
  }

  private isOffered(control: Control): boolean {
    return (
      this.controls.includes(control) &&
      (this.kit.session.status !== 'idle' || START_CONTROLS.includes(control)) &&
      (!OPTIONAL_CONTROLS.includes(control) || this.kit.definition.controls.includes(control)) &&
      (control !== 'fullscreen' || document.fullscreenEnabled)
    );
  }

  private renderStart(): unknown {
    const { text } = this.kit;
    return renderStart(text('intro'), this.screens.choices(), this.screens.records());
  }

  private renderStrip(): unknown {
    const { session, text } = this.kit;
    if (!session.isOver) return this.screens.tools();
    if (!session.review) {
      const actions = this.screens.endActions?.() ?? againButton(text('playAgain'), () => this.kit.newGame());
      return renderEnding(text, this.screens.ending(), actions, () => session.reviewAt(0));
    }
    return renderReview(text, {
      shown: session.review.moves.length,
      total: session.playthrough?.moves.length ?? 0,
      seek: (length) => session.reviewAt(length),
      close: () => session.endReview(),
    });
  }

  private renderDialog(name: DialogName): unknown {
    const { text, forms } = this.kit;
    const close = () => this.kit.showDialog(undefined);
    if (name === 'finale') return renderDialog(text, ...this.screens.finale!(), close, name);
    const contents = {
      options: () => [this.screens.options?.(), forms.commonOptions()],
      results: () => [forms.profile(), html`<div part="results">${this.screens.results()}</div>`],
      help: () => html`<slot name="help">${[html`<p>${text('intro')}</p>`, this.screens.help()]}</slot>`,
    };
    return renderDialog(text, text(name), contents[name](), close, name);
  }

  private toolbarButtons(): ToolbarButton[] {
    const { kit } = this;
    const { status } = kit.session;
    const buttons: ToolbarButton[] = [
      { control: 'home', press: () => kit.dealer.goHome() },
      { control: 'new', press: () => kit.newGame() },
      { control: 'undo', press: () => kit.undo(), isDisabled: !kit.canUndo },
      {
        control: 'hint',
        press: () => kit.director.hint?.(),
        isDisabled: status !== 'playing' || kit.director.takesMoves === false,
      },
      {
        control: 'pause',
        press: () => kit.setPaused(status === 'playing'),
        isDisabled: kit.session.isOver,
        isOn: status === 'paused',
      },
      ...(['options', 'results', 'help'] as const).map((control) => ({
        control,
        press: () => this.kit.showDialog(control),
      })),
      { control: 'fullscreen', press: () => this.toggleFullscreen() },
    ];
    return buttons.filter(({ control }) => this.isOffered(control));
  }

  private toggleFullscreen(): void {
    const { host, notices, text } = this.kit;
    const change = host.matches(':fullscreen') ? document.exitFullscreen() : host.requestFullscreen();
    change.catch(() => notices.report('unsupported', () => text('fullscreenRefused')));
  }
}
