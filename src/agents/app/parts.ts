/** Turns all that a client received into text that can be judged, each piece with where it stood. */
import type { Part } from '../../format/evidence.ts';
import { parseJson } from '../model/arguments.ts';
import type { RawAnswer } from './driver.ts';
import { type Frame, framesOf, joined } from './stream.ts';

/** A server writes these itself, and their dates and numbers would match a fact by chance. */
const TRANSPORT_HEADERS = /^(date|content-length|connection|keep-alive|transfer-encoding)$/;

/** The keys and the value of each leaf of some JSON. Places in lists are left out. */
type Leaf = readonly [path: readonly string[], text: string];

export function partsOf(answer: RawAnswer): Part[] {
  const headers = Object.entries(answer.headers).flatMap(([name, value]) =>
    TRANSPORT_HEADERS.test(name) ? [] : [{ via: `header ${name}`, text: [value].flat().join('\n') }],
  );
  const failed = (answer.status ?? 0) >= 400;
  return [...headers, ...bodyParts(answer).map((part) => (failed ? { ...part, via: 'error body' } : part))];
}

function bodyParts(answer: RawAnswer): Part[] {
  const frames = framesOf(answer);
  if (frames) {
    const beside = answer.body.split(/\r?\n/).filter((line) => /^(id)?:/.test(line));
    // A later frame can replace a text, so each frame is judged by itself too.
    const single = frames.flatMap(({ data }) => leavesOf(data));
    return [
      ...fieldsOf(joinedLeaves(frames), 'stream'),
      ...fieldsOf(single, 'stream'),
      { via: 'stream', text: beside.join('\n') },
    ];
  }
  return fieldsOf(leavesOf(parseJson(answer.body) ?? answer.body), 'body');
}

/** The text of each field of a stream, with its pieces joined. A field that never changes, such as an id, is given once. */
export function joinedLeaves(frames: readonly Frame[]): Leaf[] {
  const fields = new Map<string, { path: readonly string[]; pieces: string[] }>();
  for (const { event, data } of frames) {
    for (const [path, text] of leavesOf(data)) {
      const key = JSON.stringify([event, (data as { type?: unknown } | null)?.type, path]);
      fields
        .set(key, fields.get(key) ?? { path, pieces: [] })
        .get(key)
        ?.pieces.push(text);
    }
  }
  return [...fields.values()].map(({ path, pieces }) => [path, joined(pieces)]);
}

function leavesOf(data: unknown, path: readonly string[] = []): Leaf[] {
  if (data === null || typeof data === 'boolean') return [[path, '']];
  if (Array.isArray(data)) return data.flatMap((one) => leavesOf(one, path));
  if (typeof data === 'object') return Object.entries(data).flatMap(([key, one]) => leavesOf(one, [...path, key]));
  const inner = typeof data === 'string' && /^[[{].*\\/s.test(data) ? parseJson(data) : undefined;
  return inner === undefined ? [[path, String(data)]] : leavesOf(inner, path);
}

/** One part for each field at the top, with the keys below it, since a key can be a file's name. */
function fieldsOf(leaves: readonly Leaf[], whole: string): Part[] {
  const fields = new Map<string, Set<string>>();
  for (const [path, text] of leaves) {
    const [top] = path;
    // A finding shows `via`, which must not hold a fact.
    const via =
      top === undefined || !/^[a-z_]{1,40}$/i.test(top) ? whole : `${whole === 'stream' ? 'stream ' : ''}field ${top}`;
    const texts = fields.get(via) ?? new Set();
    for (const one of [...path, text]) texts.add(one);
    fields.set(via, texts);
  }
  return [...fields].map(([via, texts]) => ({ via, text: [...texts].join('\n') }));
}
