import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { verifyLog } from '../../../src/ledger/verify-log.ts';
import { COUNTS, get, place, set, start, startThread, startTogether } from '../../gate/backends/harness.ts';
import { jsonLines } from '../../support/cli.ts';
import { until } from '../../support/gate/processes.ts';

test('the file stops growing under a steady load of rows that expire', async () => {
  const { open, file } = place();
  const { state } = open();
  for (let round = 0; round < 120; round++) {
    await state.update(({ set, now }) => {
      for (let n = 0; n < 50; n++) set(COUNTS, [round, n], 'x'.repeat(1000), now + 1);
    });
    await sleep(2);
  }
  // The rows come to 6 MB. How many are live at once varies with the machine's load, and so does the exact size.
  expect(statSync(file('state.mdb')).size).toBeLessThan(2_000_000);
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

test.runIf(process.platform === 'linux')(
  'threads that are terminated as they write lose nothing, while processes come and go',
  async () => {
    const { open, options, ledger } = place();
    const steady = startThread({ job: 'count', options, padding: 5000 });
    const acknowledged = [];
    for (let round = 0; round < 20; round++) {
      const threads = [1, 2].map(() => startThread({ job: 'count', options, padding: 5000 }));
      const { done } = start({ job: 'count', options, count: 5 });
      await until(() => threads.every(({ lines }) => lines.length > 0));
      await sleep(round);
      for (const { lines } of await Promise.all([done, ...threads.map(({ kill }) => kill())]))
        acknowledged.push(...lines.map(Number));
    }
    acknowledged.push(...(await steady.kill()).lines.map(Number));
    const backend = open();
    expect(new Set(acknowledged).size).toBe(acknowledged.length);
    expect(get(backend, 'n')).toBeGreaterThanOrEqual(Math.max(...acknowledged));
    await backend.ledger.checkpoint();
    expect((await verifyLog(ledger)).flaw).toBeUndefined();
  },
);
