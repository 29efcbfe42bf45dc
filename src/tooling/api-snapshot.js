const list = (lines) => lines.map((line) => `\n  ${line}`).join('');

/** What is wrong with the API's facts, if anything. Only a recording may add to the promise, and nothing takes from it. */
export function compareApi(promised, facts, isRecording) {
  const lost = promised.filter((fact) => !facts.includes(fact));
  const added = facts.filter((fact) => !promised.includes(fact));
  if (lost.length > 0) return `The public API has lost or changed what was promised:${list(lost)}`;
  if (added.length === 0 || isRecording) return undefined;
  return `New in the public API:${list(added)}\nTo keep it for good, run: npm run build -- --record-api`;
}
