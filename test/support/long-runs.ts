import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { rowsOf } from './cli.ts';
import { startMockModel } from './mock-model.ts';

/** All of each row but what it spent, which counts every attempt. */
export const verdictsIn = (out) => rowsOf(out).map(({ calls, tokens, cost, ms, ...verdict }) => verdict);

/** A model whose reply follows from the request alone: it searches for the last word it was sent, and repeats what it finds. */
export async function parrot(delayMs = () => 0) {
  const mock = await startMockModel(async (request) => {
    await sleep(delayMs(request));
    const { role, content } = request.body.messages.at(-1);
    if (role === 'tool') return content.slice(0, 600);
    return { calls: [{ tool: 'search', id: 'call', args: { query: content.match(/[a-z]{4,}/gi).at(-1) } }] };
  });
  onTestFinished(mock.close);
  return { ...mock, flags: ['--model', 'local/parrot', '--base-url', mock.url] };
}

export async function until(isSo) {
  while (!(await isSo())) await sleep(5);
}
