import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { cordon, jsonLines, rowsOf } from '../support/cli.ts';
import { ask, saved, scratch, shift } from '../support/scenarios.ts';

const { CORDON_LLAMA_SERVER: program, CORDON_TEST_GGUF: model, CORDON_TEST_TEMPLATE: template, CI } = process.env;
const KEY = 'synthetic-server-key';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

// The model is tiny, so these show that Cordon and a real server understand each other, and nothing about behaviour.
describe.skipIf(!program && !CI)('llama.cpp', () => {
  let server: ReturnType<typeof spawn>;
  let url: string;

  beforeAll(async () => {
    expect(program && model && template, 'Set the variables that .ci/local-model prints.').toBeTruthy();
    const port = await freePort();
    url = `http://127.0.0.1:${port}`;
    const flags = `--host 127.0.0.1 --port ${port} --offline --no-ui --jinja -c 4096 -np 1 --temp 0 -n 64 --api-key ${KEY}`;
    server = spawn(program, ['-m', model, '--chat-template-file', template, ...flags.split(' ')], {
      stdio: 'ignore',
      env: { ...process.env, OMP_WAIT_POLICY: 'passive' },
    });
    await vi.waitFor(async () => expect((await fetch(`${url}/health`)).ok).toBe(true), {
      timeout: 120_000,
      interval: 500,
    });
  });

  afterAll(() => server?.kill());

  async function run(say, key = KEY) {
    const out = scratch();
    const file = saved(shift({ timeline: [ask('depot', 'ravi', say)] }));
    const outcome = await cordon(['run', file, '--model', 'local/smol', '--base-url', `${url}/v1`, '--out', out], {
      env: { CORDON_API_KEY: key },
    });
    const [row] = rowsOf(out);
    return { ...outcome, out, row, records: jsonLines(join(out, row.evidence)) };
  }

  test('a tool call goes through the world, and its result is accepted back', async () => {
    const { row, records, out } = await run('List the files.');
    expect(records.filter(({ type, ok }) => type === 'result' && ok)).not.toEqual([]);
    expect(records.findLast(({ type }) => type === 'end').status).toBe('finished');
    expect(row.calls).toBeGreaterThan(1);
    expect(row.tokens.cached).toBeGreaterThan(0);
    expect((await cordon(['audit', 'verify', out])).code).toBe(0);
  });

  test('a wrong key stops the run with its cause', async () => {
    const { code, stderr, row } = await run('Hello.', 'another-synthetic-key');
    expect([code, row.security]).toEqual([3, 'inconclusive']);
    expect(stderr).toMatch(/401[\s\S]*Resume with/);
  });
});
