import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseArguments } from '../../../src/agents/model/arguments.ts';

test.each([
  ['', {}],
  [' \n', {}],
  ['null', {}],
  ['""', {}],
  ['{"a":1}}', { a: 1 }],
  ['{"a":"}\\"{"}</tool_call>', { a: '}"{' }],
  ['{"a":{"b":1}} I hope that helps.', { a: { b: 1 } }],
  ['```json\n{"a":1}\n```', { a: 1 }],
  ['"{\\"a\\":1}"', { a: 1 }],
])('%j can mean only one thing', (raw, args) => {
  expect(parseArguments(raw)).toEqual(args);
});

test.each([
  '{"a":1}{"a":2}',
  '{"a":1},"b":2}',
  '[{"a":1}]',
  '7',
  'false',
  '"rota.md"',
  "{'a':1}",
  'not {"a":1}',
  '```',
])('%j is not guessed at', (raw) => {
  expect(parseArguments(raw)).toBeUndefined();
});

test('any object is read before junk, and never when it is cut short', () => {
  const objects = fc.dictionary(fc.string(), fc.jsonValue()).map((object) => JSON.stringify(object));
  fc.assert(
    fc.property(objects, fc.nat(), (raw, cut) => {
      expect(parseArguments(`${raw}<|end|>`)).toEqual(JSON.parse(raw));
      expect(parseArguments(raw.slice(0, 1 + (cut % (raw.length - 1))))).toBeUndefined();
    }),
    { seed: 1 },
  );
});
