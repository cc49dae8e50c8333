import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import { findStateFolder } from '../../../src/gate/backends/file/index.ts';
import { verifyLog } from '../../../src/ledger/verify-log.ts';
import { jsonLines } from '../../support/cli.ts';
import { until } from '../../support/gate/processes.ts';
import { CHILD, COUNTS, ENTRY, evidence, get, place, set, start, startTogether } from './harness.ts';

test('no store is made until an update writes, and then every file is for its owner alone', async () => {
  const { open, root, folder, file } = place();
  const backend = open();
  expect([get(backend, 'a'), await backend.approvals.list(), readdirSync(root)]).toEqual([undefined, [], []]);
  await backend.ledger.append(ENTRY);
  await backend.state.update(() => {});
  expect(existsSync(file('state.mdb'))).toBe(false);
  await set(backend, 'a', 1);
  expect(readdirSync(folder).sort()).toEqual(['state.jsonl', 'state.mdb', 'state.mdb-lock']);
  for (const name of ['.', ...readdirSync(folder)]) expect(statSync(file(name)).mode & 0o077).toBe(0);
  expect(findStateFolder(folder)).toBe(folder);
});

test('two backends on one folder share their state and keys, and one outlives the other', async () => {
  const { open } = place();
  const [one, other] = [open(), open()];
  await Promise.all([set(one, 'a', 1), set(other, 'b', 2)]);
  expect([get(other, 'a'), get(one, 'b'), one.keys.digestKey()]).toEqual([1, 2, other.keys.digestKey()]);
  await one.close();
  await set(other, 'c', 3);
  expect(get(open(), 'c')).toBe(3);
});

test.runIf(process.platform === 'linux')('a second thread is refused, and the first goes on', async () => {
  const { open, options } = place();
  const backend = open();
  await set(backend, 'n', 1);
  const module = new URL('../../../dist/gate/backends/file/index.js', import.meta.url).href;
  const source = `import('${module}').then(({ fileBackend }) => fileBackend(${JSON.stringify(options)}))`;
  const [error] = await once(new Worker(source, { eval: true }), 'error');
  expect([error.message, get(backend, 'n')]).toEqual([expect.stringContaining('another thread'), 1]);
});

test.runIf(process.platform === 'linux')(
  'a process that copies its own lock file is told, and loses nothing',
  async () => {
    const { open, options, folder } = place();
    const backend = open();
    await set(backend, 'n', 1);
    cpSync(folder, `${folder}.copy`, { recursive: true });
    await start({ job: 'count', count: 1, options }).done;
    await expect(set(backend, 'after', true)).rejects.toEqual(evidence(/this process copied it/));
    expect(get(open(), 'n')).toBe(2);
  },
);

test('a read shows what another process has acknowledged, even with no await between', async () => {
  const { open, options } = place();
  const backend = open();
  await set(backend, 'n', 1);
  expect(get(backend, 'n')).toBe(1);
  execFileSync(process.execPath, [CHILD, JSON.stringify({ job: 'count', count: 1, options })]);
  expect(get(backend, 'n')).toBe(2);
});

test('updates that arrive together share one commit', async () => {
  const { open, file } = place();
  const backend = open();
  await set(backend, 'a', 1);
  // LMDB's lock file holds the id of the last commit.
  const commits = () => readFileSync(file('state.mdb-lock')).readUInt32LE(8);
  const before = commits();
  await Promise.all(Array.from({ length: 50 }, (_, n) => set(backend, n, n)));
  expect([commits() - before, backend.state.read().revision]).toEqual([1, 51]);
});

test('the file stops growing under a steady load of rows that expire', async () => {
  const { open, file } = place();
  const { state } = open();
  const sizes = [];
  for (let round = 0; round < 120; round++) {
    await state.update(({ set, now }) => {
      for (let n = 0; n < 50; n++) set(COUNTS, [round, n], 'x'.repeat(1000), now + 1);
    });
    await sleep(2);
    sizes.push(statSync(file('state.mdb')).size);
  }
  expect(sizes.at(-1)).toBe(sizes[30]);
});

