import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { compareApi } from './api-snapshot.js';
import { typeFacts } from './type-facts.js';

function factsOf(typeText) {
  const file = ts.createSourceFile('api.ts', `type Api = ${typeText}`, ts.ScriptTarget.ES2022);
  const options = { strict: true, noLib: true, types: [] };
  const host = { ...ts.createCompilerHost(options), getSourceFile: () => file };
  const checker = ts.createProgram(['api.ts'], options, host).getTypeChecker();
  return typeFacts(checker, checker.getTypeAtLocation(file.statements[0].name), 'Api');
}

describe('the API snapshot', () => {
  const promised = factsOf(`{ mode?: 'a' | 'b'; play(move: { row: number }, at?: number): boolean }`);

  for (const [change, type] of Object.entries({
    'a removed member': `{ play(move: { row: number }, at?: number): boolean }`,
    'a removed keyword': `{ mode?: 'a'; play(move: { row: number }, at?: number): boolean }`,
    'a field that is now required': `{ mode: 'a' | 'b'; play(move: { row: number }, at?: number): boolean }`,
    'a renamed inner field': `{ mode?: 'a' | 'b'; play(move: { y: number }, at?: number): boolean }`,
    'an argument that is now required': `{ mode?: 'a' | 'b'; play(move: { row: number }, at: number): boolean }`,
    'another result': `{ mode?: 'a' | 'b'; play(move: { row: number }, at?: number): void }`,
  })) {
    it(`refuses ${change}, even when recording`, () => assert.match(compareApi(promised, factsOf(type), true), /lost/));
  }

  it('takes an addition only when recording', () => {
    const grown = factsOf(`{ mode?: 'a' | 'b' | 'c'; play(to: { row: number; col?: number }, at?: number): boolean }`);
    assert.match(compareApi(promised, grown, false), /Api\.mode: "c"/);
    assert.equal(compareApi(promised, grown, true), undefined);
  });
});
