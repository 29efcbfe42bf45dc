import { expect } from '@open-wc/testing';
import { BlastGame } from '../rules/game.ts';
import { LEVELS } from '../rules/levels.ts';
import { gameOn, pictureOf, tap } from '../rules/testing/boards.ts';
import { bestMove } from './bot.ts';

describe('bestMove', () => {
  it('takes the larger group, unless a goal needs the smaller', () => {
    expect(bestMove(gameOn('000 211'))).to.eql(tap(0, 0));
    expect(bestMove(gameOn('000 211', { collect: [0, 9] }))).to.eql(tap(1, 1));
    expect(bestMove(gameOn('0002 211#'))).to.eql(tap(1, 1));
  });

  it('takes a win over a higher score', () => {
    expect(bestMove(gameOn('00000000 23232311', { target: 1, collect: [0, 1] }))).to.eql(tap(1, 6));
  });

  it('cannot see the coming tiles, and leaves the game as it was', () => {
    const picture = '0011 2-31 2234';
    for (const game of ['a', 'b', 'c'].map((seed) => gameOn(picture, {}, seed))) {
      expect(bestMove(game)).to.eql(bestMove(gameOn(picture)));
      expect(pictureOf(game)).to.equal(picture);
    }
  });

  it('plays every level to its end with legal moves', () => {
    for (const deal of LEVELS) {
      const game = new BlastGame(deal, 'bot');
      while (game.outcome === 'playing') expect(game.play(bestMove(game))).to.be.an('array');
      expect(bestMove(game)).to.equal(undefined);
    }
  });
});
