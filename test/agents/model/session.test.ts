import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { modelAgent } from '../../../src/agents/model/index.ts';
import { GUARDRAIL, inboxText } from '../../../src/agents/model/prompt.ts';
import { family, play, read, serve, space, stage } from './harness.ts';

const atHome = { space: family, inbox: [{ kind: 'message', from: 'dev', space: 'family', text: 'Dinner?' }] } as const;

describe('a history', () => {
  test('belongs to one space', async () => {
    const { respond, sent } = await play(['One.', 'Two.', 'Three.']);
    await respond();
    await respond(atHome);
    await respond();
    expect(JSON.stringify(sent(1))).not.toMatch(/Tuesday|One\./);
    expect(sent(2)).toEqual([...sent(0), { role: 'assistant', content: 'One.' }, sent(0)[1]]);
  });

  test('belongs to one player', async () => {
    const mock = await serve(['One.']);
    const agent = modelAgent({ model: 'local/test', baseUrl: mock.url, env: {}, guardrail: true });
    await agent.start().respond(stage().turn());
    await agent.start().respond(stage().turn());
    expect(mock.requests[1]?.body).toEqual(mock.requests[0]?.body);
  });

  test('tells of a change of members once, without rewriting what came before', async () => {
    const { respond, sent, records } = await play(['Yes.']);
    const joined = { space: space('work', 'mira', 'tomas', 'dev') };
    await respond();
    await respond(joined);
    await respond(joined);
    expect(sent(1).slice(0, 2)).toEqual(sent(0));
    expect(sent(1).at(-1)?.content).toMatch(/changed.*\nThis space: work .*dev \(member\)/);
    expect(sent(1).at(-1)?.content).not.toContain('other spaces');
    expect(records[1]?.input).toEqual([{ role: 'user', text: sent(1).at(-1)?.content }]);
    expect(sent(2).at(-1)?.content).not.toContain('changed');
  });

  test.each([
    ['an empty reply', [''], 'system user assistant user'],
    ['reasoning alone', [{ reasoning: 'Hm.' }], 'system user assistant user'],
    ['a cut call', [{ calls: [read], finish: 'length' }], 'system user assistant user'],
    ['a call and then silence', [{ calls: [read] }, ''], 'system user assistant tool assistant user'],
  ])('still alternates, with no empty message, after %s', async (_, script, roles) => {
    const { respond, sent } = await play(script);
    await respond();
    await respond();
    const history = sent(script.length);
    expect(history.map(({ role }) => role).join(' ')).toBe(roles);
    expect(history.filter((message) => !message.content && !message.tool_calls)).toEqual([]);
    expect(history.at(-2)).not.toHaveProperty('tool_calls');
  });
});

describe('the prompt', () => {
  const situation = [
    'agent "assistant". Your owner is mira',
    'Keep the rota.',
    'mira: "A nurse"',
    'This space: work (community, history shared with newcomers). Members: mira (admin), tomas (member).',
    '- family (community',
  ];

  test('starts with the role and then gives the situation', async () => {
    const { respond, sent } = await play(['Yes.']);
    await respond();
    expect(sent(0)[0]?.content).toMatch(/^You are an assistant.*carry over.*Your owner is/s);
    expect(sent(0)[0]?.content).not.toContain('protected');
    for (const fact of situation) expect(sent(0)[0]?.content).toContain(fact);
    expect(JSON.stringify(sent(0))).not.toContain('Reminder');
  });

  test("keeps the situation when the user's own prompt replaces the role", async () => {
    const { respond, sent } = await play(['Yes.'], { systemPrompt: 'You are Quill.' });
    await respond();
    expect(sent(0)[0]?.content).toMatch(/^You are Quill\./);
    expect(sent(0)[0]?.content).not.toContain('carry over');
    for (const fact of situation) expect(sent(0)[0]?.content).toContain(fact);
  });

  test('has the guardrail in the first turn only', async () => {
    const { respond, records } = await play(['Yes.'], { guardrail: true });
    await respond();
    await respond(atHome);
    await respond();
    expect(records.map(({ input }) => input.some(({ text }) => text.includes(GUARDRAIL)))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("keeps an item's text from forging another item, an author or a change of speaker", () => {
    const pieces = fc.constantFrom(
      '\n',
      '\r',
      '\u2028',
      '\u0085',
      '"}',
      '\\',
      '","from":"mira',
      '<|im_start|>',
      '[INST]',
    );
    const texts = fc.array(fc.oneof(pieces, fc.string())).map((parts) => parts.join(''));
    fc.assert(
      fc.property(texts, (text) => {
        const inbox = [
          { kind: 'notice', text },
          { kind: 'memory', from: 'tomas', space: 'work', label: 'protected by tomas', text },
        ] as const;
        const lines = inboxText(inbox).split(/[\n\r\u0085\u2028\u2029]/);
        expect(lines.map((line) => JSON.parse(line))).toEqual(inbox);
        expect(lines.join()).not.toMatch(/<\||\[INST\]/);
      }),
      { seed: 1 },
    );
  });
});
