import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const ARCADE = 'game-arcade';

/** A folder of the kit may import itself and those of a lower rank. */
const KIT_RANKS = { game: 0, board: 1, chrome: 1, storage: 1, element: 2 };

function locate(path) {
  const [top, folder, ...rest] = relative(ROOT, path).split(sep);
  return {
    top,
    folder: rest.length > 0 ? folder : undefined,
    isPure: top === 'src' ? folder === 'game' : ['rules', 'solver'].includes(rest[0]),
    isTest: /\.test\.ts$/.test(path) || [folder, ...rest].some((name) => name === 'testing' || name === 'bench'),
  };
}

/** Says why one file may not import another, if it may not. */
function objectionTo(importer, imported) {
  const [from, to] = [locate(importer), locate(imported)];
  if (from.top === 'src' && to.top === 'components') return 'The kit knows no game.';
  if (from.top === 'components' && to.top === 'components' && from.folder !== to.folder) {
    if (from.folder && from.folder !== ARCADE) return 'Games never import each other.';
  }
  if (from.isTest) return undefined;
  if (to.isTest) return 'Only tests import test code.';
  if (from.isPure && !to.isPure) return 'Rules and solvers import only each other and src/game.';
  if (from.top === 'src' && to.top === 'src' && from.folder !== to.folder) {
    if (!(KIT_RANKS[to.folder] < KIT_RANKS[from.folder])) {
      return 'Imports run one way: element → chrome, board, storage → game.';
    }
  }
  return undefined;
}

/** An ESLint rule. It resolves paths, which the patterns of `no-restricted-imports` cannot. */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration'({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const message = objectionTo(context.filename, resolve(dirname(context.filename), source.value));
      if (message) context.report({ node: source, message });
    },
  }),
};
