import { choiceField } from '../../../src/chrome/fields.ts';
import type { MineKit } from '../types.ts';

const CELL_SIZES = [16, 24, 32, 48];

export function renderOptions({ text, forms, options, view }: MineKit): unknown {
  const chosen = options.cellSize && Math.round(options.cellSize);
  const sizes = [...new Set([...CELL_SIZES, chosen ?? CELL_SIZES[0]])].sort((a, b) => a - b).map(String);
  return [
    forms.choice('firstClick', text('firstClick'), [
      { value: 'opening', label: text('opening') },
      { value: 'safe', label: text('safe') },
    ]),
    forms.inverseSwitch('noQuestionMarks', text('questionMarks')),
    forms.inverseSwitch('noClickChord', text('clickChord')),
    choiceField({
      name: 'cellSize',
      label: text('cellSize'),
      choices: [{ value: '', label: text('auto') }, ...sizes.map((size) => ({ value: size, label: size }))],
      value: String(chosen ?? ''),
      change: (size) => view.resize((camera) => camera.chooseSize(Number(size) || null)),
    }),
    forms.choice('renderer', text('renderer'), [
      { value: 'canvas', label: 'Canvas' },
      { value: 'webgl', label: 'WebGL' },
    ]),
  ];
}
