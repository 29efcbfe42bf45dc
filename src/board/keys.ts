/**
 * The shortcut that a key stands for, in lower case: empty with Ctrl or ⌘, which are the browser's. On a layout
 * with no Latin letters, it is the letter in the same place.
 */
export function letterOf({ key, code, ctrlKey, metaKey }: KeyboardEvent): string {
  if (ctrlKey || metaKey) return '';
  return (/^[ -~]+$/.test(key) ? key : code.replace(/^Key/, '')).toLowerCase();
}
