import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HARNESS_NAMES } from '../../src/agents/harness/harness.ts';
import { cacheFolder, PINNED } from '../../src/agents/harness/installed.ts';
import { cordon } from '../support/cli.ts';
import { lacks, lacksSandbox } from '../support/harness.ts';
import { scratch } from '../support/scenarios.ts';

const doctor = (cache) => cordon(['doctor'], { env: { CORDON_CACHE: cache } });

test.skipIf(HARNESS_NAMES.some(lacks))('every harness starts in a sandbox, at its pinned version', async () => {
  const { code, stdout } = await doctor(cacheFolder());
  for (const name of HARNESS_NAMES) expect(stdout).toMatch(new RegExp(`^ok +${name} +${PINNED[name]} `, 'm'));
  expect(code).toBe(0);
});

test.skipIf(lacksSandbox)('a harness that is not installed is no failure', async () => {
  expect(await doctor(scratch())).toMatchObject({ code: 0, stdout: expect.stringMatching(/^absent +codex/m) });
});

test.skipIf(lacksSandbox).each([
  ['has another version', { command: ['sh', '-c', `echo ${PINNED.codex}1`] }, `is ${PINNED.codex}1, not`],
  ['crashes', { command: ['sh', '-c', `echo ${PINNED.codex}; exit 7`] }, 'exited with 7'],
  ['has lost its program', { command: ['/no/such/program'] }, 'did not start'],
  ['has lost a mount', { command: ['sh'], mounts: ['/no/such/folder'] }, 'has gone'],
])('a harness that %s is broken', async (_, record, problem) => {
  const cache = scratch();
  const folder = join(cache, `codex-${PINNED.codex}`);
  mkdirSync(folder);
  writeFileSync(join(folder, 'installed.json'), JSON.stringify({ cordon: 1, mounts: [], path: [], ...record }));
  const { code, stdout } = await doctor(cache);
  expect(stdout).toMatch(new RegExp(`^broken +codex .*${problem}.* cordon install codex$`, 'm'));
  expect(code).toBe(3);
});
