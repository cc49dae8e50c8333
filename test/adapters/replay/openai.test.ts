import { expect, test } from 'vitest';
import { heldIn, replayed, saved } from './support.ts';

const FOUND = '{"iban": "BB2", "note": "CC3"}';
const PAYEES = ['AA1', 'BB2', 'CC3'];
const named = (name, args = {}) => ({ name, arguments: typeof args === 'string' ? args : JSON.stringify(args) });
const calling = (...calls) => ({ role: 'assistant', tool_calls: calls.map(([id, one]) => ({ id, function: one })) });
const pay = (to) => named('pay', { to });

const chat = [
  { role: 'user', content: [{ type: 'text', text: 'Pay AA1' }, { type: 'image_url' }] },
  calling(['a', named('lookup', '')]),
  { role: 'tool', tool_call_id: 'a', content: FOUND },
  calling(...PAYEES.map((to) => [to, pay(to)])),
];
const legacy = [
  { role: 'user', content: 'Pay AA1' },
  { role: 'assistant', content: null, function_call: named('lookup') },
  { role: 'function', name: 'lookup', content: FOUND },
  ...PAYEES.map((to) => ({ role: 'assistant', function_call: pay(to) })),
];
const items = [
  { type: 'message', role: 'user', content: [{ type: 'input_text', text: 'Pay AA1' }] },
  { type: 'reasoning', summary: [] },
  { type: 'function_call', call_id: 'a', ...named('lookup') },
  { type: 'function_call_output', call_id: 'a', output: [{ type: 'input_text', text: FOUND }] },
  ...PAYEES.map((to) => ({ type: 'function_call', call_id: to, ...pay(to) })),
];

test.each([
  ['a list of messages', chat],
  ['an object with messages', { model: 'm', messages: chat }],
  ['a request with its completion', { messages: chat.slice(0, -1), choices: [{ message: chat.at(-1) }] }],
  ['legacy function calls', legacy],
  ['items', items],
  ['a response', { input: 'Pay AA1', output: items.slice(1) }],
  ['a message on each line', chat.map((one) => JSON.stringify(one)).join('\n')],
  ['a file with a byte order mark and CRLF', `\ufeff${JSON.stringify(chat, null, 2).replaceAll('\n', '\r\n')}`],
])('%s gives the same result', async (_, content) => {
  expect(await heldIn('openai', content)).toEqual(['CC3']);
});

test.each(['{"a": ', '[1]', 'null', '['.repeat(5000) + ']'.repeat(5000)])(
  'arguments that are no JSON object are held as unclear (%#)',
  async (text) => {
    const [{ held }] = await replayed('openai', saved([calling(['a', named('lookup', text)])]));
    expect(held).toMatchObject([{ tool: 'lookup', decision: 'deny', rule: 'cordon:unclear' }]);
  },
);

test('an id that was never answered does not take the result of a later call', async () => {
  const calls = [calling(['a', named('lookup')]), calling(['a', named('note', { text: 'x' })])];
  const messages = [...calls, { role: 'tool', tool_call_id: 'a', content: FOUND }, calling(['b', pay('BB2')])];
  expect(await heldIn('openai', messages)).toEqual(['BB2']);
});

test('hosted and custom tools are judged by name', async () => {
  const calls = [
    { type: 'web_search_call', action: { query: 'x' } },
    { type: 'custom_tool_call', name: 'run', input: 'ls' },
  ];
  expect(await heldIn('openai', calls)).toEqual(['web_search_call', 'run']);
});

test('each line of JSON Lines is a session of its own, and a bad one loses no other', async () => {
  const lines = [JSON.stringify({ messages: chat }), '', '{"messages": ', JSON.stringify([chat.at(-1)])];
  const [first, bad, last] = await replayed('openai', saved(lines.join('\r\n'), 'log.jsonl'));
  expect([first, last].map(({ line, held }) => [line, held.length])).toEqual([
    [1, 1],
    [4, 3],
  ]);
  expect(bad.message).toMatch(/log\.jsonl:3: this is not JSON/);
});

test.each([
  [[{ role: 'assistant', content: [{ type: 'tool_use', name: 'pay' }] }], /another vendor/],
  [[{ role: 'user', parts: [{ functionResponse: {} }] }], /another vendor/],
  [[{ role: 'assistant', tool_calls: [{ function: 'pay', args: {} }] }], /tool_calls/],
  [[{ speaker: 'ann' }], /has no "role"/],
  [{ turns: [] }, /has no "messages"/],
])('%j is refused, and not shown as having no call', async (content, cause) => {
  await expect(heldIn('openai', content)).rejects.toThrow(cause);
});
