/** Tables, keys, expiry and revisions, on top of any ordered key-value engine. */
import { digest } from '../../format/digest.ts';
import { CordonError } from '../../format/errors.ts';
import type { Facts, Key, Table, Transaction } from '../ports.ts';

export type Entry = readonly [key: string, text: string];

export interface Engine {
  get(key: string): string | undefined;
  /** The first `limit` entries from `start` up to, but without, `end`. */
  range(start: string, end: string, limit: number): Entry[];
  /** Undefined deletes the entry. */
  put(key: string, text: string | undefined): void;
}

const REVISION = 'revision';
/** Starts each key of the expiry index. A time and a row's key follow it. */
const EXPIRY = 'expiry';
/** Sorts after every key part. */
export const END = '~';
/** Longer text is hashed, since LMDB limits a key to 1,978 bytes. */
const MAX_TEXT = 72;
const MAX_PAGE = 512;

export function revisionOf(engine: Engine): number {
  return Number(engine.get(REVISION) ?? 0);
}

export function factsOf(engine: Engine, revision = revisionOf(engine)): Facts {
  const now = Date.now();
  return {
    now,
    revision,
    get: (table, key) => liveValue(engine.get(encodeKey(table, key)), now),
    *list<Value>(table: Table<Value>, prefix: Key = [], after = -1) {
      const base = encodeKey(table, prefix);
      for (const [, row] of entriesOf(engine, after < 0 ? base : base + encodePart(after) + END, base + END)) {
        const value = liveValue<Value>(row, now);
        if (value !== undefined) yield value;
      }
    },
  };
}

/** Runs `change` on the engine. If it throws, the caller must roll the engine back. */
export function transact<Result>(engine: Engine, change: (transaction: Transaction) => Result): Result {
  const facts = factsOf(engine);
  let [writes, ended] = [0, false];
  const write = (key: string, row: string | undefined): void => {
    if (ended) throw new Error('The transaction has ended.');
    const old = engine.get(key);
    if (row === old) return;
    const [before, after] = [expiryKey(key, old), expiryKey(key, row)];
    if (before && before !== after) engine.put(before, undefined);
    if (after && before !== after) engine.put(after, key);
    engine.put(key, row);
    writes++;
  };
  try {
    const result = change({
      ...facts,
      set: (table, key, value, until) => write(encodeKey(table, key), encodeRow(value, until)),
      delete: (table, key) => write(encodeKey(table, key), undefined),
    });
    if (writes === 0) return result;
    // Reclaiming more rows than were written keeps expired rows from piling up.
    for (const [entry, key] of engine.range(EXPIRY, EXPIRY + encodePart(facts.now + 1), 2 * writes + 16)) {
      engine.put(entry, undefined);
      engine.put(key, undefined);
    }
    engine.put(REVISION, String(revisionOf(engine) + 1));
    return result;
  } finally {
    ended = true;
  }
}

/** Reads a page at a time, so that no cursor stays open when the caller stops early. */
export function* entriesOf(engine: Engine, start: string, end: string): Generator<Entry> {
  for (let from = start, limit = 4; ; limit = Math.min(4 * limit, MAX_PAGE)) {
    const page = engine.range(from, end, limit);
    yield* page;
    if (page.length < limit) return;
    // A space sorts before every key part, so this is the next possible key.
    from = `${page.at(-1)?.[0]} `;
  }
}

function encodeKey({ name }: Table<unknown>, key: Key): string {
  return key.reduce<string>((text, part) => text + encodePart(part), encodePart(name));
}

/** No encoded part is a prefix of another. Numbers sort first, by their count of digits and then by the digits. */
function encodePart(part: Key[number]): string {
  if (part === undefined) return '-';
  if (typeof part !== 'number') {
    const json = JSON.stringify(part);
    return json.length > MAX_TEXT ? `#${digest(json).slice(0, 40)}` : json;
  }
  if (!Number.isSafeInteger(part) || part < 0) throw new RangeError(`${part} cannot be part of a key.`);
  return `!${String.fromCharCode(64 + String(part).length)}${part}`;
}

/** A row is the time at which it expires, if any, then a space, then its value as JSON. */
function encodeRow(value: unknown, until = Infinity): string {
  return `${until <= Number.MAX_SAFE_INTEGER ? Math.max(0, Math.ceil(until)) : ''} ${JSON.stringify(value ?? null)}`;
}

function liveValue<Value>(row: string | undefined, now: number): Value | undefined {
  if (row === undefined) return undefined;
  try {
    if (row[0] === ' ') return JSON.parse(row);
    const space = row.indexOf(' ');
    return Number(row.slice(0, space)) <= now ? undefined : JSON.parse(row.slice(space));
  } catch {
    throw new CordonError('evidence', "A row of the gate's state is damaged. Restore the newest copy of the state.");
  }
}

function expiryKey(key: string, row = ' '): string | undefined {
  return row[0] === ' ' ? undefined : EXPIRY + encodePart(Number.parseInt(row, 10)) + key;
}
