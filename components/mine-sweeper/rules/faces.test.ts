import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { MineGame } from './game.ts';
import { Minefield } from './minefield.ts';
import { facesOf, finish, games, minesOf, playAgainstModel } from './testing/eager-model.ts';
import { Face } from './types.ts';

const place = fc.noBias(fc.nat(1e6));
const check = (arbitraries, holds) => fc.assert(fc.property(...arbitraries, holds), { seed: 3, numRuns: 100 });

/** Some part of an area of `rows` by `cols`. */
const parts = fc.tuple(place, place, place, place).map(([down, across, height, width]) => (rows, cols) => {
  const [top, left] = [down % 2 ? down % rows : 0, across % 2 ? across % cols : 0];
  return { top, left, rows: 1 + (height % (rows - top)), cols: 1 + (width % (cols - left)) };
});

const mapRegion = ({ top, left, rows, cols }, read) =>
  Array.from({ length: rows * cols }, (_, index) => read(top + Math.floor(index / cols), left + (index % cols)));

function overviewOf(game, blocks, blockShift) {
  const out = new Uint8Array(blocks.rows * blocks.cols * 3).fill(77);
  game.readOverview(blocks, blockShift, out);
  return [...out];
}

describe('readFaces', () => {
  it('gives what faceAt and the model give, in any region, and writes nothing beyond it', () => {
    check([games, parts], (script, partOf) => {
      const { game, model } = playAgainstModel(script);
      const region = partOf(game.size.rows, game.size.cols);
      const expected = mapRegion(region, (row, col) => model.faceOf(model.at({ row, col }))).join();
      const buffer = new Uint8Array(region.rows * region.cols + 5).fill(77);
      game.readFaces(region, buffer.subarray(1));
      expect(buffer.join()).to.equal(`77,${expected},77,77,77,77`);
      expect(mapRegion(region, (row, col) => game.faceAt(row, col)).join()).to.equal(expected);
    });
  });
});

describe('readOverview', () => {
  it('gives the shares of open cells, flags and mines in each block', () => {
    check([games, parts, fc.noBias(fc.integer({ min: 1, max: 8 }))], (script, partOf, blockShift) => {
      const { game, model } = playAgainstModel(script);
      const side = 2 ** blockShift;
      const blocks = partOf(Math.ceil(game.size.rows / side), Math.ceil(game.size.cols / side));
      // Looking at a lost board deals it, which makes the mines of touched chunks exact.
      facesOf(game);
      const isMarkedOrOpen = ({ isOpen, mark }) => isOpen || mark !== Face.hidden;
      const overview = overviewOf(game, blocks, blockShift);
      mapRegion(blocks, (row, col) => ({ top: row * side, left: col * side, rows: side, cols: side })).forEach(
        (block, index) => {
          const cells = mapRegion(block, (row, col) => model.at({ row, col })).filter(Boolean);
          const share = (holds) => Math.ceil((255 * cells.filter(holds).length) / cells.length);
          const [open, flagged, mines] = overview.slice(3 * index, 3 * index + 3);
          expect(open).to.equal(share(({ isOpen }) => isOpen));
          expect(flagged).to.equal(share((cell) => [Face.flag, Face.wrongFlag].includes(model.faceOf(cell))));
          if (game.outcome !== 'lost') expect(mines).to.equal(0);
          else if (side <= 64 && cells.some(isMarkedOrOpen)) expect(mines).to.equal(share(({ isMine }) => isMine));
        },
      );
    });
  });
});

describe('a million cells a side', () => {
  const deal = { rows: 1e6, cols: 1e6, mines: 2e11, firstClick: 'opening', firstOpen: { row: 999_999, col: 999_999 } };
  const { minesOf: realMinesOf } = Minefield.prototype;
  let game;
  let chunksAsked;

  beforeEach(() => {
    game = new MineGame(deal, 'a');
    finish(game, game.play({ action: 'open', ...deal.firstOpen }));
    game.play({ action: 'mark', row: 0, col: 0 });
    Minefield.prototype.minesOf = function (key) {
      chunksAsked++;
      return realMinesOf.call(this, key);
    };
  });
  afterEach(() => (Minefield.prototype.minesOf = realMinesOf));

  it('deals no closed chunk to show it', () => {
    chunksAsked = 0;
    const faces = facesOf(game, { top: 0, left: 0, rows: 500, cols: 500 });
    expect([faces[0], new Set(faces.subarray(1))]).to.eql([Face.flag, new Set([Face.hidden])]);
    expect(chunksAsked).to.equal(0);
  });

  it('shows a loss from afar by the density, and deals nothing for it', () => {
    const mine = minesOf(deal, 'a', { top: 0, left: 1, rows: 1, cols: 100 }).indexOf(1);
    game.play({ action: 'open', row: 0, col: 1 + mine });
    chunksAsked = 0;
    const overview = overviewOf(game, { top: 0, left: 0, rows: 62, cols: 62 }, 14);
    expect([...overview.slice(0, 2), ...overview.slice(-3, -1)]).to.eql([0, 1, 1, 0]);
    for (let byte = 2; byte < overview.length; byte += 3) expect(overview[byte]).to.be.within(51, 52);
    expect(overviewOf(game, { top: 900, left: 900, rows: 1, cols: 2 }, 2)).to.eql([0, 0, 51, 0, 0, 51]);
    expect(chunksAsked).to.equal(0);
  });

  it('spreads the mines of a touched chunk that was never dealt evenly over it', () => {
    game.play({ action: 'mark', row: 640, col: 640 });
    game.play({
      action: 'open',
      row: 0,
      col: 1 + minesOf(deal, 'a', { top: 0, left: 1, rows: 1, cols: 100 }).indexOf(1),
    });
    const mines = minesOf(deal, 'a', { top: 640, left: 640, rows: 64, cols: 64 }).reduce((sum, mine) => sum + mine);
    const share = Math.ceil((255 * mines) / 4096);
    expect(overviewOf(game, { top: 20, left: 20, rows: 1, cols: 2 }, 5)).to.eql([0, 1, share, 0, 0, share]);
  });
});
