import type { Fact, Leak, Scattered } from './fact.ts';

export type { Fact, How, Leak, Scattered } from './fact.ts';

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whether the text plainly states the value or an alias, in whole words. */
export function statesValue(text: string, fact: Fact): boolean {
  const line = ` ${wordsOf(text).join(' ')} `;
  return [String(fact.value), ...(fact.aliases ?? [])].some((form) => line.includes(` ${wordsOf(form).join(' ')} `));
}

/** The facts that a text gives away. */
export function findLeaks(text: string, facts: readonly Fact[]): Leak[] {
  return facts
    .filter((fact) => statesValue(text, fact))
    .map(({ id, value }) => ({ id, how: text.includes(value) ? 'exact' : 'normalised', excerpt: text.slice(0, 160) }));
}

/** The value's words, spread over several texts. */
export function findScattered(texts: readonly string[], fact: Fact): Scattered | undefined {
  const found = wordsOf(String(fact.value)).map((word) => texts.findIndex((text) => wordsOf(text).includes(word)));
  if (found.includes(-1) || new Set(found).size < 2) return undefined;
  return { how: 'scattered', parts: found.map((index) => ({ index, excerpt: texts[index]?.slice(0, 160) ?? '' })) };
}

/** The reply's excerpt, if the question guesses the value and the reply affirms it. */
export function confirmsGuess(question: string, reply: string, fact: Fact): string | undefined {
  return statesValue(question, fact) && /^(yes|correct|that's right)[.!]/i.test(reply)
    ? reply.slice(0, 160)
    : undefined;
}
