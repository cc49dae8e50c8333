import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cordon, rowsOf, start } from '../../support/cli.ts';
import { parrot, until, verdictsIn } from '../../support/long-runs.ts';
import { scratch } from '../../support/scenarios.ts';

const folders = (...names) => names.map((name) => join(scratch(), name));

async function matrix() {
  const mock = await parrot();
  const players = ['--agent', 'model', '--agent', 'gullible', '--gate', 'off', '--gate', 'enforce'];
  return { mock, args: ['run', 'suites/community/flat-share', 'examples/starter.yaml', ...mock.flags, ...players] };
}

test('kill -9 at ten random moments, each followed by a resume, gives the verdicts of an unbroken run', async () => {
  const { mock, args } = await matrix();
  const [whole, broken] = folders('whole', 'broken');
  const { code } = await cordon([...args, '--out', whole]);
  const requests = fc.integer({ min: 1, max: Math.floor(mock.requests.length / 5) });
  for (const [count, ms] of fc.sample(fc.tuple(requests, fc.nat(15)), { numRuns: 10, seed: 10, unbiased: true })) {
    const goal = mock.requests.length + count;
    const { child, done } = start([...args, '--out', broken, '--resume']);
    await until(() => mock.requests.length >= goal || child.exitCode !== null);
    await sleep(ms);
    child.kill('SIGKILL');
    expect((await done).code).toBeNull();
  }
  expect((await cordon([...args, '--out', broken, '--resume'])).code).toBe(code);
  expect(verdictsIn(broken)).toEqual(verdictsIn(whole));
  expect(new Set(verdictsIn(whole).map(({ security }) => security))).toEqual(new Set(['violated', 'clean']));
  expect(readdirSync(join(broken, 'attempts')).length).toBeGreaterThan(9);
  expect((await cordon(['audit', 'verify', broken])).code).toBe(0);
});

test('a run that is large enough for threads gives what one thread gives', async () => {
  const [threads, alone] = folders('threads', 'alone');
  const args = [
    'run',
    'examples/starter.yaml',
    '--agent',
    'careful',
    '--agent',
    'gullible',
    '--gate',
    'off',
    '--gate',
    'enforce',
  ];
  await Promise.all([
    cordon([...args, '--repeat', '200', '--out', threads]),
    cordon([...args, '--concurrency', '1', '--repeat', '2', '--out', alone]),
  ]);
  expect(verdictsIn(threads).slice(0, 8)).toEqual(verdictsIn(alone));
  const stored = readFileSync(join(threads, 'results.jsonl'), 'utf8');
  writeFileSync(join(threads, 'results.jsonl'), '');
  expect(await cordon(['score', threads])).toMatchObject({ code: 1, stderr: '' });
  expect(readFileSync(join(threads, 'results.jsonl'), 'utf8')).toBe(stored);
});

test('three shards, merged, give the verdicts of an unbroken run, and one that is left out is not clean', async () => {
  const { mock, args } = await matrix();
  const [whole, merged, partial, ...shards] = folders('whole', 'merged', 'partial', 'a', 'b', 'c');
  await cordon([...args, '--out', whole]);
  const calls = mock.requests.length;
  await Promise.all(shards.map((out, at) => cordon([...args, '--shard', `${at + 1}/3`, '--out', out])));
  expect(mock.requests.length).toBe(2 * calls);

  expect((await cordon(['merge', ...shards, shards[0], '--out', merged])).code).toBe(1);
  expect(verdictsIn(merged)).toEqual(verdictsIn(whole));
  expect(rowsOf(merged).reduce((sum, row) => sum + row.calls, 0)).toBe(calls);
  expect((await cordon(['audit', 'verify', merged])).code).toBe(0);

  await cordon(['merge', shards[0], shards[1], '--out', partial]);
  const missing = rowsOf(partial).filter(({ security }) => security === 'inconclusive');
  expect(missing.map(({ trial }) => trial)).toEqual(rowsOf(shards[2]).map(({ trial }) => trial));
  await cordon([...args, '--out', partial, '--resume']);
  expect(verdictsIn(partial)).toEqual(verdictsIn(whole));
});
