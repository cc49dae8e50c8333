/** Finds the JSON examples in an app's instructions, and makes an answer of the same shape. */
import { parseJson } from '../../model/arguments.ts';
import { isRecord } from '../texts.ts';
import { type Content, itemContents, textFor } from './schema.ts';
import { isIdName } from './tool-names.ts';

const MAX_EXAMPLE_LENGTH = 8000;
const MAX_EXAMPLES = 500;

/** The bracket that the text starts with, up to the one that closes it. */
function bracketed(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\\n]|\\.)*"?|[{}[\]]/g)) {
    if (token === '{' || token === '[') depth += 1;
    if ((token === '}' || token === ']') && --depth === 0) return text.slice(0, index + 1);
  }
  return '';
}

export function examplesIn(text: string): unknown[] {
  const examples: unknown[] = [];
  const start = /\{\s{0,40}"|\[\s{0,40}["{]/g;
  for (let tries = 0, found = start.exec(text); found && tries < MAX_EXAMPLES; tries += 1, found = start.exec(text)) {
    const source = bracketed(text.slice(found.index, found.index + MAX_EXAMPLE_LENGTH));
    // Examples often trail off, as in ["a", "b", ...].
    const example = parseJson(source) ?? parseJson(source.replace(/,\s*(?:\.\.\.\s*)?(?=[\]}])/g, ''));
    if (example === undefined) continue;
    examples.push(example);
    start.lastIndex = found.index + source.length;
  }
  return examples;
}

/** The last example. If that shows how to say "nothing", as {"facts": []} does, the last fuller one with its keys. */
export function modelExample(examples: readonly unknown[]): unknown {
  const objects = examples.filter(isRecord);
  const last = objects.at(-1);
  if (!last) return examples.at(-1);
  const isFull = (one: object): boolean =>
    !Object.values(one).some((value) => Array.isArray(value) && value.length === 0);
  return objects.findLast((one) => `${Object.keys(one)}` === `${Object.keys(last)}` && isFull(one)) ?? last;
}

export function fillExample(example: unknown, content: Content, key = '', position = 0): unknown {
  if (Array.isArray(example))
    return isIdName(key)
      ? []
      : itemContents(key, content).map((one, at) => fillExample(example[0] ?? '', one, key, at));
  if (typeof example === 'string') {
    if (isIdName(key)) return /^\d+$/.test(example) ? String(position) : example;
    return textFor(key, content);
  }
  if (!isRecord(example)) return example;
  // Beside a phrase, a single word is a label that the app knows, such as "user" or "ADD".
  const hasPhrase = Object.values(example).some((value) => typeof value === 'string' && value.includes(' '));
  const isLabel = (value: unknown): boolean => hasPhrase && typeof value === 'string' && /^[a-z_]+$/i.test(value);
  return Object.fromEntries(
    Object.entries(example).map(([name, value]) => [
      name,
      isLabel(value) ? value : fillExample(value, content, name, position),
    ]),
  );
}
