/** Finds and reads the files of transcripts. Their text is kept as it is, since it is what a model saw. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { CordonError, messageOf } from '../../format/errors.ts';
import { parseShape } from '../../format/shape.ts';

const MAX_MIB = 256;
const MAX_DEPTH = 200;

export interface Entry {
  readonly line?: number;
  /** Throws if its line is not JSON. */
  read(): unknown;
}

export function refusal(place: string, cause: string): CordonError {
  return new CordonError('input', `${place}: ${cause}`);
}

function onDisk<Value>(path: string, use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw refusal(path, 'the file is not UTF-8 text. Save it with the encoding UTF-8.');
    throw refusal(path, code === 'ENOENT' ? 'no such file.' : messageOf(error));
  }
}

/** The path itself if it is a file. For a folder, the files at any depth that have one of the endings, sorted by name. */
export function filesAt(path: string, endings: readonly string[]): string[] {
  if (!onDisk(path, () => statSync(path)).isDirectory()) return [path];
  const files = onDisk(path, () => filesIn(path)).filter((file) =>
    endings.some((ending) => file.toLowerCase().endsWith(ending)),
  );
  if (files.length === 0) throw refusal(path, `the folder holds no ${endings.join(' or ')} file.`);
  return files;
}

/** Skips gates' state folders, and all of a run's folder but its trials. */
function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !/^\.|\.state$/.test(name));
  if (['trials', 'manifest.jsonl'].every((wanted) => entries.some(({ name }) => name === wanted)))
    return filesIn(join(folder, 'trials'));
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)]));
}

/** The one value of a JSON file, or each of a file of JSON Lines. */
export function entriesIn(file: string): Entry[] {
  const text = onDisk(file, () => {
    const stats = statSync(file);
    if (stats.size > MAX_MIB * 2 ** 20)
      throw new Error(`the file is too large: the limit is ${MAX_MIB} MiB. Split it.`);
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  });
  const lines = text
    .split(/\r\n?|\n/)
    .map((one, at) => ({ text: one, line: at + 1 }))
    .filter((one) => one.text.trim() !== '');
  if (lines.length === 0) throw refusal(file, 'the file is empty.');
  const named = /\.(jsonl|ndjson)$/i.test(file);
  const byLine = lines.length === 1 ? named : !isJson(text) && (named || isJson(lines[0]?.text ?? ''));
  if (!byLine) return [{ read: () => parse(text, file) }];
  return lines.map(({ text: one, line }) => ({ line, read: () => parse(one, `${file}:${line}`) }));
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function parse(text: string, place: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw refusal(place, `this is not JSON: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

/** Deep data is refused, so that code which walks or prints it cannot overflow the stack. */
export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

export function shaped<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  place: string,
  what: string,
): z.output<Schema> {
  if (isTooDeep(data)) throw refusal(place, `it nests more than ${MAX_DEPTH} deep.`);
  try {
    return parseShape(schema, data, place);
  } catch (error) {
    throw new CordonError('input', `${messageOf(error).split('\n')[0]} Is it ${what}?`, { cause: error });
  }
}
