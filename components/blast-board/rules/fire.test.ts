import { expect } from '@open-wc/testing';
import { gameOn, tap, tilesOf } from './testing/boards.ts';

/** The causes of a move's burns, and a picture of the wave in which each cell burns. */
function fire(picture, move, deal) {
  const game = gameOn(picture, deal);
  const waves = tilesOf(game).map((tiles) => tiles.map(() => '_'));
  const burns = game.play(move).filter(({ kind }) => kind === 'burn');
  for (const { wave, tiles } of burns) for (const { row, col } of tiles) waves[row][col] = wave;
  return [burns.map(({ cause }) => cause).join(' '), waves.map((line) => line.join('')).join(' ')];
}

const around = (pair) => `100000 000000 00${pair}00 000001 000000 010000`;

describe('super tiles', () => {
  for (const [marks, causes, burnt] of [
    ['-0', 'row', '______ ______ 000000 ______ ______ ______'],
    ['|0', 'column', '__0___ __0___ __0___ __0___ __0___ __0___'],
    ['*0', 'bomb', '______ _000__ _000__ _000__ ______ ______'],
    ['@0', 'color', '0_____ ______ __0___ _____0 ______ _0____'],
    ['!0', 'board', '000000 000000 000000 000000 000000 000000'],
    ['--', 'cross', '__0___ __0___ 000000 __0___ __0___ __0___'],
    ['|-', 'cross', '__0___ __0___ 000000 __0___ __0___ __0___'],
    ['-*', 'wideCross', '_000__ 000000 000000 000000 _000__ _000__'],
    ['*|', 'wideCross', '_000__ 000000 000000 000000 _000__ _000__'],
    ['**', 'bigBomb', '00000_ 00000_ 00000_ 00000_ 00000_ ______'],
    ['@|', 'color column', '0_0___ __0___ __00__ __0__0 __0___ _00___'],
    ['@*', 'color bomb', '0_____ _000__ _000__ _000_0 ______ _0____'],
    ['@@', 'color color', '0_____ ______ __00__ _____0 ______ _0____'],
    ['-!', 'row board', '000000 000000 000000 000000 000000 000000'],
  ]) {
    it(`fire ${marks} as ${causes}`, () => expect(fire(around(marks), tap(2, 2))).to.eql([causes, burnt]));
  }

  it('combine with the strongest neighbour, and catch the other', () => {
    expect(fire('00000 0-|*0 00000', tap(1, 2))[0]).to.equal('wideCross row');
  });

  it('go off in waves, and reach past holes', () => {
    expect(fire('-.0| 0000 0000 000*', tap(0, 0))).to.eql(['row column bomb', '0_00 ___1 __21 __21']);
  });

  it('are set off by the bomb booster, which reaches as far as the blast radius', () => {
    const bomb = { action: 'bomb', row: 0, col: 0 };
    expect(fire('0000 0000 00-0 0000', bomb, { blastRadius: 2 })).to.eql(['booster row', '000_ 000_ 0001 ____']);
  });

  it('all go off when the largest board holds nothing else', () => {
    const game = gameOn(new Array(50).fill('!@*-|'.repeat(10)).join(' '));
    expect(game.play(tap(0, 0)).filter(({ kind }) => kind === 'burn')).to.have.length(2500);
  });
});

describe('a group', () => {
  const earned = (size, deal) => gameOn(`${'0'.repeat(size)}1`, deal).preview(tap(0, 0)).forges;
  const LADDER = ['row', 'row', 'bomb', 'bomb', 'color', 'color', 'color', 'color', 'board', 'board'];

  it('earns stronger super tiles as it grows past the super size', () => {
    expect([earned(4), ...LADDER.map((_, extra) => earned(5 + extra))]).to.eql([null, ...LADDER]);
  });

  it('can earn every kind when the super size is below the smallest group', () => {
    expect(LADDER.map((_, extra) => earned(10 + extra, { minGroup: 10, superSize: 2 }))).to.eql(LADDER);
    expect(gameOn('000001', { minGroup: 10, superSize: 2 }).promises().size).to.equal(0);
  });

  it('leaves what it promised where it was tapped, along its longer side', () => {
    const game = gameOn('21 21 22 23');
    expect([...game.promises().values()]).to.eql(new Array(5).fill('column'));
    const { placed } = game.play(tap(2, 1)).find(({ kind }) => kind === 'forge');
    expect(placed).to.include({ row: 2, col: 1 });
    expect(placed.tile).to.include({ color: null, special: 'column', hue: 2 });
  });

  it('breaks the crates beside it, and no others', () => {
    expect(fire('00## #1#2', tap(0, 0))).to.eql(['group', '000_ 0___']);
  });
});

describe('scoring', () => {
  const pointsOf = (picture) => gameOn(picture).preview(tap(0, 0)).points;

  it('never changes', () => {
    expect(['00', '000', '00000', '0000000000', '00#'].map(pointsOf)).to.eql([30, 60, 150, 550, 60]);
    expect(['-000', '-00| 0000 0000'].map(pointsOf)).to.eql([170, 300]);
  });
});
