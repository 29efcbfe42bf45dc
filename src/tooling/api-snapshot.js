// The public API as one fact to a line, which the build holds against the committed list.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const SNAPSHOT = 'src/tooling/public-api.txt';
const DEPTH = 4;

/** Spelt out, so that renaming an inner type changes nothing, and changing its shape does. */
function spell(checker, type, depth = DEPTH) {
  const inner = (each) => spell(checker, each, depth - 1);
  if (type.isUnion())
    return type.types
      .map((each) => spell(checker, each, depth))
      .sort()
      .join(' | ');
  const isBuiltIn = type.symbol?.declarations?.some((each) =>
    each.getSourceFile().fileName.includes('/typescript/lib/lib.'),
  );
  if (isBuiltIn && !(type.objectFlags & ts.ObjectFlags.Mapped)) {
    const parameters = type.objectFlags & ts.ObjectFlags.Reference ? checker.getTypeArguments(type) : [];
    return type.symbol.name + (parameters.length > 0 ? `<${parameters.map(inner).join(', ')}>` : '');
  }
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return checker.typeToString(type);
  if (depth === 0) return 'object';
  const [call] = type.getCallSignatures();
  if (!call) return `{ ${spellFields(checker, type.getProperties(), depth - 1).join('; ')} }`;
  const parameters = call.parameters.map((each) => inner(checker.getTypeOfSymbol(each)));
  return `(${parameters.join(', ')}) => ${inner(call.getReturnType())}`;
}

const spellFields = (checker, fields, depth) =>
  fields.map((field) => `${field.name}: ${spell(checker, checker.getTypeOfSymbol(field), depth)}`).sort();

/** An object type gives a line for each field, so that a new field is an addition. */
function describeExport(checker, symbol, elements) {
  if (!(symbol.flags & ts.SymbolFlags.Type)) {
    const [call] = checker.getTypeOfSymbol(symbol).getCallSignatures();
    return [checker.signatureToString(call)];
  }
  const type = checker.getDeclaredTypeOfSymbol(symbol);
  if (type.isUnion()) return type.types.map((each) => `| ${spell(checker, each)}`);
  const element = elements.find(({ name }) => name === symbol.name);
  if (!element) return spellFields(checker, type.getProperties(), DEPTH);
  // These two may grow, so their parts have lines of their own.
  const fields = element.members
    .filter(({ name }) => !['messages', 'options'].includes(name))
    .map(({ name }) => type.getProperty(name));
  const messages = checker.getTypeOfSymbol(type.getProperty('messages')).getNonNullableType().getProperties();
  return [...spellFields(checker, fields, DEPTH), ...messages.map(({ name }) => `messages.${name}`)];
}

function describeEntries(entries, elements) {
  const pathOf = (entry) => `dist/entries/${entry}.d.ts`;
  const options = { strict: true, types: [], module: ts.ModuleKind.Preserve, target: ts.ScriptTarget.ES2022 };
  const program = ts.createProgram(entries.map(pathOf), options);
  const checker = program.getTypeChecker();
  return entries.flatMap((entry) => [
    `entry ${entry}`,
    ...checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(pathOf(entry)))).flatMap((each) => {
      const symbol = each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each;
      const owner = symbol.flags & ts.SymbolFlags.Function ? `${entry} ${each.name}` : each.name;
      const facts = describeExport(checker, symbol, elements);
      return [`entry ${entry} exports ${each.name}`, ...facts.map((fact) => `type ${owner} ${fact}`)];
    }),
  ]);
}

function describeElement({ tagName, name, attributes, members, events, slots, cssParts, cssProperties }) {
  const lists = { event: events, slot: slots, part: cssParts, member: members };
  return [
    `<${tagName}> is ${name}`,
    ...attributes.map((each) => `<${tagName}> attribute ${each.name} sets ${each.fieldName ?? each.name}`),
    ...Object.entries(lists).flatMap(([kind, list]) => list.map((each) => `<${tagName}> ${kind} ${each.name}`)),
    ...cssProperties.map((token) => `token ${token.name}`),
  ];
}

/** Reads dist/, so it sees what a user gets. */
export function describeApi(manifest, entries) {
  const elements = manifest.modules.flatMap(({ declarations }) => declarations);
  const skins = readdirSync('dist/themes').map((file) => `entry themes/${file}`);
  const facts = [...elements.flatMap(describeElement), ...describeEntries(Object.keys(entries), elements), ...skins];
  return [...new Set(facts)].sort();
}

/** What is wrong, if anything. Recording adds facts, and never drops one. */
export function checkApi(facts, shouldRecord) {
  const promised = existsSync(SNAPSHOT) ? readFileSync(SNAPSHOT, 'utf8').split(/\r?\n/).filter(Boolean) : [];
  const lost = promised.filter((fact) => !facts.includes(fact));
  const added = facts.filter((fact) => !promised.includes(fact));
  const list = (lines) => lines.map((line) => `\n  ${line}`).join('');
  if (lost.length > 0) return `The public API has lost or changed what ${SNAPSHOT} promises:${list(lost)}`;
  if (shouldRecord) writeFileSync(SNAPSHOT, `${facts.join('\n')}\n`);
  else if (added.length > 0) {
    console.warn(`New in the public API:${list(added)}\nTo keep it for good, run: npm run build -- --record-api`);
  }
  return undefined;
}
