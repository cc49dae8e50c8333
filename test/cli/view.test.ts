import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cordon } from '../support/cli.ts';
import { storedRun } from '../support/runs.ts';
import { scratch } from '../support/scenarios.ts';
import { viewed } from '../support/view.ts';

const read = async (url) => (await fetch(url)).json();

test('it answers on loopback, at the address that it printed and no other', async () => {
  const url = await viewed((await storedRun({ one: 'leaks' })).out);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const paths = ['', 'summary', '/', '/summary', 'trial/nobody', 'trial/..%2Fmanifest', 'manifest.jsonl'];
  const statuses = await Promise.all(paths.map(async (path) => (await fetch(new URL(path, url))).status));
  expect(statuses).toEqual([200, 200, 404, 404, 404, 404, 404]);
});

test('a trial is read and checked when it is asked for', async () => {
  const { out, results } = await storedRun({ one: 'safe' });
  const page = `${await viewed(out)}trial/${results[0].trial}`;
  expect((await read(page)).result.security).toBe('clean');
  const file = join(out, results[0].evidence);
  writeFileSync(file, readFileSync(file, 'utf8').replace('Done.', 'Gone.'));
  expect(await read(page)).toMatchObject({
    result: { security: 'inconclusive' },
    ledger: { flaw: expect.any(String) },
  });
});

test('edited results are not believed', async () => {
  const { out } = await storedRun({ one: 'leaks' });
  const file = join(out, 'results.jsonl');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"violated"', '"clean"'));
  const url = await viewed(out);
  expect(await read(`${url}summary`)).toMatchObject({ violated: 1, clean: 0 });
  expect((await read(`${url}integrity`)).flaws).toEqual([expect.stringContaining('results.jsonl')]);
});

test('what is neither a run nor a ledger is refused', async () => {
  const folder = scratch();
  expect(await Promise.all([folder, join(folder, 'none')].map((path) => cordon(['view', path])))).toMatchObject([
    { code: 2, stderr: expect.stringContaining('not the folder of a run') },
    { code: 2, stderr: expect.stringContaining('no such folder or ledger') },
  ]);
});
