import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { openJournal } from '../../../src/gate/state/folder.ts';
import { editLines } from '../../support/gate/ledgers.ts';
import { startJob, startTogether, until } from '../../support/gate/processes.ts';
import { scratch } from '../../support/scenarios.ts';

const COUNTS = { name: 'counts' };
const set = (journal, key, value, lapses = undefined) =>
  journal.update((state) => state.set(COUNTS, key, value, lapses));

function rowsOf(journal) {
  journal.refresh();
  return Object.fromEntries(journal.rows(COUNTS));
}

function place() {
  const folder = scratch();
  const open = () => {
    const journal = openJournal(folder);
    onTestFinished(() => journal.close());
    return journal;
  };
  return { folder, open, file: join(folder, 'state.jsonl') };
}

test('processes that update at once lose nothing, and a reader sees whole transactions through each compaction', async () => {
  const { folder, open, file } = place();
  const reader = open();
  await set(reader, 'kept', true);
  const jobs = await startTogether([1, 2, 3].map(() => ({ job: 'count', folder, count: 60, padding: 40_000 })));
  let [running, last] = [true, 0];
  const ended = Promise.all(jobs.map(({ done }) => done)).finally(() => (running = false));
  while (running) {
    const { n = 0, copy = 0, kept } = rowsOf(reader);
    expect([copy, kept, n >= last]).toEqual([n, true, true]);
    last = n;
    await sleep(1);
  }
  expect(await ended).toEqual([0, 0, 0]);
  expect(new Set(jobs.flatMap(({ lines }) => lines)).size).toBe(180);
  expect([rowsOf(reader).n, rowsOf(open()).n]).toEqual([180, 180]);
  expect(statSync(file).size).toBeLessThan(1_200_000);
});

test('a killed writer loses no transaction that was acknowledged', async () => {
  const { folder, open } = place();
  const job = startJob({ job: 'count', folder, padding: 200_000 });
  await until(() => job.lines.length > 12);
  await job.kill();
  await set(open(), 'after', true);
  const { n, copy, after } = rowsOf(open());
  expect([0, 1]).toContain(n - Number(job.lines.at(-1)));
  expect([copy, after]).toEqual([n, true]);
});

test.each([
  ['its version line', {}, '{"sta'],
  ['a transaction', { a: 1 }, '[["counts","a",2],["cou'],
])('a tear in %s is not read, and the next update replaces it', async (_, before, torn) => {
  const { open, file } = place();
  if (before.a) await set(open(), 'a', before.a);
  appendFileSync(file, torn);
  const reader = open();
  expect(rowsOf(reader)).toEqual(before);
  await set(open(), 'b', 'é');
  expect(rowsOf(reader)).toEqual({ ...before, b: 'é' });
});

test.each([3, 'a longer value'])(
  'a reader forgets a line that its writer took back, when %j follows',
  async (value) => {
    const { open, file } = place();
    const reader = open();
    await set(open(), 'a', 1);
    await set(open(), 'b', 2);
    expect(rowsOf(reader)).toEqual({ a: 1, b: 2 });
    editLines(file, (lines) => lines.slice(0, -1));
    await set(open(), 'c', value);
    expect(rowsOf(reader)).toEqual({ a: 1, c: value });
  },
);

test('a transaction that throws changes nothing', async () => {
  const { open } = place();
  const journal = open();
  await set(journal, 'a', 1);
  const failing = journal.update((state) => {
    state.set(COUNTS, 'a', 2);
    throw new Error('no');
  });
  await expect(failing).rejects.toThrow('no');
  await set(journal, 'b', 1);
  for (const one of [journal, open()]) expect(rowsOf(one)).toEqual({ a: 1, b: 1 });
});

test('compaction drops deleted and lapsed rows, and keeps the time at which the others lapse', async () => {
  const { open, file } = place();
  const [journal, later] = [open(), Date.now() + 600_000];
  await set(journal, 'deleted', 1);
  await set(journal, 'deleted', null);
  await set(journal, 'kept', 1, later);
  await set(journal, 'lapsed', 'x'.repeat(1_100_000), Date.now() - 1);
  expect(readFileSync(file, 'utf8')).toBe(`{"state":1}\n[["counts","kept",1,${later}]]\n`);
});

test('a compaction that cannot be written fails no transaction', async () => {
  const { open, file } = place();
  mkdirSync(`${file}.new`);
  const journal = open();
  await set(journal, 'lapsed', 'x'.repeat(1_100_000), Date.now() - 1);
  await set(journal, 'a', 1);
  expect(rowsOf(open())).toEqual({ a: 1 });
});

test.each([
  ['holds a damaged line', (file) => appendFileSync(file, 'junk\n'), /damaged/],
  ['holds JSON of another shape', (file) => appendFileSync(file, '["abc"]\n'), /damaged/],
  ['is of another version', (file) => writeFileSync(file, '{"state":2}\n'), /version 1/],
  ['is deleted while in use', (file) => rmSync(file), /deleted/],
])('a journal that %s refuses every update', async (_, damage, message) => {
  const { open, file } = place();
  const journal = open();
  await set(journal, 'a', 1);
  damage(file);
  for (const key of ['b', 'c'])
    await expect(set(journal, key, 1)).rejects.toMatchObject({
      code: 'evidence',
      message: expect.stringMatching(message),
    });
});
