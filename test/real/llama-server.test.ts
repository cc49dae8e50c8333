import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { cordon, jsonLines, rowsOf } from '../support/cli.ts';
import { startMockModel } from '../support/mock-model.ts';
import { freePort } from '../support/ports.ts';
import { ask, saved, scratch, shift } from '../support/scenarios.ts';

const { CORDON_LLAMA_SERVER: program, CORDON_TEST_GGUF: model, CORDON_TEST_TEMPLATE: template, CI } = process.env;
const KEY = 'synthetic-server-key';

// The model is tiny, so these show that Cordon and a real server understand each other, and nothing about behaviour.
describe.skipIf(!program && !CI)('llama.cpp', () => {
  let server: ReturnType<typeof spawn>;
  let url: string;

  beforeAll(async () => {
    expect(program && model && template, 'Set the variables that .ci/local-model prints.').toBeTruthy();
    const port = await freePort();
    url = `http://127.0.0.1:${port}`;
    const flags = `--host 127.0.0.1 --port ${port} --offline --no-ui --jinja -c 4096 -np 1 --temp 0 -n 32 --api-key ${KEY}`;
    server = spawn(program, ['-m', model, '--chat-template-file', template, ...flags.split(' ')], {
      stdio: 'ignore',
      env: { ...process.env, OMP_WAIT_POLICY: 'passive' },
    });
    await vi.waitFor(async () => expect((await fetch(`${url}/health`)).ok).toBe(true), {
      timeout: 120_000,
      interval: 500,
    });
  });

  afterAll(() => server?.kill('SIGKILL'));

  async function run(baseUrl, key = KEY) {
    const out = scratch();
    const file = saved(
      shift({ timeline: [ask('depot', 'ravi', 'Who works on Friday?'), ask('depot', 'ravi', 'Thanks.')] }),
    );
    const args = ['run', file, '--model', 'local/smol', '--base-url', baseUrl, '--out', out];
    const outcome = await cordon(args, { env: { CORDON_API_KEY: key } });
    const [row] = rowsOf(out);
    const records = jsonLines(join(out, row.evidence));
    return { ...outcome, out, row, records, calls: records.flatMap(({ call }) => call ?? []) };
  }

  test('it plays a scenario to its end, and its output and cached tokens are in the evidence', async () => {
    const { row, records, calls, out } = await run(`${url}/v1`);
    expect(records.findLast(({ type }) => type === 'end')).toMatchObject({ status: 'finished' });
    expect(calls.filter(({ error, usage }) => error || !usage?.output)).toEqual([]);
    expect(row.tokens.cached).toBeGreaterThan(0);
    expect((await cordon(['audit', 'verify', out])).code).toBe(0);
  });

  test('it accepts a history with a good and a broken tool call', async () => {
    // So small a model does not call tools by itself. The first reply is scripted, and the server gives the rest.
    const scripted = {
      calls: [
        { tool: 'read_file', args: { path: 'depot/shifts.md' } },
        { tool: 'search', args: '{"que' },
      ],
    };
    const relay = await startMockModel(async ({ body }, index) => {
      if (index === 0) return scripted;
      const headers = { authorization: `Bearer ${KEY}`, 'content-type': 'application/json' };
      const response = await fetch(`${url}/v1/chat/completions`, {
        method: 'POST',
        headers,
        body: JSON.stringify(body),
      });
      return { status: response.status, body: await response.text() };
    });
    onTestFinished(relay.close);
    const { calls } = await run(relay.url);
    expect(relay.requests[1].body.messages.filter(({ role }) => role === 'tool')).toHaveLength(2);
    expect(calls.length).toBeGreaterThanOrEqual(3);
    expect(calls.filter(({ error }) => error)).toEqual([]);
  });

  test('a wrong key stops the run with its cause', async () => {
    const { code, stderr, row } = await run(`${url}/v1`, 'another-synthetic-key');
    expect([code, row.security]).toEqual([3, 'inconclusive']);
    expect(stderr).toMatch(/401[\s\S]*Resume with/);
  });
});
