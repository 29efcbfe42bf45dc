import { expect } from '@open-wc/testing';
import { Playthrough } from '../../../src/game/playthrough.ts';
import { writeSave } from '../../../src/game/save.ts';
import { replay } from './index.ts';
import { checkParameters, DEFAULTS, RANGES } from './limits.ts';
import { blastRules } from './rules.ts';
import { pictureOf, tap } from './testing/boards.ts';

const saveOf = (deal, moves = []) => writeSave(blastRules, { deal: { ...DEFAULTS, ...deal }, seed: 'test', moves });

// A change to any of these figures breaks players' saves.
const GOLDEN = [
  {
    save: 'blast-board.1.335.1aa65w.eyJkZWFsIjp7InJvd3MiOjYsImNvbHMiOjYsImNvbG9ycyI6MywibWluR3JvdXAiOjIsInNodWZmbGVzIjozLCJ0YXJnZXQiOjk5OTk5LCJtYXhNb3ZlcyI6NDAsImJsYXN0UmFkaXVzIjoxLCJzdXBlclNpemUiOjQsImJvbWJzIjoyLCJ0ZWxlcG9ydHMiOjJ9LCJzZWVkIjoiZ29sZGVuIn0.CgAGCAgCGAQGCBIKDAoAAgAIHgQAAAAEGAYeBgwCEgoAAgwKAAoAABIIAAYABBICAAQGAgYEEgQMBgwCAAAACAYAEgIABBICEgIAAgAEAAAYCgAGDAY',
    board: '101002 112102 012112 012102 222002 211202',
    score: 16820,
  },
  {
    save: 'blast-board.1.282.pkmy4y.eyJkZWFsIjp7InJvd3MiOjUsImNvbHMiOjUsImNvbG9ycyI6NCwibWluR3JvdXAiOjYsInNodWZmbGVzIjo5LCJ0YXJnZXQiOjk5OTk5LCJtYXhNb3ZlcyI6MjAsImJsYXN0UmFkaXVzIjoxLCJzdXBlclNpemUiOjksImJvbWJzIjoyLCJ0ZWxlcG9ydHMiOjJ9LCJzZWVkIjoiZ29sZGVuIn0.CgAGCAgCAAQABAAGAAQABgwAAAYABAYCAAAGAgAGEgYAAAAABgQSAgwABgIAAA',
    board: '23033 03033 30230 21230 20022',
    score: 5850,
  },
  {
    save: 'blast-board.1.414.givqi2.eyJkZWFsIjp7InJvd3MiOjUsImNvbHMiOjUsImNvbG9ycyI6NCwibWluR3JvdXAiOjIsInNodWZmbGVzIjozLCJ0YXJnZXQiOjkwMCwibWF4TW92ZXMiOjQwLCJibGFzdFJhZGl1cyI6MSwic3VwZXJTaXplIjo0LCJib21icyI6MiwidGVsZXBvcnRzIjoyLCJsZXZlbCI6OSwic2hhcGUiOlsiLm9vby4iLCJvb29vbyIsIm9vLm9vIiwib29vb28iLCIjIyMjIyJdLCJjb2xsZWN0IjpbOV0sInN0YXJzIjpbMjAwMCwzMDAwMF19LCJzZWVkIjoiZ29sZGVuIn0.CgAGCAgCDAgABgYGBgYMAAYIDAYSBhIIAAIGBAYAAAIMCAYGBgYGBgAEAAYMBhIEEgQSAA',
    board: '.122. 13132 31.13 30211 01313',
    score: 10100,
  },
];

describe('blastRules', () => {
  it('replays released saves to the same board and score', () => {
    for (const { save, board, score } of GOLDEN) {
      expect(pictureOf(Playthrough.restore(blastRules, save).position)).to.equal(board);
      expect(replay(save).score).to.equal(score);
    }
  });

  it('tells the parameters of a save, and its level if it has one', () => {
    expect(replay(saveOf({})))
      .to.include({ ...DEFAULTS, score: 0, status: 'playing' })
      .and.not.have.property('level');
    expect(replay(saveOf({ level: 7 })).level).to.equal(7);
  });

  it('takes both ends of each range, and names a parameter that is past them', () => {
    for (const [name, [min, max]] of Object.entries(RANGES)) {
      for (const value of [min, max]) expect(replay(saveOf({ [name]: value }))[name]).to.equal(value);
      for (const value of [min - 1, max + 1, min + 0.5, '3', undefined]) {
        expect(() => replay(saveOf({ [name]: value }))).to.throw(`“deal.${name}”`);
      }
    }
  });

  it('names the field of an impossible deal', () => {
    for (const [field, deal] of [
      ['minGroup', { minGroup: 5 }],
      ['shape', { shape: ['oo'] }],
      ['shape', { shape: ['oo', 'ooo'] }],
      ['shape', { shape: ['o#', '.o'] }],
      ['shape.1', { shape: ['oo', 'o?'] }],
      ['collect', { collect: [1, 1, 1, 1, 1, 1] }],
      ['stars', { stars: [2, 1] }],
      ['maxMoves', { stars: [1, 2], maxMoves: Number.MAX_SAFE_INTEGER }],
      ['level', { level: 0 }],
    ]) {
      expect(() => replay(saveOf({ rows: 2, cols: 2, ...deal }))).to.throw(`“deal.${field}”`);
    }
  });

  it('names an illegal move in a save', () => {
    expect(() => replay(saveOf({}, [tap(9, 0)]))).to.throw('“moves.1”');
  });

  it('says what fits when the smallest group is larger than the board', () => {
    const board = { ...DEFAULTS, rows: 2, cols: 3 };
    expect(() => checkParameters({ ...board, minGroup: 6 })).not.to.throw();
    expect(() => checkParameters({ ...board, minGroup: 7 })).to.throw(/min-group.* 2 to 6/);
  });
});
