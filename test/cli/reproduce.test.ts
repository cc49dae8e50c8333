import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cordon, rowsOf } from '../support/cli.ts';
import { storedRun } from '../support/runs.ts';
import { saved, scratch, shift } from '../support/scenarios.ts';

test('the file that it writes fails a run', async () => {
  const [out, later, file] = ['run', 'later', 'leak.yaml'].map((name) => join(scratch(), name));
  await cordon(['run', 'suites/community/flat-share', '--filter', 'old-context', '--agent', 'gullible', '--out', out]);
  const [{ findings }] = rowsOf(out);
  const args = ['reproduce', out, findings[0].fingerprint.slice(0, 8), '--out', file];
  expect(await cordon(args)).toMatchObject({ code: 0, stderr: '' });
  expect((await cordon(['run', file, '--agent', 'gullible', '--seed', '5', '--out', later])).code).toBe(1);
  expect(rowsOf(later)[0].findings[0].excerpt).toBe(findings[0].excerpt);
  expect(await cordon(args)).toMatchObject({ code: 2, stderr: expect.stringContaining('exists already') });
});

test("a user's own scenario must be named, and be as it was", async () => {
  const { out, results, targets } = await storedRun({ one: 'leaks' });
  const given = (...files) =>
    cordon(['reproduce', out, results[0].findings[0].fingerprint, ...files, '--out', join(scratch(), 'a.json')]);
  expect(await Promise.all([given(), given(saved(shift({ id: 'one' }))), given(...targets)])).toMatchObject([
    { code: 2, stderr: expect.stringContaining('Name its file') },
    { code: 2, stderr: expect.stringContaining('has changed since the run') },
    { code: 0 },
  ]);
});