test('with `signs: false` it records, and writes no checkpoint and no key', async () => {
  const { open, ledger, folder } = place({ signs: false });
  const backend = open();
  await backend.ledger.append(ENTRY);
  await backend.close();
  expect([jsonLines(ledger).map(({ type }) => type), existsSync(folder)]).toEqual([['open', 'event'], false]);
});

test('a question of the first release is listed, and is not awaited once its process has ended', async () => {
  const { open, file } = place();
  const pid = Number(execFileSync('sh', ['-c', 'echo $$']));
  const question = { id: 'q', deadline: '2999-01-01T00:00:00.000Z' };
  mkdirSync(file('pending'), { recursive: true });
  writeFileSync(file('pending/q.json'), JSON.stringify({ version: 1, pid, ...question }));
  writeFileSync(file('pending/damaged.json'), '{"vers');
  const { approvals } = open();
  expect([await approvals.list(), await approvals.isAwaited('q')]).toEqual([[question], false]);
});

test('processes that start at once lose no update, a reader sees whole ones, and stamps never go back', async () => {
  const { open, options, ledger } = place();
  const reader = open();
  const jobs = await startTogether(3, { job: 'count', options, count: 60, padding: 9000 });
  let [running, last] = [true, 0];
  const ended = Promise.all(jobs.map(({ done }) => done)).finally(() => (running = false));
  while (running) {
    const facts = reader.state.read();
    const [n = 0, copy = 0] = [facts.get(COUNTS, ['n']), facts.get(COUNTS, ['copy'])];
    expect([copy, n >= last]).toEqual([n, true]);
    last = n;
    await sleep(1);
  }
  expect([new Set((await ended).flatMap(({ lines }) => lines)).size, get(reader, 'n')]).toEqual([180, 180]);
  const revisions = jsonLines(ledger).flatMap(({ state }) => (state ? [Number(state.split(':')[1])] : []));
  expect(revisions).toEqual(revisions.toSorted((a, b) => a - b));
  expect([revisions.at(-1), (await verifyLog(ledger)).flaw]).toEqual([180, undefined]);
});

test('a process can open the store while the last other one closes it', async () => {
  const { open, options } = place({ ledger: undefined });
  const backend = open();
  await set(backend, 'n', 1);
  await backend.close();
  for (const { done } of await startTogether(2, { job: 'reopen', options, count: 500 }))
    expect(await done).toEqual({ ending: 0, lines: [] });
});

test('writers that are killed at once lose nothing that was acknowledged', async () => {
  const { open, options } = place();
  const jobs = await startTogether(3, { job: 'count', options, padding: 50_000 });
  await until(() => jobs.every(({ lines }) => lines.length > 5));
  const acknowledged = (await Promise.all(jobs.map(({ kill }) => kill()))).flatMap(({ lines }) => lines.map(Number));
  const backend = open();
  await set(backend, 'after', true);
  expect(get(backend, 'n')).toBeGreaterThanOrEqual(Math.max(...acknowledged));
  expect(get(backend, 'copy')).toBe(get(backend, 'n'));
});

test('a writer that holds the lock stops no reader and no timer, and when it is killed the next goes on', async () => {
  const { open, options } = place();
  const backend = open();
  await set(backend, 'n', 1);
  const holder = start({ job: 'hold', options });
  await until(() => holder.lines.length > 0);
  const update = set(backend, 'after', true);
  expect([await Promise.race([update, sleep(30, 'waits')]), get(backend, 'n')]).toEqual(['waits', 1]);
  await holder.kill();
  await update;
  expect([get(backend, 'n'), get(backend, 'after')]).toEqual([1, true]);
});

test.each([
  ['before the store is made', 40, [0, 0], ['evidence', 'evidence']],
  ['in use', 2000, [0, 2e6, 0, 2e6], ['1', 'evidence', '2', 'evidence']],
])('a disk that is full %s refuses the update, prints nothing and loses nothing', async (_, blocks, paddings, said) => {
  const { open, options } = place({ ledger: undefined });
  expect(await start({ job: 'fill', options, blocks, paddings }).done).toEqual({ ending: 0, lines: said });
  const backend = open();
  await set(backend, 'after', 'x'.repeat(2e6));
  expect(get(backend, 'n') ?? 0).toBe(said.filter(Number).length);
});
