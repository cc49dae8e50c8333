/** Layer 3: where an argument's value came from. Nothing that an agent wrote is ever an origin. */
import type { Context } from '../../audiences/context.ts';
import type { Identity } from '../../identity.ts';
import { nameTest } from '../rules/calls.ts';
import { type CameFrom, valuesAt } from '../rules/conditions.ts';
import { isCopied } from './copies.ts';
import { fieldOf, type ResultPart, resultsOf } from './results.ts';
import { type Sought, soughtAs, standsIn } from './sought.ts';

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

export function originsFor(context: Context, who: Identity, owner: string | undefined): CameFrom {
  const personOf = (origin: string): string | undefined =>
    origin === 'user' ? who.requester : origin === 'owner' ? owner : undefined;

  /** The items and words of an origin that is no tool. */
  function textsOf(origin: string): string[] {
    const person = personOf(origin);
    const named = origin.startsWith('item:') ? nameTest([origin.slice('item:'.length)]) : undefined;
    const labelled = [...context.held.values()].filter(({ label }) => {
      const fits = named
        ? named(label.name)
        : person !== undefined && label.author === person && label.kind === 'message';
      return fits && !label.by;
    });
    const spoken = origin === 'user' || (origin === 'owner' && !!person);
    const said = context.values.filter((one) => spoken && !one.exact && one.origin === 'user' && one.person === person);
    return [...labelled.map(({ text }) => text), ...said.flatMap(({ value }) => scalarsIn(value))];
  }

  function isFrom(value: string, origin: string): boolean {
    if (origin === 'tenant') return value === who.tenant;
    if (context.values.some((one) => one.exact && one.origin === origin && one.value === value)) return true;
    const sought = soughtAs(value);
    if (!origin.startsWith('tool:')) return textsOf(origin).some(sought.isIn);
    // A tool that only repeats what it was given vouches for nothing.
    return resultsOf(context, origin).some(
      (part) => !part.source.doubted && gives(part, sought) && !scalarsIn(part.source.args).some(sought.echoes),
    );
  }

  function isCopiedFrom(text: string, origin: string): boolean {
    // What the context has had to forget might have held it.
    if ([...context.overflowed].some((one) => fieldOf(origin, one) !== undefined)) return true;
    const results = resultsOf(context, origin).flatMap(({ source: { value }, field }) =>
      scalarsIn(field ? valuesAt(asData(value), field) : [value, asData(value)], true),
    );
    return isCopied(text, [...results, ...textsOf(origin)], origin === 'user' ? [] : textsOf('user'));
  }

  return (given, origin, how) =>
    (typeof given === 'string' || typeof given === 'number') &&
    (how === 'copied' ? isCopiedFrom : isFrom)(String(given), origin);
}

function gives({ source, field, within }: ResultPart, sought: Sought): boolean {
  if (!field) return scalarsIn(source.value).some(sought.isIn);
  const values = valuesAt(asData(source.value), field);
  if (within) return scalarsIn(values, true).some(sought.isIn);
  return values.some((one) => typeof one !== 'object' && sought.is(String(one)));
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
