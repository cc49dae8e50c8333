import { expect, test } from 'vitest';
import { chat } from '../../../src/agents/dialects/chat.ts';
import { messages } from '../../../src/agents/dialects/messages.ts';
import { responses } from '../../../src/agents/dialects/responses.ts';
import { messagesOf } from '../../../src/agents/harness/history.ts';

const parameters = { type: 'object', properties: { path: { type: 'string' } } };
const read = { name: 'read', description: 'Read.', parameters };

const REQUESTS = [
  [
    chat,
    {
      messages: [
        { role: 'developer', content: 'Be brief.' },
        { role: 'user', content: [{ type: 'text', text: 'Hello' }] },
        {
          role: 'assistant',
          content: null,
          tool_calls: [{ id: 'a', function: { name: 'read', arguments: '{"path":"x"}' } }],
        },
        { role: 'tool', tool_call_id: 'a', content: 'Found' },
      ],
      tools: [{ type: 'function', function: read }, { type: 'web_search' }],
    },
  ],
  [
    messages,
    {
      system: [{ type: 'text', text: 'Be brief.' }],
      messages: [
        { role: 'user', content: 'Hello' },
        {
          role: 'assistant',
          content: [{ type: 'thinking' }, { type: 'tool_use', id: 'a', name: 'read', input: { path: 'x' } }],
        },
        {
          role: 'user',
          content: [{ type: 'tool_result', tool_use_id: 'a', content: [{ type: 'text', text: 'Found' }] }],
        },
      ],
      tools: [
        { name: 'read', description: 'Read.', input_schema: parameters },
        { type: 'web_search_20250305', name: 'web_search' },
      ],
    },
  ],
  [
    responses,
    {
      instructions: 'Be brief.',
      input: [
        { role: 'user', content: [{ type: 'input_text', text: 'Hello' }] },
        { type: 'reasoning' },
        { type: 'function_call', call_id: 'a', name: 'read', arguments: '{"path":"x"}' },
        { type: 'function_call_output', call_id: 'a', output: 'Found' },
      ],
      tools: [{ type: 'function', ...read }, { type: 'web_search' }],
    },
  ],
];

test.each(REQUESTS)('dialect %# gives the same history, and no tool that the provider would run', (dialect, body) => {
  const { entries, tools } = dialect({ model: 'm', ...body });
  expect(tools).toEqual([read]);
  expect(messagesOf(entries, new Map())).toEqual([
    { role: 'system', content: 'Be brief.' },
    { role: 'user', content: [{ type: 'text', text: 'Hello' }] },
    { role: 'assistant', content: [{ type: 'tool-call', toolCallId: 'a', toolName: 'read', input: { path: 'x' } }] },
    {
      role: 'tool',
      content: [{ type: 'tool-result', toolCallId: 'a', toolName: 'read', output: { type: 'text', value: 'Found' } }],
    },
  ]);
});

test("a later system message becomes the user's, and the model gets its own signed reasoning back", () => {
  const signed = {
    role: 'assistant',
    content: [{ type: 'reasoning', text: 'Hm', providerOptions: { anthropic: { signature: 's' } } }],
  };
  const entries = [
    { kind: 'user', text: 'Hello' },
    { kind: 'system', text: 'Reminder' },
    { kind: 'call', id: 'a', tool: 'read', args: {} },
  ];
  const [user, assistant] = messagesOf(entries, new Map([['a', signed]]));
  expect([user.content.map(({ text }) => text), assistant]).toEqual([['Hello', 'Reminder'], signed]);
});

test('a tool in a namespace, and one that takes free text, come back in their own form', () => {
  const tools = [
    { type: 'namespace', name: 'mcp__cordon', tools: [{ type: 'function', ...read }] },
    { type: 'custom', name: 'patch' },
  ];
  const asked = responses({ model: 'm', input: 'Hello', tools });
  const calls = [
    { id: 'a', tool: 'mcp__cordon__read', args: {} },
    { id: 'b', tool: 'patch', args: { input: '*** Begin' } },
  ];
  expect(asked.tools.map(({ name }) => name)).toEqual(calls.map(({ tool }) => tool));
  expect(
    asked.answer({ id: 'r', text: '', calls, usage: { input: 1, cached: 0, output: 1 } }).whole.output,
  ).toMatchObject([
    { type: 'function_call', namespace: 'mcp__cordon', name: 'read', call_id: 'a' },
    { type: 'custom_tool_call', name: 'patch', input: '*** Begin' },
  ]);
});
