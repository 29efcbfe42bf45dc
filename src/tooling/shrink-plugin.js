// Savings that the minifier cannot make, since it knows neither HTML nor TypeScript's `private`.
import ts from 'typescript';

const descendants = (node) => node.getChildren().flatMap((child) => [child, ...descendants(child)]);

const isMarkup = (node) => ts.isTaggedTemplateExpression(node) && ['html', 'svg'].includes(node.tag.getText());

/** A line break with its indent shows as one space does, since no style keeps white space. */
function collapseIndents({ template }) {
  const pieces = template.head ? [template.head, ...template.templateSpans.map(({ literal }) => literal)] : [template];
  return pieces.map((piece) => [piece, piece.getText().replace(/ *\n[ \n]*/g, ' ')]);
}

const isPrivateKeyword = ({ kind }) => kind === ts.SyntaxKind.PrivateKeyword;
const isPrivate = (member) => member.name && member.modifiers?.some(isPrivateKeyword) && !ts.getDecorators(member);
const isMethod = (member) => ts.isMethodDeclaration(member) || ts.isAccessor(member);

function isOnThis({ parent }, declaration) {
  if (!ts.isPropertyAccessExpression(parent) || parent.expression.kind !== ts.SyntaxKind.ThisKeyword) return false;
  const bindsThis = (node) => ts.isFunctionLike(node) && !ts.isArrowFunction(node);
  return (ts.findAncestor(parent, bindsThis)?.parent ?? declaration) === declaration;
}

/** For each name among `members` that the class only ever uses as `this.name`, the places where it stands. */
function renamable(declaration, members) {
  const words = descendants(declaration).filter((node) => ts.isIdentifier(node) || ts.isStringLiteral(node));
  return [...new Set(members.map(({ name }) => name.text))]
    .map((name) => words.filter(({ text }) => text === name))
    .filter((uses) => uses.every((use) => members.some(({ name }) => name === use) || isOnThis(use, declaration)));
}

/** `private name()` becomes `#name()`, which the minifier shortens. */
function hideMethods(declaration) {
  return renamable(declaration, declaration.members.filter(isPrivate).filter(isMethod))
    .flat()
    .flatMap((use) => [
      [use, `#${use.text}`],
      ...(use.parent.modifiers ?? []).filter(isPrivateKeyword).map((keyword) => [keyword, '']),
    ]);
}

/** Private fields become `$0`, `$1` and so on. Not in a subclass, where they would meet those of its base. */
function numberFields(declaration) {
  if (declaration.heritageClauses?.some(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)) return [];
  const parameters = declaration.members.filter(ts.isConstructorDeclaration).flatMap((each) => each.parameters);
  const fields = [...parameters, ...declaration.members.filter(ts.isPropertyDeclaration)].filter(isPrivate);
  return renamable(declaration, fields).flatMap((uses, index) => uses.map((use) => [use, `$${index.toString(36)}`]));
}

function shrink(code) {
  const nodes = descendants(ts.createSourceFile('source.ts', code, ts.ScriptTarget.Latest, true));
  return [
    ...nodes.filter(isMarkup).flatMap(collapseIndents),
    ...nodes.filter(ts.isClassLike).flatMap((each) => [...hideMethods(each), ...numberFields(each)]),
  ]
    .sort(([a], [b]) => b.end - a.end)
    .reduce((text, [node, replacement]) => text.slice(0, node.getStart()) + replacement + text.slice(node.end), code);
}

export const shrinkPlugin = () => ({
  name: 'shrink',
  enforce: 'pre',
  transform: { filter: { id: /\.ts$/ }, handler: (code) => ({ code: shrink(code), map: null }) },
});
