/** The browsers that the library and the site are built for. */
export const TARGETS = {
  target: 'es2022',
  // The first browsers with `light-dark()`. For older ones it would be rewritten to ignore the page's `color-scheme`.
  cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
};
