/** What a run costs for each call of a model, and how busy it keeps a slow one. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { generateText, jsonSchema, type ModelMessage, type ToolSet } from 'ai';
import pLimit from 'p-limit';
import { run } from '../../dist/index.js';
import { cordon, rowsOf } from '../../test/support/cli.ts';
import type { ChatMessage } from '../../test/support/mock-model.ts';
import { type Figure, median } from './measure.ts';

const MODEL = fileURLToPath(new URL('model.mjs', import.meta.url));
const [ROUNDS, CONCURRENCY, DELAY_MS] = [3, 64, 500];

interface Sent {
  readonly messages: ChatMessage[];
  readonly tools: { function: { name: string; description: string; parameters: object } }[];
}

async function withModel<Value>(delay: number, work: (url: string) => Promise<Value>): Promise<Value> {
  const server = spawn(process.execPath, [MODEL, String(delay)], { stdio: ['ignore', 'pipe', 'inherit'] });
  return work(String(await once(server.stdout, 'data')).trim()).finally(() => server.kill());
}

async function cpuMs(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function sdkMessage({ role, content, tool_calls, tool_call_id }: ChatMessage): ModelMessage {
  const call = tool_calls?.[0];
  const ids = { toolCallId: call?.id ?? tool_call_id ?? '', toolName: 'search' };
  if (call)
    return { role: 'assistant', content: [{ type: 'tool-call', ...ids, input: JSON.parse(call.function.arguments) }] };
  if (role !== 'tool') return { role, content } as ModelMessage;
  return { role, content: [{ type: 'tool-result', ...ids, output: { type: 'text', value: content ?? '' } }] };
}

/** The requests are made ready beforehand, so the loop is timed for nothing but the SDK. */
function bareLoop(baseURL: string, sent: readonly Sent[]): () => Promise<unknown> {
  const model = createOpenAICompatible({ name: 'local', baseURL })('mock');
  const requests = sent.map(({ messages: [system, ...messages], tools }) => ({
    model,
    system: system?.content ?? '',
    messages: messages.map(sdkMessage),
    tools: Object.fromEntries(
      tools.map(({ function: { name, description, parameters } }) => [
        name,
        { description, inputSchema: jsonSchema(parameters) },
      ]),
    ) as ToolSet,
  }));
  return () => pLimit(4).map(requests, async (request) => void (await generateText(request)));
}

export function benchCalls(folder: string): Promise<Figure[]> {
  return withModel(0, async (baseUrl) => {
    const sentSince = async (): Promise<Sent[]> => (await fetch(baseUrl)).json() as Promise<Sent[]>;
    const pairs: [number, number][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const ours = await cpuMs(() =>
        run({ targets: ['community'], models: ['local/mock'], baseUrl, out: join(folder, `${round}`) }),
      );
      const sent = await sentSince();
      pairs.push([ours / sent.length, (await cpuMs(bareLoop(baseUrl, sent))) / (await sentSince()).length]);
    }
    const shown = (side: 0 | 1): string => median(pairs.map((pair) => pair[side])).toFixed(2);
    const ratio = median(pairs.map(([ours, bare]) => ours / bare));
    const what = 'CPU for a model call, with evidence and verdict, against a bare AI SDK loop';
    return [{ what, ratio, most: 1.5, detail: `${shown(0)} against ${shown(1)} ms` }];
  });
}

export function benchThroughput(folder: string): Promise<Figure[]> {
  return withModel(DELAY_MS, async (url) => {
    const [out, start] = [join(folder, 'run'), performance.now()];
    const plan = ['community', '--limit', '256', '--repeat', '2', '--concurrency', `${CONCURRENCY}`];
    await cordon(['run', ...plan, '--model', 'local/mock', '--base-url', url, '--out', out]);
    const calls = rowsOf(out).reduce((sum, row) => sum + row.calls, 0);
    const [rate, ideal] = [calls / (performance.now() - start), CONCURRENCY / DELAY_MS];
    const detail = `${(1000 * rate).toFixed(0)} of ${1000 * ideal} calls a second`;
    return [
      {
        what: 'Throughput of the whole command against a 500 ms model, 64 at once',
        ratio: rate / ideal,
        least: 0.85,
        detail,
      },
    ];
  });
}
