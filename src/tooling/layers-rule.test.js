import { Linter } from 'eslint';
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { it } from 'node:test';
import { layers } from './layers-rule.js';

const config = { files: ['**/*.ts'], plugins: { parlor: { rules: { layers } } }, rules: { 'parlor/layers': 'error' } };

for (const [file, imported, objection] of [
  ['src/element/a.ts', '../board/b.ts'],
  ['src/storage/a.ts', '../game/b.ts'],
  ['src/element/messages/en.ts', '../a.ts'],
  ['src/game/a.test.ts', '../testing/index.ts'],
  ['components/index.ts', './one/index.ts'],
  ['components/game-arcade/a.ts', '../one/index.ts'],
  ['components/one/solver/a.ts', '../rules/b.ts'],
  ['components/one/rules/a.ts', '../../../src/game/b.ts'],
  ['src/board/a.ts', '../element/b.ts', /one way/],
  ['src/chrome/a.ts', '../storage/b.ts', /one way/],
  ['src/game/a.ts', '../board/b.ts', /only each other/],
  ['src/testing/a.ts', '../../components/one/index.ts', /knows no game/],
  ['src/element/a.ts', '../testing/index.ts', /Only tests/],
  ['components/one/view/a.ts', '../../two/view/b.ts', /never import each other/],
  ['components/one/a.ts', '../index.ts', /never import each other/],
  ['components/one/rules/a.ts', '../view/b.ts', /only each other/],
]) {
  it(`${objection ? 'does not let' : 'lets'} ${file} import ${imported}`, () => {
    const messages = new Linter().verify(`export * from '${imported}';`, config, resolve(file));
    assert.match(messages.map(({ message }) => message).join(), objection ?? /^$/);
  });
}
