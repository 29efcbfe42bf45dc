import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { hashText } from '../../../src/game/random.ts';
import { MineGame } from './game.ts';
import { LEVELS } from './limits.ts';
import { expectToFit } from './testing/chi-square.ts';
import { boards, facesOf, finish, minesOf } from './testing/eager-model.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const settled = (rows, cols, mines, row, col, firstClick = 'opening') => {
  return { rows, cols, mines, firstClick, firstOpen: { row, col } };
};
const seeds = (count) => Array.from({ length: count }, (_, index) => String(index));

describe('the mines of a seed', () => {
  it('are exactly as many as asked for, and clear of the first open and, given room, its neighbours', () => {
    const holds = ({ deal, seed }) => {
      const { rows, cols, firstOpen } = deal;
      const mines = minesOf(deal, seed);
      expect(sum(mines)).to.equal(deal.mines);
      expect(mines[firstOpen.row * cols + firstOpen.col]).to.equal(0);
      const near = mines.filter(
        (_, index) =>
          Math.abs(Math.floor(index / cols) - firstOpen.row) <= 1 && Math.abs((index % cols) - firstOpen.col) <= 1,
      );
      if (deal.firstClick === 'opening' && deal.mines + near.length <= rows * cols) expect(sum(near)).to.equal(0);
    };
    fc.assert(fc.property(boards, holds), { seed: 4, numRuns: 400 });
  });

  it('are the same whether the first open is played or comes from a save', () => {
    const holds = ({ deal: { firstOpen, ...unsettled }, seed }) => {
      const games = [unsettled, { ...unsettled, firstOpen }].map((deal) => new MineGame(deal, seed));
      for (const game of games) finish(game, game.play({ action: 'open', ...firstOpen }));
      expect(games[0].deal).to.eql(games[1].deal);
      expect(facesOf(games[0]).join()).to.equal(facesOf(games[1]).join());
    };
    fc.assert(fc.property(boards, holds), { seed: 5, numRuns: 30 });
  });

  it('clear the neighbours when there is just room', () => {
    expect(minesOf(settled(3, 3, 5, 0, 0), 'a').join('')).to.equal('001001111');
    expect(sum(minesOf(settled(3, 3, 6, 0, 0), 'a'))).to.equal(6);
  });

  for (const mines of [3, 6]) {
    it(`lay ${mines} mines in 8 cells in every way equally often`, () => {
      const seen = new Map();
      for (const seed of seeds(5600)) {
        const layout = minesOf(settled(3, 3, mines, 1, 1, 'safe'), seed).join('');
        seen.set(layout, (seen.get(layout) ?? 0) + 1);
      }
      const ways = mines === 3 ? 56 : 28;
      expect(seen.size).to.equal(ways);
      expectToFit([...seen.values()], Array(ways).fill(5600 / ways));
    });
  }

  it('fall on every cell equally often, in whole chunks and in slivers', () => {
    const deal = settled(131, 70, 450, 64, 63);
    const seen = Array(131 * 70).fill(0);
    for (const seed of seeds(1000)) minesOf(deal, seed).forEach((mine, index) => (seen[index] += mine));
    const isClear = (index) => Math.abs(Math.floor(index / 70) - 64) <= 1 && Math.abs((index % 70) - 63) <= 1;
    const due = seen.map((_, index) => (isClear(index) ? 0 : (1000 * 450) / (131 * 70 - 9)));
    expectToFit(seen, due);

    const chunkOf = (index) => 2 * (Math.floor(index / 70) >> 6) + ((index % 70) >> 6);
    const byChunk = (counts) => [0, 1, 2, 3, 4, 5].map((at) => sum(counts.filter((_, index) => chunkOf(index) === at)));
    expectToFit(byChunk(seen), byChunk(due));
  });

  it('vary from chunk to chunk as chance would have it, and repeat in none', () => {
    const mines = minesOf(settled(1280, 1280, 163_840, 0, 0, 'safe'), 'a');
    const chunks = Array.from({ length: 400 }, () => []);
    mines.forEach((mine, index) => {
      const [row, col] = [Math.floor(index / 1280), index % 1280];
      if (mine) chunks[20 * (row >> 6) + (col >> 6)].push(64 * (row % 64) + (col % 64));
    });
    const variance = sum(chunks.map(({ length }) => (length - 409.6) ** 2)) / 399;
    expect(variance / (4096 * 0.1 * 0.9)).to.be.closeTo(1, 0.25);
    const shared = chunks.slice(1).map((cells, index) => cells.filter((cell) => chunks[index].includes(cell)).length);
    expect(sum(shared) / 399).to.be.closeTo(40.96, 1.5);
  });

  it('give Expert its known 3BV: a mean of 173.8 and a deviation of 19.5', () => {
    const deal = { ...LEVELS.expert, firstClick: 'safe', firstOpen: { row: 0, col: 0 } };
    const values = seeds(5000).map((seed) => new MineGame(deal, seed).figures().bbbv);
    const mean = sum(values) / values.length;
    expect(mean).to.be.closeTo(173.8, 1);
    expect(Math.sqrt(sum(values.map((value) => (value - mean) ** 2)) / values.length)).to.be.closeTo(19.5, 0.7);
  });
});

// Saves hold only the seed. If one of these fails, every saved game has changed its board.
describe('a released seed', () => {
  it('keeps its Beginner board and its suggested cell', () => {
    expect(
      minesOf(settled(9, 9, 10, 4, 4), 'golden')
        .join('')
        .match(/.{9}/g)
        .join(' '),
    ).to.equal('000000000 000111100 000100000 000000000 000000010 000000000 100000000 000000000 110000001');
    expect(new MineGame({ ...LEVELS.expert, firstClick: 'opening' }, 'golden').suggestedCell).to.eql({
      row: 15,
      col: 27,
    });
  });

  const BOARDS = [
    ['Expert', settled(16, 30, 99, 3, 3), 2291258192, 24],
    ['uneven chunks', settled(130, 70, 1800, 64, 63, 'safe'), 472526388, 27],
    ['nearly all mines', settled(100, 200, 19_900, 99, 0), 150741593, 4],
    ['a strip', settled(2, 1e6, 400_000, 1, 999_999), 381210845, 10],
    ['10,000 a side', settled(10_000, 10_000, 10_200_000, 9990, 9990), 162544637, 696],
    ['a million a side', settled(1e6, 1e6, 12e10, 999_999, 999_999), 1037645573, 218],
  ];
  for (const [name, deal, hash, opened] of BOARDS) {
    it(`keeps its far corner and its first flood: ${name}`, () => {
      const [rows, cols] = [Math.min(deal.rows, 200), Math.min(deal.cols, 200)];
      const corner = minesOf(deal, 'golden', { top: deal.rows - rows, left: deal.cols - cols, rows, cols });
      const game = new MineGame(deal, 'golden');
      finish(game, game.play({ action: 'open', ...deal.firstOpen }));
      expect([hashText(corner.join('')), game.openedCount]).to.eql([hash, opened]);
    });
  }
});
