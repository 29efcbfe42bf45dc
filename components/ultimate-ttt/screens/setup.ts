import { html, nothing } from 'lit';
import { choiceField, switchField, typedField, typedValues } from '../../../src/chrome/fields.ts';
import { startForm, submitButton } from '../../../src/chrome/screens.ts';
import { defaultName } from '../narration.ts';
import { isCpu, MARKS, MODES, NAME_OPTIONS, OPPONENTS } from '../options.ts';
import type { Mode } from '../rules/types.ts';
import type { TttKit } from '../types.ts';
import { MODE_PICTURES } from './art.ts';

export function renderStart(kit: TttKit): unknown {
  const { text, forms, options, director } = kit;
  const modes = MODES.map((mode) => ({
    value: mode,
    label: text(mode),
    detail: text(`${mode}Detail`),
    picture: MODE_PICTURES[mode],
  }));
  const fields = [
    forms.choice('mode', text('mode'), modes),
    opponentFields(kit),
    nameFields(kit),
    forms.error('names'),
  ];
  return startForm(text(director.shelf.read(options.mode).save ? 'resume' : 'start'), fields, (form) =>
    forms.submit('names', () => {
      confirmNames(kit, form);
      director.open();
    }),
  );
}

export function renderOptions(kit: TttKit): unknown {
  const { text, forms, options, director, session } = kit;
  const confirm = submitButton(text('saveNames'), (form) => forms.submit('names', () => confirmNames(kit, form)));
  return [
    choiceField({
      name: 'mode',
      label: text('mode'),
      choices: MODES.map((mode) => ({ value: mode, label: text(mode) })),
      value: session.playthrough?.position.deal.mode ?? options.mode,
      change: (mode) => director.switchTo(mode as Mode),
    }),
    opponentFields(kit),
    html`<form novalidate>${nameFields(kit, confirm)}${forms.error('names')}</form>`,
    switchField({ name: 'music', label: text('music'), isOn: options.music, change: (music) => kit.choose({ music }) }),
  ];
}

function opponentFields({ text, forms, options }: TttKit): unknown {
  const opponents = OPPONENTS.map((value) => ({ value, label: text(value) }));
  const marks = MARKS.map((value) => ({ value, label: value.toUpperCase() }));
  return [
    forms.choice('opponent', text('opponent'), opponents),
    options.opponent === 'human' ? nothing : forms.choice('cpuPlays', text('cpuPlays'), marks),
  ];
}

function nameFields(kit: TttKit, button?: unknown): unknown {
  const fields = MARKS.map((mark) => {
    const [name, isDisabled, placeholder] = [NAME_OPTIONS[mark], isCpu(kit.options, mark), defaultName(kit, mark)];
    const value = isDisabled ? placeholder : (kit.options[name] ?? '');
    return typedField({
      name,
      label: kit.text('nameFor', { mark: mark.toUpperCase() }),
      value,
      placeholder,
      isDisabled,
    });
  });
  return html`<div class="text-row names">${fields}${button}</div>`;
}

/** An empty field goes back to the default name. */
function confirmNames(kit: TttKit, form: HTMLFormElement): void {
  const changed = Object.entries(typedValues(form)).filter(
    ([name, typed]) => typed !== (kit.options[name as 'playerX'] ?? ''),
  );
  if (changed.length > 0) kit.choose(Object.fromEntries(changed.map(([name, typed]) => [name, typed.trim() || null])));
}
