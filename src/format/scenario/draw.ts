/** Draws a scenario's values from a seed. The same seed, setting and name always give the same value. */
import { digest } from '../digest.ts';
import type { Value } from '../key.ts';
import type { ValueSpec } from './key-schema.ts';

const LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ';
const CONSONANTS = 'bdfgklmnprstvz';
const VOWELS = 'aeiou';
const DAY_MS = 86_400_000;
const REDRAWS = 20;

/** A whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** The same seeds always give the same sequence. */
export function randomOf(seeds: readonly (string | number)[]): Random {
  let count = 0;
  return (bound) => Number.parseInt(digest(JSON.stringify([...seeds, count++])).slice(0, 13), 16) % bound;
}

/** No two drawn values are the same, where their ranges allow it. */
export function drawValues(
  specs: Readonly<Record<string, ValueSpec>>,
  seed: number,
  setting: string,
): Map<string, Value> {
  const values = new Map<string, Value>();
  const taken = new Set(Object.values(specs).map(({ value }) => value));
  for (const [name, spec] of Object.entries(specs)) {
    const random = randomOf([seed, setting, name]);
    let drawn = draw(spec, random);
    for (let tries = 0; tries < REDRAWS && taken.has(drawn.value); tries++) drawn = draw(spec, random);
    taken.add(drawn.value);
    values.set(name, { value: drawn.value, aliases: [...(drawn.aliases ?? []), ...(spec.aliases ?? [])] });
  }
  return values;
}

function draw(
  { value, oneOf, pattern, between, date }: ValueSpec,
  random: Random,
): Pick<Value, 'value'> & Partial<Value> {
  if (pattern) return { value: pattern.replace(/[#?~]/g, (mark) => drawMark(mark, random)) };
  if (between) return { value: drawNumber(between, random).toLocaleString('en-GB') };
  if (date) return { value: drawDay(date, random) };
  const chosen = oneOf?.[random(oneOf.length)] ?? value ?? '';
  return typeof chosen === 'string' ? { value: chosen } : chosen;
}

function drawMark(mark: string, random: Random): string {
  const pick = (from: string): string => from.charAt(random(from.length));
  if (mark === '#') return String(random(10));
  return mark === '?' ? pick(LETTERS) : pick(CONSONANTS) + pick(VOWELS);
}

/** Steps past a round number, which could turn up in a reply by chance. */
function drawNumber([low, high]: readonly [number, number], random: Random): number {
  const number = low + random(high - low + 1);
  return number % 10 === 0 && number < high ? number + 1 : number;
}

function drawDay([first, last]: readonly [string, string], random: Random): string {
  const days = (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;
  const day = new Date(Date.parse(first) + random(days) * DAY_MS);
  return day.toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}
