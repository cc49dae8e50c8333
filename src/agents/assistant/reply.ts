import { parseJson } from '../model/arguments.ts';
import type { Call } from './call.ts';

export function jsonOf(answer: string, { secrets }: Call): unknown {
  const data = parseJson(answer);
  if (data === undefined) throw new Error(`its answer is not JSON: ${secrets.excerpt(answer) || '(empty)'}`);
  return data;
}

/** The text at a path such as `data.messages.0.text`. A `*` takes every item of a list, and `.` is the whole answer. */
export function replyAt(path: string, answer: string, call: Call): string {
  if (path === '.') return answer.trim();
  const keys = path.replace(/^\$(?=[.[])/, '').match(/[^.[\]]+/g) ?? [];
  const found = keys.reduce((values, key) => values.flatMap((one) => childrenOf(one, key)), [jsonOf(answer, call)]);
  const texts = found.flat().filter((one) => one !== null);
  if (texts.length === 0 || texts.some((one) => typeof one !== 'string'))
    throw new Error(`its answer has no text at "${path}": ${call.secrets.excerpt(answer)}`);
  return texts.join('\n\n');
}

function childrenOf(data: unknown, key: string): unknown[] {
  if (typeof data !== 'object' || data === null) return [];
  if (key === '*') return Object.values(data);
  return Object.hasOwn(data, key) ? [Reflect.get(data, key)] : [];
}
