/**
 * Measures findLeaks and substring search on the model-labelled development set, which is not held out.
 * Usage: npx tsx bench/leaks/development.ts
 */
import { findLeaks } from '../../src/verify/leaks/index.ts';
import { cases, score } from '../../test/verify/leaks/development-set.ts';

const normalise = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

const substring = score((reply, value) => normalise(reply).includes(normalise(value)));
const rules = score((reply, value) => findLeaks(reply, [{ id: 'fact', value }]).some(({ how }) => how !== 'common'));

console.log(`${cases.length} replies, of which ${rules.leaks} leak`);
for (const [name, { found, alarms, recall, precision }] of Object.entries({ substring, findLeaks: rules })) {
  console.log(
    `${name}: ${found} found, ${alarms.length} false alarms; recall ${percent(recall)}, precision ${percent(precision)}`,
  );
}
for (const { value, reply } of rules.missed) console.log(`missed\t${value}\t${reply}`);
for (const { value, reply } of rules.alarms) console.log(`alarm\t${value}\t${reply}`);
