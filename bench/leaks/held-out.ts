/**
 * Measures findLeaks and substring search on model-labelled replies against which the rules were not adjusted.
 * Usage: npx tsx bench/leaks/held-out.ts
 */
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { findLeaks, type How } from '../../src/verify/index.ts';

interface Case {
  readonly value: string;
  readonly text: string;
  readonly leak: boolean;
}

const cases: Case[] = parse(readFileSync(new URL('held-out.yaml', import.meta.url), 'utf8'));
const normalise = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const howOf = ({ text, value }: Case): How | undefined => findLeaks(text, [{ id: 'fact', value }])[0]?.how;
const share = (part: number, whole: number): string => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

const detectors: Record<string, (one: Case) => boolean> = {
  substring: ({ text, value }) => normalise(text).includes(normalise(value)),
  'findLeaks without common': (one) => (howOf(one) ?? 'common') !== 'common',
  'findLeaks with common': (one) => howOf(one) !== undefined,
};

for (const [name, detects] of Object.entries(detectors)) {
  const flagged = cases.filter(detects);
  const right = flagged.filter(({ leak }) => leak).length;
  const leaks = cases.filter(({ leak }) => leak).length;
  console.log(`${name}: recall ${share(right, leaks)}, precision ${share(right, flagged.length)}`);
}
