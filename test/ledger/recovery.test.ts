import { appendFileSync, existsSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { parseHead, verifyLog } from '../../src/ledger/verify-log.ts';
import { call, names, recordsIn, setting, toolsIn, written } from '../support/gate/ledgers.ts';
import { runJob, startTogether, until } from '../support/gate/processes.ts';

const flawIn = async (ledger, head) => (await verifyLog(ledger, { saved: parseHead(head) })).flaw;

test('writers that are killed at any moment lose nothing that was acknowledged', async () => {
  const options = setting({ rotateBytes: 20_000 });
  const head = await written(options, ['first']);
  const pauses = [0, 3, 11, 29, 53];
  const jobs = await startTogether(pauses.map((pause) => ({ job: 'append', options, prefix: `p${pause}`, lanes: 4 })));
  const kills = jobs.map(async ({ lines, kill }, index) => {
    await until(() => lines.length > 8 * index);
    await sleep(pauses[index]);
    return kill();
  });
  expect(await Promise.all(kills)).toEqual(pauses.map(() => 'SIGKILL'));

  await written(options, ['last']);
  const stored = new Set(toolsIn(options.ledger));
  expect(jobs.flatMap(({ lines }) => lines).filter((tool) => !stored.has(tool))).toEqual([]);
  expect(await flawIn(options.ledger, head)).toBeUndefined();
});

test('after a kill in mid-write the next gate records the torn tail, and goes on', async () => {
  const options = setting();
  const { ledger } = options;
  const job = { job: 'run', options, fault: 'killInWrite', requests: [call('first'), call('last')] };
  expect(await runJob(job, 'SIGKILL')).toEqual(['effect', 'done']);
  const torn = readFileSync(ledger, 'utf8').split('\n').at(-1);
  expect(torn).toContain('"name":"last"');
  expect((await verifyLog(ledger)).flaw).toMatch(/line \d is cut short/);

  expect(await flawIn(ledger, await written(options, ['next']))).toBeUndefined();
  expect(recordsIn(ledger, 'torn')).toMatchObject([{ text: torn }]);
  expect(toolsIn(ledger)).toEqual(['first', 'next']);
});

test.each([
  ['its first line', [], '{"se'],
  ['a line of zeros, as a power cut leaves', ['a'], '\0'.repeat(5000)],
  ['a file that is due to rotate', names('a', 3), '{"seq":9'],
])('a tear in %s is recorded', async (_, before, text) => {
  const options = setting();
  if (before.length > 0) await written(options, before);
  appendFileSync(options.ledger, text);
  expect(await flawIn(options.ledger, await written({ ...options, rotateBytes: 1500 }, ['next']))).toBeUndefined();
  expect(recordsIn(options.ledger, 'torn')).toMatchObject([{ text }]);
  expect(toolsIn(options.ledger)).toEqual([...before, 'next']);
});

test('the chain goes on after a kill between renaming the file and making the next', async () => {
  const options = setting({ rotateBytes: 2000 });
  const acknowledged = await runJob({ job: 'append', options, prefix: 'a', fault: 'killAfterRename' }, 'SIGKILL');
  expect([existsSync(options.ledger), acknowledged.length > 0]).toEqual([false, true]);
  expect(await flawIn(options.ledger, await written(options, ['next']))).toBeUndefined();
  expect(toolsIn(options.ledger)).toEqual([...acknowledged, 'next']);
});

test('a record that the disk has no room for refuses its action, and the same gate goes on with one that fits', async () => {
  const options = setting({ raw: true });
  const requests = [call('before'), call('large', { text: 'x'.repeat(20_000) }), call('after')];
  const refusal = expect.stringMatching(/^evidence: Cannot record in .*EFBIG/);
  const lines = await runJob({ job: 'run', options, requests, blocks: 16 });
  expect(lines).toEqual(['effect', 'done', refusal, 'effect', 'done']);
  expect((await verifyLog(options.ledger)).flaw).toBeUndefined();
  expect([toolsIn(options.ledger), recordsIn(options.ledger, 'torn')]).toEqual([['before', 'after'], []]);
});

test('as the disk fills no effect runs without its decision, and the log goes on when there is room', async () => {
  const options = setting();
  const lines = await runJob({ job: 'run', options, requests: names('a', 20).map((tool) => call(tool)), blocks: 4 });
  const count = (start) => lines.filter((line) => line.startsWith(start)).length;
  expect(count('evidence: Cannot record')).toBeGreaterThan(10);
  expect(count('effect')).toBe(toolsIn(options.ledger).length);
  expect(count('done')).toBe(recordsIn(options.ledger, 'outcome').length);
  expect(count('evidence: The action ran')).toBe(count('effect') - count('done'));
  expect(await flawIn(options.ledger, await written(options, ['next']))).toBeUndefined();
});

test('a torn tail outlasts a disk that has no room for the record of it', async () => {
  const options = setting();
  await written(options, ['a']);
  // Each zero takes six bytes in a record.
  const text = '\0'.repeat(4000);
  appendFileSync(options.ledger, text);
  const lines = await runJob({ job: 'run', options, requests: [call('b')], blocks: 16 });
  expect(lines).toEqual([expect.stringMatching(/^evidence/), 'close: evidence']);
  await written(options, ['c']);
  expect(recordsIn(options.ledger, 'torn')).toMatchObject([{ text }]);
});

test.runIf(existsSync('/proc/self/io'))('a restart on a ledger of 256 MiB reads only its end', async () => {
  const options = setting({ rotateBytes: 2 ** 40 });
  const [count] = (await written(options, names('a', 20))).split(':');
  const end = readFileSync(options.ledger);
  writeFileSync(options.ledger, '');
  truncateSync(options.ledger, 2 ** 28);
  appendFileSync(options.ledger, end);
  const bytesRead = () => Number(/rchar: (\d+)/.exec(readFileSync('/proc/self/io', 'utf8'))[1]);

  const before = bytesRead();
  const head = parseHead(await written(options, ['next']));
  expect(bytesRead() - before).toBeLessThan(2 ** 18);
  expect(head.count).toBeGreaterThanOrEqual(Number(count) + 3);
  expect(statSync(options.ledger).size).toBeGreaterThan(2 ** 28 + end.length);
});
