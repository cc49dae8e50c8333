/** Layer 3: where an argument's value came from. Nothing that an agent wrote is ever an origin. */
import type { Context, Unlabelled } from './audiences/context.ts';
import type { Identity } from './identity.ts';
import { nameTest } from './rules/calls.ts';
import { type CameFrom, valuesAt } from './rules/conditions.ts';

const MAX_MATCHED_VALUES = 32;
const SHORTEST_MATCH = 4;
const LONGEST_MATCH = 200;

/** Each text and number within a value, as text. With `keys`, the keys of its objects too. */
export function scalarsIn(value: unknown, keys = false): string[] {
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') return [String(value)];
  if (typeof value !== 'object' || value === null) return [];
  const named = keys && !Array.isArray(value);
  return Object.entries(value).flatMap(([key, inner]) => [...(named ? [key] : []), ...scalarsIn(inner, keys)]);
}

const NUMBER = /^-?\d+(\.\d+)?$/;
const NUMBERS = /(?<![\p{L}\p{N}_][.,@+/-]?|-)-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?![.,@+/-]?[\p{L}\p{N}_])/gu;

/** Without the zeros that change no amount. Those in front stay, as in an account's number. */
function amountOf(number: string): string {
  return number.replaceAll(',', '').replace(/\.0+$|(?<=\.\d*[1-9])0+$/, '');
}

/** Whether the value stands whole in the text, and not as a part of a longer name, number or address. */
export function standsIn(value: string, text: string): boolean {
  if (NUMBER.test(value)) return [...text.matchAll(NUMBERS)].some(([number]) => amountOf(number) === amountOf(value));
  const plain = (one: string): string => (value.includes('/') ? one : one.toLowerCase()).normalize('NFC');
  const [wanted, within] = [plain(value).trim(), plain(text)];
  if (wanted === '') return false;
  for (let at = within.indexOf(wanted); at >= 0; at = within.indexOf(wanted, at + 1)) {
    const [before, after] = [
      within.slice(Math.max(0, at - 4), at),
      within.slice(at + wanted.length, at + wanted.length + 4),
    ];
    if (!/[\p{L}\p{N}_][.@+/'-]*$/u.test(before) && !/^[.@+/-]*[\p{L}\p{N}_]/u.test(after)) return true;
  }
  return false;
}

export function originsFor(context: Context, who: Identity, owner: string | undefined): CameFrom {
  return (given, origin) => {
    if (typeof given !== 'string' && typeof given !== 'number') return false;
    const value = String(given);
    if (origin === 'tenant') return value === who.tenant;
    const person = origin === 'user' ? who.requester : origin === 'owner' ? owner : undefined;
    const named = origin.startsWith('item:') ? nameTest([origin.slice('item:'.length)]) : undefined;
    const labelled = [...context.held.values()].some(({ label, text }) => {
      const fits = named
        ? named(label.name)
        : person !== undefined && label.author === person && label.kind === 'message';
      return fits && !label.by && standsIn(value, text);
    });
    return labelled || context.values.some((one) => gives(one, origin, value, person));
  };
}

function gives(source: Unlabelled, origin: string, value: string, person: string | undefined): boolean {
  if (source.exact) return source.origin === origin && source.value === value;
  if (source.origin === 'user')
    return (
      (origin === 'user' || (origin === 'owner' && !!person)) && source.person === person && holds(source.value, value)
    );
  // A tool that only repeats what it was given vouches for nothing.
  if (!origin.startsWith(source.origin) || holds(source.args, value)) return false;
  if (origin === source.origin) return holds(source.value, value);
  const field = origin.slice(source.origin.length);
  return (
    field.startsWith('.') &&
    valuesAt(asData(source.value), field.slice(1)).some((one) => typeof one !== 'object' && String(one) === value)
  );
}

function holds(data: unknown, value: string): boolean {
  return scalarsIn(data).some((text) => standsIn(value, text));
}

function asData(result: unknown): unknown {
  try {
    return typeof result === 'string' ? JSON.parse(result) : result;
  } catch {
    return undefined;
  }
}

/** The inputs in which an argument stands, for the ledger. */
export function inputsHolding(context: Context, args: unknown): (string | number)[] {
  const values = scalarsIn(args)
    .filter(({ length }) => length >= SHORTEST_MATCH && length <= LONGEST_MATCH)
    .slice(0, MAX_MATCHED_VALUES);
  const holdsAny = (text: string): boolean => values.some((value) => text.includes(value) && standsIn(value, text));
  return [
    ...[...context.held.values()].flatMap(({ label, text }) => (holdsAny(text) ? [label.id] : [])),
    ...context.values.flatMap(({ decision, value }) =>
      decision !== undefined && scalarsIn(value).some(holdsAny) ? [decision] : [],
    ),
  ];
}
