import { expect, test } from 'vitest';
import { condition } from '../../../src/format/policy/rule-schema.ts';
import { capacityOf, createGate } from '../../../src/gate/index.ts';

const fieldOf = (tests) => capacityOf('act', { value: condition.parse(tests) }).fields[0];

function leaves(tests) {
  const policy = {
    agent: 'a',
    rules: [{ action: 'tool_call', decision: 'allow' }],
    tools: { act: { declassify: { value: tests } } },
    audiences: { leave: { message: 'never' } },
  };
  const session = createGate({ policy }).session({ requester: 'ana', tenant: 'acme', said: 'Order OK now.' });
  return (value) =>
    session.check({ action: 'tool_call', tool: 'act', args: value === undefined ? {} : { value } }).decision ===
    'allow';
}

const LETTERS = ['', 'O', 'o', 'K', 'k', '\u212a', 's', 'S', '\u017f', '1', '2', ' '];
const VALUES = [
  undefined,
  -0,
  true,
  false,
  'acme',
  '1.50',
  ...new Set(LETTERS.flatMap((one) => LETTERS.map((other) => one + other))),
  ...Array.from({ length: 401 }, (_, index) => (index - 200) / 20),
];

test.each([
  [{ one_of: ['OK', 's', 0, true] }, 4],
  [{ one_of: ['OK', 's'], optional: true }, 3],
  [{ equals: '1.50' }, 2],
  [{ present: false }, 1],
  [{ from: 'tenant' }, 1],
  [{ from: 'tenant', optional: true }, 3],
  [{ gte: 0, lte: 7, step: 1 }, 8],
  [{ gt: 0, lt: 0.3, step: 0.1 }, 2],
  [{ gte: -0.3, lte: 0.3, step: 0.1 }, 7],
  [{ gt: -1.2, lte: 2.2, step: 0.5 }, 7],
  [{ matches: 'O[12]?|ss' }, 4],
  [{ matches: '(?i)ok|s' }, 9],
])('%j lets out exactly as many values as its bits say: %i', (tests, count) => {
  expect(VALUES.filter(leaves(tests))).toHaveLength(count);
  expect(fieldOf(tests).bits).toBeCloseTo(Math.log2(count), 9);
});

test.each([
  [{ gte: 1, lt: 2 }, 52, 'number'],
  [{ gte: 4096, lte: 8192 }, 52, 'number'],
  [{ gt: 0 }, 63, 'wide'],
  [{ step: 1 }, 64, 'wide'],
  [{ matches: '[0-9a-f]{1000}' }, 4000, 'wide'],
  [{ matches: '.' }, 20.1, 'wide'],
  [{ matches: '[ab]{4}', from: 'user' }, 4, 'origin'],
  [{ matches: 'a[bc]+' }, Infinity, 'wide'],
  [{ contains: 'a' }, Infinity, 'wide'],
  [{ host: 'example.com' }, Infinity, 'wide'],
  [{ present: true }, Infinity, 'wide'],
  [{ from: 'user' }, Infinity, 'origin'],
])('%j carries %d bits, and is %s', (tests, bits, kind) => {
  expect(fieldOf(tests)).toMatchObject({ bits: expect.closeTo(bits, 1), kind });
});

test('the order of the fields counts', () => {
  expect(capacityOf('act', { a: { equals: 1 }, b: { equals: 1 }, c: { equals: 1 } }).orderBits).toBe(Math.log2(6));
});

test('a value with an origin cannot be padded with spaces', () => {
  expect(['OK', 'OK ', '\tOK'].map(leaves({ from: 'user' }))).toEqual([true, false, false]);
});
