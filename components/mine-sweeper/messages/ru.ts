import type { Messages } from '../../../src/game/text.ts';
import type { MineKey } from './en.ts';

export const ru: Messages<MineKey> = {
  title: 'Сапёр',
  intro: 'Откройте все клетки без мин. Число показывает, сколько мин рядом с клеткой. Первый ход безопасен.',
  beginner: 'Новичок',
  intermediate: 'Любитель',
  expert: 'Эксперт',
  custom: 'Своё поле',
  anySize: 'Любой размер',
  size: '{rows}×{cols}',
  mineCount: { one: '{count} мина', few: '{count} мины', other: '{count} мин' },
  rows: 'Ряды',
  cols: 'Столбцы',
  mines: 'Мины',
  presetName: 'Название поля',
  keepPreset: 'Сохранить',
  removePreset: 'Удалить {name}',
  signInForPresets: 'Чтобы сохранять поля, войдите в разделе «Результаты».',

  minesLeft: 'Осталось мин',
  flagMode: 'Режим флажков',
  zoomIn: 'Приблизить',
  zoomOut: 'Отдалить',
  flooding: 'Открываются клетки',
  youWon: 'Победа!',
  youLost: 'Бабах!',
  bbbv: '3BV',
  bbbvRate: '3BV/с',
  efficiency: 'КПД',

  hidden: 'Закрыто',
  flag: 'Флажок',
  question: 'Вопрос',
  mine: 'Мина',
  fatalMine: 'Взорванная мина',
  wrongFlag: 'Неверный флажок',
  empty: 'Пусто',
  suggested: 'Закрыто, начните здесь',
  opened: { one: 'Открыта {count} клетка.', few: 'Открыто {count} клетки.', other: 'Открыто {count} клеток.' },

  firstClick: 'Первый ход',
  opening: 'С областью',
  safe: 'Без мины',
  questionMarks: 'Знаки вопроса',
  clickChord: 'Аккорд щелчком по числу',
  cellSize: 'Размер клеток',
  renderer: 'Отрисовка',
  noWebGl: 'В этом браузере нет WebGL2, поэтому поле рисуется через Canvas.',

  standardBoards: 'Стандартные поля',
  customBoards: 'Свои поля',
  history: 'Ваши игры',
  tally: { one: 'Выиграно {wins} из {count} игры', other: 'Выиграно {wins} из {count} игр' },

  mouseHelp: `Щелчок: Открыть клетку
Правая кнопка, Ctrl + щелчок: Флажок, вопрос, пусто
Щелчок по числу, обе кнопки, средняя: Аккорд — открыть остальное вокруг числа, когда все его флажки стоят
Колесо, Ctrl + колесо: Сдвиг, масштаб`,
  touchHelp: `Касание: Открыть клетку; на числе — аккорд
Долгое нажатие: Флажок. В режиме флажков — наоборот
Перетаскивание, щипок: Сдвиг, масштаб`,
  keyboardHelp: `Стрелки, Home, End, Page Up, Page Down: Перемещение
Enter, пробел: Открыть клетку
F: Флажок
C: Аккорд
+ − 0: Ближе, дальше, по размеру
Ctrl+Z: Отменить ход
F2: Новая игра`,
  figures: 'Показатели',
  figuresHelp: `3BV: Наименьшее число щелчков для победы без аккордов
КПД: 3BV, делённое на число ваших щелчков`,

  badRows: 'Число рядов должно быть целым, от {min} до {max}.',
  badCols: 'Число столбцов должно быть целым, от {min} до {max}.',
  badMines: 'Число мин на этом поле должно быть целым, от {min} до {max}.',
  tooSparse:
    'Если клеток больше {cells}, мин нужно не меньше {percent}%, иначе один ход откроет слишком много: от {min} до {max}.',
  notABoard: 'Это не поле: нужен текст или байты текстового файла.',
  boardEmpty: 'Поле пустое: в нём нет рядов.',
  boardCharacter:
    'В строке {line} есть «{character}», а допустимы только * для мины и точка или цифра для клетки без мины.',
  boardRagged: 'Длина строки {line} — {found}, а у первого ряда — {expected}.',
  boardWithoutMine: 'На поле нет мин: нужна хотя бы одна *.',
  boardWithoutSafeCell: 'На поле одни мины: нужна хотя бы одна клетка без мины.',
};
