import type { Messages } from '../../../src/game/text.ts';
import type { MineKey } from './en.ts';

export const fi: Messages<MineKey> = {
  title: 'Miinaharava',
  intro: 'Avaa kaikki ruudut, joissa ei ole miinaa. Numero kertoo viereisten miinojen määrän. Aloitus on turvallinen.',
  beginner: 'Aloittelija',
  intermediate: 'Keskitaso',
  expert: 'Mestari',
  custom: 'Oma',
  anySize: 'Vapaa koko',
  size: '{rows}×{cols}',
  mineCount: { one: '{count} miina', other: '{count} miinaa' },
  rows: 'Rivit',
  cols: 'Sarakkeet',
  mines: 'Miinat',
  presetName: 'Laudan nimi',
  keepPreset: 'Tallenna',
  removePreset: 'Poista {name}',
  signInForPresets: 'Kirjaudu Tuloksissa, niin voit tallentaa lautoja.',

  minesLeft: 'Miinoja jäljellä',
  flagMode: 'Lipputila',
  zoomIn: 'Lähennä',
  zoomOut: 'Loitonna',
  flooding: 'Avataan ruutuja',
  youWon: 'Raivattu!',
  youLost: 'Pum!',
  bbbv: '3BV',
  bbbvRate: '3BV/s',
  efficiency: 'Tehokkuus',

  hidden: 'Suljettu',
  flag: 'Lippu',
  question: 'Kysymysmerkki',
  mine: 'Miina',
  fatalMine: 'Räjähtänyt miina',
  wrongFlag: 'Väärä lippu',
  empty: 'Tyhjä',
  suggested: 'Suljettu, aloita tästä',
  opened: { one: '{count} ruutu avattu.', other: '{count} ruutua avattu.' },

  firstClick: 'Aloitus',
  opening: 'Avaa alueen',
  safe: 'Vain miinaton',
  questionMarks: 'Kysymysmerkit',
  clickChord: 'Numeron napsautus avaa ympäristön',
  cellSize: 'Ruudun koko',
  renderer: 'Piirtotapa',
  noWebGl: 'Selaimessa ei ole WebGL2:ta, joten lauta piirretään Canvasilla.',

  standardBoards: 'Vakiolaudat',
  customBoards: 'Omat laudat',
  history: 'Omat pelit',
  tally: { other: 'Voittoja {wins} / {count}' },

  mouseHelp: `Napsautus: Avaa ruutu
Oikea painike, Ctrl-napsautus: Lippu, kysymysmerkki, tyhjä
Numeron napsautus, molemmat tai keskipainike: Avaa numeron ympäristö, kun sen liput ovat paikoillaan
Rulla, Ctrl-rulla: Siirrä, zoomaa`,
  touchHelp: `Napautus: Avaa ruutu tai numeron ympäristö
Pitkä painallus: Lippu. Lipputilassa toisin päin
Veto, nipistys: Siirrä, zoomaa`,
  keyboardHelp: `Nuolet, Home, End, Page Up, Page Down: Liiku
Enter, välilyönti: Avaa ruutu
F: Lippu
C: Avaa numeron ympäristö
+ − 0: Lähennä, loitonna, sovita
Ctrl+Z: Kumoa
F2: Uusi peli`,
  figures: 'Luvut',
  figuresHelp: `3BV: Pienin määrä napsautuksia, jolla lauta aukeaa ilman lippuja
Tehokkuus: 3BV jaettuna napsautuksillasi`,

  badRows: 'Rivien määrän pitää olla kokonaisluku väliltä {min}–{max}.',
  badCols: 'Sarakkeiden määrän pitää olla kokonaisluku väliltä {min}–{max}.',
  badMines: 'Tällä laudalla miinojen määrän pitää olla kokonaisluku väliltä {min}–{max}.',
  tooSparse:
    'Yli {cells} ruudun laudalla miinoja pitää olla vähintään {percent} %, ettei yksi siirto avaa liikaa: {min}–{max}.',
  notABoard: 'Tämä ei ole lauta: lauta on tekstiä tai tekstitiedoston tavuja.',
  boardEmpty: 'Lauta on tyhjä: siinä ei ole rivejä.',
  boardCharacter: 'Rivillä {line} on ”{character}”, mutta miina merkitään * ja muu ruutu pisteellä tai numerolla.',
  boardRagged: 'Rivin {line} pituus on {found}, mutta ensimmäisen rivin {expected}.',
  boardWithoutMine: 'Laudalla ei ole miinoja: tarvitaan ainakin yksi *.',
  boardWithoutSafeCell: 'Laudalla on vain miinoja: tarvitaan ainakin yksi miinaton ruutu.',
};
