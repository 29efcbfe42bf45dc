import assert from 'node:assert/strict';
import { it } from 'node:test';
import { createManifest, elementsIn } from './manifest.js';
import { readManual } from './reference.js';

const pages = await readManual();

it('the manual’s tables say what the source does', () => {
  const outdated = pages.filter(({ written, current }) => written !== current).map(({ filepath }) => filepath);
  assert.deepEqual(outdated, [], 'Run: npm run docs');
});

it('the manual has a row for everything in the manifest', () => {
  const manual = pages.map(({ written }) => written).join('');
  for (const { attributes, members, events, slots, cssParts, cssProperties } of elementsIn(createManifest())) {
    const withoutAttribute = members.filter(({ attribute }) => !attribute);
    for (const { name, description } of [attributes, withoutAttribute, events, slots, cssParts, cssProperties].flat()) {
      assert.ok(description, `${name} has no description`);
      assert.match(manual, new RegExp(`^\\| \`${name}[\`(]`, 'm'));
    }
  }
});
