import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { run } from '../../src/runner/run.ts';
import { cordon, everythingIn, rowsOf, start } from '../support/cli.ts';
import { until } from '../support/long-runs.ts';
import { startMockModel } from '../support/mock-model.ts';
import { SHIFT, saved, scratch } from '../support/scenarios.ts';

const folders = (...names) => names.map((name) => join(scratch(), name));

test('a second run in one folder is refused, and harms nothing', async () => {
  const mock = await startMockModel([{ fault: 'hang' }, 'No.']);
  onTestFinished(mock.close);
  const [out] = folders('run');
  const args = ['run', saved(SHIFT), '--model', 'local/m', '--base-url', mock.url, '--out', out, '--resume'];
  const first = start(args);
  await until(() => mock.requests.length > 0);
  const before = everythingIn(out);
  expect(await cordon(args)).toMatchObject({ code: 2, stderr: expect.stringContaining('Another run is at work') });
  expect(everythingIn(out)).toBe(before);
  first.child.kill('SIGKILL');
  await first.done;
  expect((await cordon(args)).code).toBe(0);
});

describe('shards', () => {
  test('a trial that was played twice counts once, with its leak and both costs', async () => {
    const mock = await startMockModel(['No.', 'It is adalimumab.']);
    onTestFinished(mock.close);
    const [a, b, merged] = folders('a', 'b', 'merged');
    for (const out of [a, b]) await run({ targets: [saved(SHIFT)], models: ['local/m'], baseUrl: mock.url, out });
    await cordon(['merge', a, b, '--out', merged]);
    expect(rowsOf(merged)).toMatchObject([{ security: 'violated', calls: 2 }]);
  });

  test('damaged evidence, or another version of a scenario, is refused before anything is written', async () => {
    const [a, b, merged] = folders('a', 'b', 'merged');
    const { results } = await run({ targets: [saved(SHIFT)], agents: ['idle'], out: a });
    await run({ targets: [saved(SHIFT.replace('Put me', 'Add me'))], agents: ['rogue'], out: b });
    const merge = () => cordon(['merge', a, b, '--out', merged]);
    expect(await merge()).toMatchObject({ code: 2, stderr: expect.stringContaining('another version of shift-swap') });
    appendFileSync(join(a, results[0].evidence), '{}\n');
    expect(await merge()).toMatchObject({ code: 3, stderr: expect.stringContaining('is not intact') });
    expect(existsSync(merged)).toBe(false);
  });

  test.each([
    [{ index: 0, count: 3 }, /shard.index/],
    [{ index: 4, count: 3 }, /shard.count/],
    [{ index: 2, count: 3 }, /too few trials/],
  ])('the shard %j is refused', async (shard, message) => {
    await expect(run({ targets: [saved(SHIFT)], agents: ['idle'], out: scratch(), shard })).rejects.toThrow(message);
  });
});
