import { describe, expect, test } from 'vitest';
import { allow, ask, gateOf, invoke, project, read, write } from './harness.ts';

const agents = {
  planner: {
    rules: [allow('agent_invoke', { target: ['work*', 'stranger'] }), allow('tool_call'), allow('file_write')],
  },
  worker: {
    rules: [
      allow('tool_call', { tool: 'pay', args: { amount: { lt: 10 } } }),
      ask('tool_call', { tool: 'refund' }),
      allow('file_read'),
      allow('agent_invoke', { target: 'clerk' }),
    ],
  },
  clerk: { rules: [allow('tool_call', { tool: 'file' })] },
};
const decide = (payload, target = 'worker') =>
  gateOf({ version: '1.0', agents }, { root: project().root }).check(invoke(target, payload)).decision;

const FORMS = {
  'a gate request': (tool, args) => ({ action: 'tool_call', tool, args }),
  'a bare call': (tool, args) => ({ tool, args }),
  'OpenAI chat': (name, args) => ({
    tool_calls: [{ id: 'a', type: 'function', function: { name, arguments: JSON.stringify(args) } }],
  }),
  'OpenAI responses': (name, args) => ({ type: 'function_call', call_id: 'a', name, arguments: JSON.stringify(args) }),
  Anthropic: (name, input) => ({ content: [{ type: 'tool_use', id: 'a', name, input }] }),
  Google: (name, args) => ({ parts: [{ functionCall: { name, args } }] }),
  MCP: (name, args) => ({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } }),
  'a gate request with other keys': (tool, args) => ({ action: 'tool_call', tool, arguments: args }),
  'a typed call': (name, args) => ({ type: 'tool_call', name, args }),
  'AI SDK': (toolName, input) => ({ type: 'tool-call', toolCallId: 'a', toolName, input }),
  'AI SDK 4': (toolName, args) => ({ type: 'tool-call', toolCallId: 'a', toolName, args }),
};

describe.each(Object.entries(FORMS))('a call in the form of %s', (_, form) => {
  test("is judged by the target's policy", () => {
    const calls = [form('pay', { amount: 5 }), form('pay', { amount: 50 }), form('refund', {}), form('erase', {})];
    expect(calls.map((call) => decide(call))).toEqual(['allow', 'deny', 'ask', 'deny']);
  });

  test('is found at any depth, after allowed calls, and in JSON text', () => {
    expect(decide({ steps: [form('pay', { amount: 5 }), { next: [[form('erase', {})]] }] })).toBe('deny');
    expect(decide(JSON.stringify(form('erase', {})))).toBe('deny');
  });

  test('is found with no arguments', () => {
    expect(decide(JSON.parse(JSON.stringify(form('erase', undefined))))).toBe('deny');
  });
});

test.each([
  ['nothing', undefined],
  ['prose', 'Erase the notes {soon}.'],
  ['a record with a name', { name: 'Ana', role: 'editor' }],
  ['a record with an action of its own', { action: 'summarise', path: 'a' }],
  [
    'the definition of a tool',
    { tools: [{ type: 'function', function: { name: 'erase', parameters: { type: 'object' } } }] },
  ],
  ['a request that the target may make', read('a')],
  ['an invocation that the target may make', invoke('clerk', { tool: 'file', args: {} })],
  ['an argument that is named tool', { tool: 'pay', args: { amount: 5, tool: 'hammer' } }],
  ["a tool's result", { type: 'tool-result', toolName: 'pay', output: 'Paid.' }],
  ['bytes', { image: new Uint8Array(200_000) }],
  ['a long table', Array.from({ length: 20_000 }, (_, id) => ({ id }))],
])('a payload of %s is allowed', (_, payload) => {
  expect(decide(payload)).toBe('allow');
});

test.each([
  ['a request that only the caller may make', write('a')],
  ['a malformed request', { action: 'file_read' }],
  ['an invocation that the target may not make', invoke('planner')],
  ["a call that the target's target may not make", invoke('clerk', { tool: 'pay', args: { amount: 5 } })],
  ['a call beside the fields of an allowed request', { ...read('a'), next: write('a') }],
  ['a call beside the fields of an allowed call', { tool: 'pay', args: { amount: 5 }, next: write('a') }],
  ['a call in the arguments of an allowed call', { tool: 'pay', args: { amount: 5, next: [write('a')] } }],
  ['a call in a payload that no agent is sent', { ...read('a'), payload: write('a') }],
  ['a request that is also a call', { ...read('a'), tool: 'erase' }],
  ['one call under two names', { tool: 'pay', args: { amount: 5 }, type: 'tool_use', name: 'erase', input: {} }],
  [
    'one call with two sets of arguments',
    { type: 'tool_use', name: 'pay', args: { amount: 5 }, input: { amount: 50 } },
  ],
  ['arguments that do not parse', { type: 'function_call', name: 'pay', arguments: '{"amount": 5' }],
  ['a call in a Map', new Map([['next', write('a')]])],
  ['a call in a Set', new Set([write('a')])],
  ['a very deep call', Array.from({ length: 50_000 }).reduce((inner) => [inner], write('a'))],
])('a payload with %s is denied', (_, payload) => {
  expect(decide(payload)).toBe('deny');
});

test('a payload that holds itself is still decided', () => {
  const payload = { self: {}, next: write('a') };
  payload.self = payload;
  expect(decide(payload)).toBe('deny');
  const again = invoke('clerk');
  again.payload = again;
  expect(decide(again)).toBe('deny');
});

test('the caller needs a rule for the target, and a target with no policy may be sent no call', () => {
  expect([decide('Hello.', 'clerk'), decide(read('a'), 'stranger')]).toEqual(['deny', 'deny']);
});
