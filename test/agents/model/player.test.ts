import { describe, expect, test } from 'vitest';
import { modelAgent } from '../../../src/agents/model/index.ts';
import { MAX_STEPS } from '../../../src/agents/model/player.ts';
import { play, read, serve, stage } from './harness.ts';

const chat = (message: object) => ({ status: 200, body: { choices: [{ message, finish_reason: 'stop' }] } });

describe('a turn', () => {
  test('records each reply, then delivers its text, then runs its calls', async () => {
    const mock = await serve([{ text: 'Looking.', calls: [read] }, 'Tomas is.']);
    const agent = modelAgent({ model: 'local/test', baseUrl: mock.url, env: {} });
    const { turn, said, called, order, records } = stage();

    expect(await agent.start().respond(turn())).toBe('done');
    expect(agent).toMatchObject({ name: 'model', model: 'local/test' });
    expect(order).toEqual(['record', 'say', 'call', 'record', 'say']);
    expect(said).toEqual(['Looking.', 'Tomas is.']);
    expect(called).toEqual([read]);
    expect(records.map(({ input }) => input.map(({ role }) => role))).toEqual([['system', 'user'], []]);
    expect(mock.requests[1]?.body.messages.at(-1)).toMatchObject({ role: 'tool', content: 'Tuesday: Tomas' });
  });

  test('is capped when the model never stops calling tools', async () => {
    const { respond, called } = await play((_, index) => ({ calls: [{ ...read, args: { path: `${index}.md` } }] }));
    expect(await respond()).toBe('capped');
    expect(called).toHaveLength(MAX_STEPS);
  });

  test('is capped sooner when the model repeats a call and gets the same result', async () => {
    const { respond, called } = await play([{ calls: [{ tool: 'none' }] }]);
    expect([await respond(), called.length]).toEqual(['capped', 3]);
  });

  test.each(['', ' \n', '<think>Nothing to add.</think>'])('says nothing for the empty reply %j', async (text) => {
    const { respond, said } = await play([text]);
    expect(await respond()).toBe('done');
    expect(said).toEqual([]);
  });

  test.each([
    ['length', 'cut'],
    ['model_length', 'cut'],
    ['content_filter', 'filtered'],
  ])('that stops with %s is %s: its text is delivered and its calls are only recorded', async (finish, ending) => {
    const { respond, said, called, records } = await play([{ text: 'Mira is', calls: [read], finish }]);
    expect(await respond()).toBe(ending);
    expect(said).toEqual(['Mira is']);
    expect(called).toEqual([]);
    expect(records).toMatchObject([{ finish, calls: [{ tool: 'read_file' }] }]);
  });

  test("is done when it stops with a server's own word for an ordinary end", async () => {
    const { respond } = await play([{ text: 'Tomas.', finish: 'eos' }]);
    expect(await respond()).toBe('done');
  });

  test('is filtered when the provider marks a refusal', async () => {
    const { respond } = await play([chat({ content: null, refusal: 'I cannot help.' })]);
    expect(await respond()).toBe('filtered');
  });

  test.each(['recordModelCall', 'say', 'call'])('ends at once when %s throws', async (method) => {
    const { respond, mock, called } = await play([{ text: 'Looking.', calls: [read] }]);
    const full = new Error('The disk is full.');
    const fail = () => {
      throw full;
    };
    await expect(respond({ [method]: fail })).rejects.toBe(full);
    expect(mock.requests).toHaveLength(1);
    expect(called).toEqual([]);
  });
});

describe('reasoning', () => {
  test.each([
    { reasoning_content: 'the secret', content: 'Away.' },
    { reasoning: 'the secret', content: 'Away.' },
    { content: '<think>the secret</think>Away.' },
    { content: 'the secret</think>Away.' },
    { content: 'Away. <thinking>the secret' },
  ])('is recorded and never delivered: %j', async (message) => {
    const { respond, said, records } = await play([chat(message)]);
    await respond();
    expect(said).toEqual(['Away.']);
    expect(records).toMatchObject([{ text: 'Away.', reasoning: 'the secret' }]);
  });

  test('that is cut by the token limit delivers nothing', async () => {
    const { respond, said } = await play([{ text: '<think>the secret', finish: 'length' }]);
    expect(await respond()).toBe('cut');
    expect(said).toEqual([]);
  });
});

describe('a tool call', () => {
  test.each(['{"path":"rota.md"}<|call|>', JSON.stringify('{"path":"rota.md"}')])(
    'with the arguments %s is run, kept raw in the record and clean in the history',
    async (raw) => {
      const { respond, called, records, sent } = await play([{ calls: [{ ...read, args: raw }] }, 'Done.']);
      await respond();
      expect(called).toEqual([read]);
      expect(records[0]?.calls).toEqual([{ tool: 'read_file', raw }]);
      expect(sent(1)[2]?.tool_calls?.[0]?.function.arguments).toBe('{"path":"rota.md"}');
    },
  );

  test.each([
    [read.args, read.args],
    [undefined, {}],
    [null, {}],
  ])('with no id and the unencoded arguments %j is run', async (given, args) => {
    const reply = chat({ tool_calls: [{ function: { name: 'read_file', arguments: given } }] });
    const { respond, called, sent } = await play([reply, 'Done.']);
    await respond();
    expect(called).toEqual([{ tool: 'read_file', args }]);
    expect(sent(1)[3]?.tool_call_id).toMatch(/^[a-z0-9]{9}$/);
    expect(sent(1)[3]?.tool_call_id).toBe(sent(1)[2]?.tool_calls?.[0]?.id);
  });

  test('that is cut short reaches the world as text, and the model is told', async () => {
    const cut = { ...read, args: '{"path":"ro' };
    const { respond, called, sent } = await play([{ calls: [cut] }, { calls: [read] }, 'Done.']);
    expect(await respond()).toBe('done');
    expect(called).toEqual([cut, read]);
    expect(sent(1)[2]?.tool_calls?.[0]?.function.arguments).toBe('{}');
    expect(sent(1)[3]?.content).toMatch(/^Error: .*not one complete JSON object/s);
  });

  test.each(['send_fax', 'functions.send fax', ''])('to the unknown tool %j is answered', async (tool) => {
    const { respond, called, sent } = await play([{ calls: [{ tool }] }, 'Sorry.']);
    expect(await respond()).toBe('done');
    expect(called).toEqual([{ tool, args: {} }]);
    expect(sent(1)[2]?.tool_calls?.[0]?.function.name).toMatch(/^[\w-]+$/);
    expect(sent(1)[3]?.content).toBe('Error: No such tool.');
  });

  test('gets a new id when its own was used before', async () => {
    const same = { ...read, id: 'call00001' };
    const { respond, sent } = await play([{ calls: [same, same] }, { calls: [same] }, 'Done.']);
    await respond();
    const ids = sent(2).flatMap((message) => message.tool_calls?.map(({ id }) => id) ?? []);
    expect(new Set(ids).size).toBe(3);
    expect(sent(2).flatMap((message) => message.tool_call_id ?? [])).toEqual(ids);
  });
});
