import { defineConfig } from 'vite';

// Shared by the dev server, the site, the tests and each bundle that src/tooling/build.js makes.
export default defineConfig({
  // The site works from any sub-path.
  base: './',
  build: {
    outDir: 'site',
    target: 'es2022',
    // The first browsers with `light-dark()`. For older ones it would be rewritten to ignore the page's `color-scheme`.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
});
