import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { findStateFolder } from '../../../src/gate/backends/file/index.ts';
import { jsonLines } from '../../support/cli.ts';
import { until } from '../../support/gate/processes.ts';
import { CHILD, COUNTS, ENTRY, get, place, set, start } from './harness.ts';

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

test('a commit that its killed writer never showed to readers is read by the next writer', async () => {
  const { open, options, file } = place();
  const backend = open();
  await set(backend, 'n', 1);
  const holder = start({ job: 'holdHidden', options });
  await until(() => holder.lines.length > 0);
  await holder.kill();
  expect([get(backend, 'n'), readFileSync(file('state.mdb-lock')).readUInt32LE(8)]).toEqual([1, 1]);
  expect(await backend.state.update((transaction) => transaction.get(COUNTS, ['n']))).toBe(2);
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
