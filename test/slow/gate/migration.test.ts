import { expect, test } from 'vitest';
import { start, startTogether } from '../../gate/backends/harness.ts';
import { expectMigrated, released } from '../../gate/backends/released.ts';

test.each([
  ['its draft is begun', ['appendFileSync', 1]],
  ['its draft is whole', ['rmSync', 3]],
  ['the journal is kept', ['linkSync', 1]],
  ['the marker is in place', ['renameSync', 1]],
  ['the store is in place', ['renameSync', 2]],
])('a migration that is killed once %s is finished by the next open', async (_, killAt) => {
  const setting = released();
  expect((await start({ job: 'open', options: setting.options, killAt }).done).ending).toBe('SIGKILL');
  expectMigrated(setting);
});

test('a migration that fills the disk is refused, and is finished when there is room', async () => {
  const setting = released();
  const job = start({ job: 'open', options: setting.options, blocks: 100 });
  expect(await job.done).toEqual({ ending: 0, lines: ['evidence'] });
  expectMigrated(setting);
});

test('processes that open a released folder at once migrate it once', async () => {
  const setting = released();
  const jobs = await startTogether(4, { job: 'open', options: setting.options });
  for (const { done } of jobs) expect(await done).toEqual({ ending: 0, lines: ['opened'] });
  expectMigrated(setting);
});
