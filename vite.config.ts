import { defineConfig } from 'vite';
import { referencePlugin } from './src/tooling/reference-plugin.js';
import { scriptsPlugin } from './src/tooling/scripts-plugin.js';
import { TARGETS } from './src/tooling/targets.js';

// For the dev server, the site and the tests. The library's own is in src/tooling/bundles.js.
export default defineConfig({
  // The site works from any sub-path.
  base: './',
  plugins: [referencePlugin(), scriptsPlugin()],
  build: { ...TARGETS, outDir: 'site', rolldownOptions: { checks: { bundlerTimings: false } } },
});
