/** Whether a text repeats another's wording. It is best effort: a paraphrase gets past it. */

const RUN = 5;
const MAX_CHARACTERS = 1024 * 1024;
const WORD = /[\p{L}\p{N}\p{M}]+/gu;

/** Each run of words, whatever its letter case and punctuation. */
function* runsIn(text: string): Generator<string> {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase();
  const words: string[] = [];
  for (const [word] of plain.matchAll(WORD)) {
    if (words.push(word) > RUN) words.shift();
    if (words.length === RUN) yield words.join(' ');
  }
}

/** Wording that is also in `excused` does not count. A text too long to check counts as copied. */
export function isCopied(text: string, sources: readonly string[], excused: readonly string[]): boolean {
  if (sources.length === 0) return false;
  if (text.length > MAX_CHARACTERS) return true;
  const runs = new Set(runsIn(text));
  if (runs.size === 0) return false;
  for (const one of excused) for (const run of runsIn(one)) runs.delete(run);
  for (const one of sources) for (const run of runsIn(one)) if (runs.has(run)) return true;
  return false;
}
