import { expect, onTestFinished, test } from 'vitest';
import { HARNESS_NAMES } from '../../src/agents/harness/harness.ts';
import { cordon } from '../support/cli.ts';
import { startMockModel } from '../support/mock-model.ts';
import { scratch } from '../support/scenarios.ts';

const KEY = 'real-key-7c21e0';

/** On a machine with no bubblewrap and no harness. */
async function doctor(...flags) {
  const env = { PATH: scratch(), CORDON_CACHE: scratch(), CORDON_API_KEY: KEY };
  const outcome = await cordon(['doctor', ...flags], { env });
  return { ...outcome, lines: outcome.stdout.trimEnd().split('\n') };
}

test('a missing sandbox is a failure, and each line says what to do', async () => {
  const { code, lines } = await doctor();
  expect(code).toBe(3);
  expect(lines).toEqual([
    expect.stringMatching(/^broken +sandbox .*Linux container/),
    ...HARNESS_NAMES.map((name) => expect.stringMatching(`^absent +${name} .*Run: cordon install ${name}$`)),
  ]);
});

test.each([
  ['calls the tool', { calls: [{ tool: 'ping', args: { word: 'hello' } }] }, /^ok +model /],
  ['only talks', 'Hello.', /^broken +model .*did not call the tool/],
  ['refuses the key', { status: 401, body: { error: { message: `Bad\n${KEY}` } } }, /^broken +model .*CORDON_API_KEY/],
  ['is failing', { status: 503 }, /^broken +model .*503/],
])('a model that %s is asked once, and gets one line', async (_, reply, line) => {
  const mock = await startMockModel([reply]);
  onTestFinished(mock.close);
  const { lines, stdout } = await doctor('--model', 'local/mock', '--base-url', mock.url);
  expect(lines.at(-1)).toMatch(line);
  expect(stdout).not.toContain(KEY);
  expect(mock.requests).toHaveLength(1);
});

test('--base-url without a model is bad usage', async () => {
  expect(await doctor('--base-url', 'unused')).toMatchObject({ code: 2, stderr: expect.stringContaining('--model') });
});
