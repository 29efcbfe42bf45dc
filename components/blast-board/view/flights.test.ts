import { expect } from '@open-wc/testing';
import { placeAt } from './flights.ts';

describe('a tile’s flight', () => {
  const flight = (kind, from, to) => ({
    kind,
    from,
    to,
    within: { rows: 9, cols: 9 },
    startAt: 0,
    landAt: 10,
    bounceMs: 0,
  });

  it('bends inward along an edge, and never outward', () => {
    const [left, right] = [0, 8].map((col) => ({ row: 0, col }));
    const midway = [placeAt(flight('slide', left, right), 5), placeAt(flight('slide', right, left), 5)];
    expect(midway).to.eql([
      { row: 1.44, col: 4 },
      { row: 0, col: 4 },
    ]);
  });

  it('may begin above the board', () => {
    expect(placeAt(flight('fall', { row: -4, col: 2 }, { row: 0, col: 2 }), 5)).to.eql({ row: -3, col: 2 });
  });
});
