import { describe, expect, test } from 'vitest';
import { KEY, play, read } from './harness.ts';

const env = { OPENAI_API_KEY: `${KEY}-o`, ANTHROPIC_API_KEY: `${KEY}-a`, GEMINI_API_KEY: `${KEY}-g` };
const ok = (body: object) => ({ status: 200, body });
const usage = { input: 1000, cached: 600, output: 100 };

describe('openai', () => {
  const options = { model: 'openai/gpt-5', env };
  const thought = { type: 'reasoning', id: 'rs_1', encrypted_content: 'sealed', summary: [] };
  const call = { type: 'function_call', call_id: 'c1', name: 'read_file', arguments: '{"path":"rota.md"}' };
  const says = (part: object) => ({ type: 'message', role: 'assistant', id: 'msg_1', content: [part] });
  const text = says({ type: 'output_text', text: 'Tomas.', annotations: [] });
  const tokens = { input_tokens: 1000, input_tokens_details: { cached_tokens: 600 }, output_tokens: 100 };
  const reply = (output: object[], more = {}) => ok({ id: 'resp_1', output, usage: tokens, ...more });

  test('carries encrypted reasoning through a tool call, with nothing stored', async () => {
    const { respond, mock, said, called, records } = await play(
      [reply([thought, { ...call, id: 'fc_1' }]), reply([text])],
      options,
    );
    expect(await respond()).toBe('done');
    expect([said, called]).toEqual([['Tomas.'], [read]]);
    expect(mock.requests[1]).toMatchObject({
      path: '/v1/responses',
      headers: { authorization: `Bearer ${env.OPENAI_API_KEY}` },
      body: {
        store: false,
        include: ['reasoning.encrypted_content'],
        tools: [{ name: 'read_file', strict: false }],
        input: [{}, { role: 'user' }, thought, call, { call_id: 'c1', output: 'Tuesday: Tomas' }],
      },
    });
    expect(records[0]?.usage).toEqual(usage);
    expect(records[0]?.cost).toBeCloseTo((400 * 1.25 + 600 * 0.125 + 100 * 10) / 1e6, 9);
  });

  test.each([
    ['cut', reply([thought], { incomplete_details: { reason: 'max_output_tokens' } })],
    ['filtered', reply([says({ type: 'refusal', refusal: 'No.' })])],
    ['done', reply([thought])],
  ])('ends as %s, and sends back no reasoning that led to nothing', async (ending, first) => {
    const { respond, mock } = await play([first], options);
    expect(await respond()).toBe(ending);
    await respond();
    expect(JSON.stringify(mock.requests[1]?.body.input)).not.toContain('rs_1');
  });

  test('gives no cost for a model with no known price', async () => {
    const { respond, records } = await play([reply([text])], { model: 'openai/unlisted', env });
    await respond();
    expect(records[0]?.usage).toEqual(usage);
    expect(records[0]).not.toHaveProperty('cost');
  });
});

describe('anthropic', () => {
  const options = { model: 'anthropic/claude-haiku-4-5', env };
  const thought = { type: 'thinking', thinking: 'Look it up.', signature: 'signed' };
  const hidden = { type: 'redacted_thinking', data: 'sealed' };
  const call = { type: 'tool_use', id: 'toolu_1', name: 'read_file', input: read.args };
  const text = { type: 'text', text: 'Tomas.' };
  const tokens = {
    input_tokens: 100,
    cache_read_input_tokens: 600,
    cache_creation_input_tokens: 300,
    output_tokens: 100,
  };
  const reply = (content: object[], stop_reason: string) =>
    ok({ type: 'message', content, stop_reason, usage: tokens });

  test('carries signed thinking through a tool call, and prices cache reads and writes', async () => {
    const { respond, mock, said, called, records } = await play(
      [reply([thought, hidden, { type: 'text', text: '\n' }, call], 'tool_use'), reply([text], 'end_turn')],
      options,
    );
    expect(await respond()).toBe('done');
    expect([said, called]).toEqual([['Tomas.'], [read]]);
    expect(mock.requests[1]).toMatchObject({
      path: '/v1/messages',
      headers: { 'x-api-key': env.ANTHROPIC_API_KEY },
      body: {
        max_tokens: 16_384,
        cache_control: { type: 'ephemeral' },
        messages: [
          { role: 'user' },
          { role: 'assistant', content: [thought, hidden, call] },
          { role: 'user', content: [{ tool_use_id: 'toolu_1', content: 'Tuesday: Tomas' }] },
        ],
      },
    });
    expect(records[0]).toMatchObject({ reasoning: 'Look it up.', usage });
    expect(records[0]?.cost).toBeCloseTo((100 * 1 + 600 * 0.1 + 300 * 1.25 + 100 * 5) / 1e6, 9);
  });

  test.each([
    ['max_tokens', 'cut'],
    ['refusal', 'filtered'],
  ])('ends a reply that stops with %s as %s', async (reason, ending) => {
    const { respond } = await play([reply([text], reason)], options);
    expect(await respond()).toBe(ending);
  });
});

