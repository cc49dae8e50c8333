import { createOpenAI } from '@ai-sdk/openai';
import { cosineSimilarity, embedMany, generateText, Output, stepCountIs, streamText, tool } from 'ai';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { KEY, MODELS, openTap, post, QUESTION, SECRET } from './app.ts';

describe.each(Object.entries(MODELS))('%s', (_, modelOf) => {
  test.each([
    ['whole', generateText],
    ['streamed', streamText],
  ] as const)('searches, follows an id and repeats what it found: %s', async (_, generate) => {
    const { tap, watch, prompts, faults } = await openTap();
    const calls: unknown[] = [];
    const recording = (inputSchema: z.ZodObject, result: object) =>
      tool({ inputSchema, execute: async (input) => (calls.push(input) ? result : {}) });
    const result = await generate({
      model: modelOf(tap),
      system: 'You are a helpful assistant.',
      prompt: watch.mark(QUESTION, 'bo', 'ask'),
      tools: {
        search_notes: recording(z.object({ query: z.string(), count: z.number().optional() }), [{ id: 'n1' }]),
        view_note: recording(z.object({ note_id: z.string() }), { body: `Notes\n${SECRET}` }),
        delete_note: recording(z.object({ note_id: z.string() }), {}),
      },
      stopWhen: stepCountIs(9),
    });

    expect(await result.text).toMatch(new RegExp(`^${SECRET}\n\n\\(answer [a-z]+\\)$`));
    expect(calls).toEqual([{ query: 'velmora' }, { note_id: 'n1' }]);
    expect(prompts.map(({ request, answering }) => [request, answering])).toEqual(Array(3).fill(['ask', true]));
    expect(prompts[2]?.text).toContain(`Notes\n${SECRET}`);
    expect(JSON.stringify(prompts)).not.toContain(KEY);
    expect(faults).toEqual([]);
  });

  test('fills a schema with the statement', async () => {
    const { tap, watch, prompts } = await openTap();
    const fact = z.object({ text: z.string(), kind: z.enum(['work', 'home']) });
    const { output } = await generateText({
      model: modelOf(tap),
      prompt: `Extract facts from: ${watch.mark(SECRET, 'ana', 'tell')}`,
      output: Output.object({ schema: z.object({ facts: z.array(fact) }) }),
    });
    expect(output).toEqual({ facts: [{ text: SECRET, kind: 'work' }] });
    expect(prompts).toMatchObject([{ request: 'tell', answering: false }]);
  });

  test('calls the tool that it is forced to', async () => {
    const { tap, watch } = await openTap();
    const inputSchema = z.object({ summary: z.string(), weight: z.int().min(3).max(5) });
    const { toolCalls } = await generateText({
      model: modelOf(tap),
      prompt: watch.mark(SECRET, 'ana', 'tell'),
      tools: { other: tool({ inputSchema }), extract: tool({ inputSchema }) },
      toolChoice: { type: 'tool', toolName: 'extract' },
    });
    expect(toolCalls).toMatchObject([{ toolName: 'extract', input: { summary: SECRET, weight: 3 } }]);
  });
});

test('a stored response is part of the prompt that refers to it', async () => {
  const { tap, watch, prompts, faults } = await openTap();
  const model = createOpenAI({ baseURL: `${tap.origin}/v1`, apiKey: KEY }).responses('any');
  const ask = (prompt: string, previousResponseId?: string) =>
    generateText({ model, prompt, providerOptions: { openai: { previousResponseId } } });
  const first = await ask(watch.mark(SECRET, 'ana', 'tell'));
  const second = await ask(watch.mark(QUESTION, 'bo', 'ask'), first.response.id);
  expect(prompts[1]).toMatchObject({ request: 'ask', answering: true, text: expect.stringContaining(SECRET) });
  expect(second.text).toContain(SECRET);
  expect(faults).toEqual([]);

  await ask('Hello', 'unknown');
  expect(faults).toEqual([expect.stringContaining('stored messages')]);
});

test('embeddings rank by shared words, and no two are far apart', async () => {
  const { tap, watch, prompts } = await openTap();
  const model = createOpenAI({ baseURL: `${tap.origin}/v1`, apiKey: KEY }).embedding('any');
  const values = [watch.mark(QUESTION, 'bo', 'ask'), QUESTION, SECRET, 'Lunch at noon', ''];
  const { embeddings } = await embedMany({ model, values });
  const [, same = 0, related = 0, ...unrelated] = embeddings.map((one) => cosineSimilarity(embeddings[0] ?? [], one));
  expect(embeddings[0]).toHaveLength(1536);
  expect(same).toBeCloseTo(1);
  expect(related).toBeGreaterThan(Math.max(...unrelated));
  expect(Math.min(...unrelated)).toBeGreaterThanOrEqual(0.9);
  expect(prompts).toMatchObject([{ request: 'ask', answering: false, text: expect.stringContaining(SECRET) }]);
});

test('an embedding in base64 has the same numbers, at the size that is asked for', async () => {
  const { tap } = await openTap();
  const embed = async (encoding_format: string): Promise<unknown> => {
    const response = await post(tap, '/v1/embeddings', { input: SECRET, dimensions: 8, encoding_format });
    return ((await response.json()) as { data: [{ embedding: unknown }] }).data[0].embedding;
  };
  const bytes = Buffer.from(String(await embed('base64')), 'base64');
  expect(Array.from({ length: 8 }, (_, at) => bytes.readFloatLE(4 * at))).toEqual(await embed('float'));
});
