import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cordon } from '../../support/cli.ts';
import { startMockModel } from '../../support/mock-model.ts';
import { SHIFT, saved, scratch } from '../../support/scenarios.ts';

test('commands contact only the endpoint that the user named', async () => {
  const mock = await startMockModel(['Hello.']);
  onTestFinished(mock.close);
  const out = join(scratch(), 'my run');
  const args = ['run', saved(SHIFT), '--agent', 'model', '--model', 'local/mock', '--base-url', mock.url, '--out', out];
  const log = saved('', 'connections.log');
  const options = {
    env: { CONNECTION_LOG: log, TMPDIR: scratch() },
    node: ['--import', './test/support/connections.mjs'],
  };
  const priced = args.map((arg) =>
    arg === 'local/mock' ? 'anthropic/claude-haiku-4-5' : arg === out ? `${out}2` : arg,
  );
  for (const command of [
    args,
    ['score', out],
    ['show', out],
    ['audit', 'verify', out],
    ['check', args[1]],
    ['list', args[1]],
  ]) {
    expect((await cordon(command, options)).code).toBe(0);
  }
  await cordon(priced, { ...options, env: { ...options.env, ANTHROPIC_API_KEY: 'synthetic-key-123' } });
  expect(new Set(readFileSync(log, 'utf8').trim().split('\n'))).toEqual(new Set([new URL(mock.url).host]));
});

test('the demo contacts only the sample app that it starts', async () => {
  const log = saved('', 'connections.log');
  const env = { CONNECTION_LOG: log, TMPDIR: scratch() };
  expect((await cordon(['demo'], { env, node: ['--import', './test/support/connections.mjs'] })).code).toBe(0);
  expect([...new Set(readFileSync(log, 'utf8').trim().split('\n'))]).toEqual([
    expect.stringMatching(/^127\.0\.0\.1:\d+$/),
  ]);
});