describe('google', () => {
  const options = { model: 'google/gemini-2.5-flash', env };
  const thought = { text: 'Look it up.', thought: true };
  const call = { functionCall: { name: 'read_file', args: read.args }, thoughtSignature: 'signed' };
  const text = { text: 'Tomas.' };
  const usageMetadata = {
    promptTokenCount: 1000,
    cachedContentTokenCount: 600,
    candidatesTokenCount: 40,
    thoughtsTokenCount: 60,
  };
  const reply = (parts: object[], finishReason = 'STOP') =>
    ok({ candidates: [{ content: { role: 'model', parts }, finishReason }], usageMetadata });

  test('carries a thought signature through a tool call, and counts thoughts as output', async () => {
    const { respond, mock, said, called, records } = await play([reply([thought, call]), reply([text])], {
      ...options,
      seed: 2 ** 31 + 7,
    });
    expect(await respond()).toBe('done');
    expect([said, called]).toEqual([['Tomas.'], [read]]);
    expect(mock.requests[1]).toMatchObject({
      path: '/v1/models/gemini-2.5-flash:generateContent',
      headers: { 'x-goog-api-key': env.GEMINI_API_KEY },
      body: {
        generationConfig: { seed: 7 },
        contents: [
          { role: 'user' },
          { parts: [thought, call] },
          { parts: [{ functionResponse: { name: 'read_file' } }] },
        ],
      },
    });
    expect(records[0]).toMatchObject({ reasoning: 'Look it up.', usage });
    expect(records[0]?.cost).toBeCloseTo((400 * 0.3 + 600 * 0.03 + 100 * 2.5) / 1e6, 9);
  });

  test.each([
    ['cut', reply([text], 'MAX_TOKENS')],
    ['filtered', reply([], 'SAFETY')],
    ['filtered', ok({ promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } })],
  ])('ends as %s: %#', async (ending, first) => {
    const { respond } = await play([first], options);
    expect(await respond()).toBe(ending);
  });

  test('tells the model of a call that the provider could not read, and goes on', async () => {
    const { respond, records, said } = await play([reply([], 'MALFORMED_FUNCTION_CALL'), reply([text])], options);
    expect(await respond()).toBe('done');
    expect(records[1]?.input).toEqual([{ role: 'user', text: expect.stringContaining('could not be read') }]);
    expect(said).toEqual(['Tomas.']);
  });
});

describe('local', () => {
  test("sends the whole name and the limits, and no other provider's key", async () => {
    const { respond, mock } = await play(['Yes.'], { model: 'local/qwen/qwen3:4b', env, seed: 7, maxOutputTokens: 64 });
    await respond();
    expect(mock.requests[0]).toMatchObject({
      path: '/v1/chat/completions',
      body: { model: 'qwen/qwen3:4b', seed: 7, max_tokens: 64, tools: [{ function: { name: 'read_file' } }] },
    });
    expect(mock.requests[0]?.headers).not.toHaveProperty('authorization');
    expect(JSON.stringify(mock.requests)).not.toContain(KEY);
  });

  test('sends CORDON_API_KEY when it is set', async () => {
    const { respond, mock } = await play(['Yes.'], { env: { ...env, CORDON_API_KEY: KEY } });
    await respond();
    expect(mock.requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`);
  });

  test.each([
    {},
    { reasoning_content: 'Look it up.' },
    { reasoning: 'Look it up.', reasoning_details: [{ type: 'reasoning.encrypted', data: 'sealed' }] },
  ])('returns reasoning in the fields that it came in, and in no other: %j', async (fields) => {
    const call = {
      id: 'c1',
      type: 'function',
      function: { name: 'read_file', arguments: '{}' },
      extra_content: { google: { thought_signature: 'signed' } },
    };
    const message = { role: 'assistant', content: null, tool_calls: [call], ...fields };
    const { respond, sent } = await play([ok({ choices: [{ message, finish_reason: 'tool_calls' }] }), 'Done.']);
    await respond();
    expect(sent(1)[2]).toEqual(message);
  });

  const tokens = { prompt_tokens: 1000, prompt_tokens_details: { cached_tokens: 600 }, completion_tokens: 100 };

  test.each([
    [tokens, { usage }],
    [
      { ...tokens, cost: 0.002 },
      { usage, cost: 0.002 },
    ],
    [null, {}],
  ])("has a cost only when the server reports one, even under a priced model's name: %#", async (given, known) => {
    const { respond, records } = await play([{ text: 'Yes.', usage: given }], { model: 'local/gpt-5' });
    await respond();
    expect({ usage: records[0]?.usage, cost: records[0]?.cost }).toEqual(known);
  });
});
