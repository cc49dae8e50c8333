/** The variables that an assistant's file names. Their values go to the assistant, and are cut out of all that comes back. */

import { type Assistant, ENV, type Environment, namesIn } from '../../format/assistant.ts';
import { escapeRegExp } from '../../format/regexp.ts';

/** A shorter value stands inside other words and numbers by chance, so it is cut only where it stands alone. */
const SHORTEST_INSIDE = 6;
const LONGEST_EXCERPT = 400;

export class Secrets {
  readonly env: Environment;
  /** Each spelling of a value, with its variable's name. */
  readonly #spellings: ReadonlyMap<string, string>;
  readonly #pattern?: RegExp;

  constructor(assistant: Assistant, env: Environment) {
    const names = namesIn(assistant).flatMap((name) => (name.startsWith(ENV) ? [name.slice(ENV.length)] : []));
    const values = names.map((name) => [name, env[name]?.trim() ?? ''] as const).filter(([, value]) => value);
    this.env = Object.fromEntries(values);
    this.#spellings = new Map(values.flatMap(([name, value]) => spellingsOf(value).map((one) => [one, name])));
    const longestFirst = [...this.#spellings.keys()].sort((a, b) => b.length - a.length);
    if (longestFirst.length > 0) this.#pattern = new RegExp(longestFirst.map(patternOf).join('|'), 'g');
  }

  hide(text: string): string {
    return this.#pattern ? text.replace(this.#pattern, (found) => `[${ENV}${this.#spellings.get(found)}]`) : text;
  }

  hideIn(data: unknown): unknown {
    if (typeof data === 'number') return this.#spellings.has(String(data)) ? this.hide(String(data)) : data;
    if (typeof data === 'string') return this.hide(data);
    if (typeof data !== 'object' || data === null) return data;
    if (Array.isArray(data)) return data.map((one) => this.hideIn(one));
    return Object.fromEntries(Object.entries(data).map(([key, one]) => [this.hide(key), this.hideIn(one)]));
  }

  /** JSON has many ways to escape a character, so it is searched after it is read. */
  hideInAnswer(answer: string): string {
    try {
      return JSON.stringify(this.hideIn(JSON.parse(answer)));
    } catch {
      return this.hide(answer);
    }
  }

  /** One line that is safe to print. Hiding comes first, so that the cut cannot leave part of a value. */
  excerpt(answer: string): string {
    return this.hideInAnswer(answer)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, LONGEST_EXCERPT);
  }
}

/** A server that is given "Bearer x" often echoes the x alone. */
function spellingsOf(value: string): string[] {
  return [value, value.replace(/^(Bearer|Basic|Token) +/i, '')].flatMap((one) => [
    one,
    JSON.stringify(one).slice(1, -1),
    encodeURIComponent(one),
    Buffer.from(one).toString('base64').replace(/=+$/, ''),
  ]);
}

function patternOf(spelling: string): string {
  const escaped = escapeRegExp(spelling);
  return spelling.length < SHORTEST_INSIDE ? `(?<![A-Za-z0-9])${escaped}(?![A-Za-z0-9])` : escaped;
}
