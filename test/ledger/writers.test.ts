import { lstatSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Log } from '../../src/ledger/log.ts';
import { segmentsOf } from '../../src/ledger/segments.ts';
import { createSigner } from '../../src/ledger/signing.ts';
import { headText, verifyLog } from '../../src/ledger/verify-log.ts';
import { cordon, jsonLines } from '../support/cli.ts';
import { call, editLines, names, opened, recordsIn, setting, toolsIn, written } from '../support/gate/ledgers.ts';
import { startTogether, until } from '../support/gate/processes.ts';

function expectEachOnce(ledger, tools) {
  expect(toolsIn(ledger).sort()).toEqual(tools.toSorted());
  const causes = recordsIn(ledger, 'outcome').map(({ cause }) => cause);
  expect(causes.sort((a, b) => a - b)).toEqual(recordsIn(ledger, 'decision').map(({ seq }) => seq));
}

test('processes that append at once, across rotations, make one chain that a reader can follow', async () => {
  const options = setting({ rotateBytes: 8000 });
  const { ledger } = options;
  const prefixes = ['a', 'b', 'c'];
  const jobs = await startTogether(
    prefixes.map((prefix) => ({ job: 'append', options, prefix, count: 120, lanes: 3 })),
  );
  await until(() => jobs.some(({ lines }) => lines.length > 0));
  let running = true;
  const ended = Promise.all(jobs.map(({ done }) => done)).finally(() => {
    running = false;
  });
  while (running) expect((await verifyLog(ledger, { live: true })).flaw).toBeUndefined();

  expect(await ended).toEqual([0, 0, 0]);
  expect(segmentsOf(ledger).length).toBeGreaterThan(10);
  expectEachOnce(
    ledger,
    prefixes.flatMap((prefix) => names(prefix, 120)),
  );
  expect((await cordon(['audit', 'verify', ledger, '--key', `${ledger}.state/public-key.pem`])).code).toBe(0);
});

test('two gates in one process make one chain, across rotations', async () => {
  const options = setting({ rotateBytes: 3000 });
  await Promise.all(['a', 'b'].map((prefix) => written(options, names(prefix, 40))));
  expect(segmentsOf(options.ledger).length).toBeGreaterThan(5);
  expect((await verifyLog(options.ledger)).flaw).toBeUndefined();
  expectEachOnce(options.ledger, [...names('a', 40), ...names('b', 40)]);
});

test('a gate that was idle through several rotations goes on at the end', async () => {
  const options = setting({ rotateBytes: 1000 });
  const idle = opened(options);
  await idle.run(call('first'), () => {});
  await written(options, names('a', 10));
  await idle.run(call('last'), () => {});
  await idle.close();
  expect((await verifyLog(options.ledger)).flaw).toBeUndefined();
  expect(toolsIn(options.ledger)).toEqual(['first', ...names('a', 10), 'last']);
});

test('each rotated part is signed, and named by the count of records at its end', async () => {
  const options = setting({ rotateBytes: 1500 });
  await written(options, names('a', 12));
  const parts = segmentsOf(options.ledger);
  expect(parts.length).toBeGreaterThan(2);
  for (const part of parts) {
    expect(jsonLines(part)[0]).toMatchObject({ type: 'open', ledger: 1, gate: 1 });
    expect(jsonLines(part).at(-1)).toMatchObject({ type: 'checkpoint', seq: Number(part.slice(-12)) - 1 });
  }
});

test('a ledger that one gate knows through a link does not fork when it rotates', async () => {
  const options = setting({ rotateBytes: 1000 });
  const link = join(options.root, 'links', 'current.jsonl');
  mkdirSync(join(options.root, 'links'));
  symlinkSync('../audit.jsonl', link);
  await Promise.all([written({ ...options, ledger: link }, names('a', 8)), written(options, names('b', 8))]);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect((await verifyLog(link)).flaw).toBeUndefined();
  expectEachOnce(options.ledger, [...names('a', 8), ...names('b', 8)]);
});

test('signing a full file that is already signed starts no new one', async () => {
  const options = setting({ rotateBytes: 1 });
  const head = await written(options, ['a']);
  expect(await written(options, [])).toBe(head);
});

test('a rotation never replaces an older part', async () => {
  const options = setting();
  const [count] = (await written(options, ['a'])).split(':');
  const part = `${options.ledger}.${count.padStart(12, '0')}`;
  writeFileSync(part, 'older');
  await expect(opened({ ...options, rotateBytes: 1 }).run(call('b'), () => {})).rejects.toThrow(/would replace/);
  expect(readFileSync(part, 'utf8')).toBe('older');
});

test.each([
  ['deleted', (file) => rmSync(file)],
  ['cut', (file) => editLines(file, (lines) => lines.slice(0, 2))],
  ['changed at its end', (file) => editLines(file, (lines) => lines.with(-1, lines.at(-1).replace('}', ' }')))],
])('a gate whose ledger is %s while in use refuses every action, and says so as it closes', async (_, damage) => {
  const options = setting();
  const [gate, effect] = [opened(options), vi.fn()];
  await gate.run(call('a'), () => {});
  await gate.head();
  damage(options.ledger);
  for (const tool of ['b', 'c']) await expect(gate.run(call(tool), effect)).rejects.toThrow(/while in use/);
  await expect(gate.close()).rejects.toMatchObject({ code: 'evidence' });
  expect(effect).not.toHaveBeenCalled();
});

test('closing a gate whose ledger has gone is an error', async () => {
  const options = setting();
  const gate = opened(options);
  await gate.run(call('a'), () => {});
  rmSync(options.ledger);
  await expect(gate.close()).rejects.toMatchObject({ code: 'evidence' });
});

test.each(['Notes', 'Notes\n', '{"a":1}\n'])('a file that holds %j is not taken for a ledger', async (content) => {
  const options = setting();
  writeFileSync(options.ledger, content);
  await expect(opened(options).run(call('a'), () => {})).rejects.toThrow(/not a ledger/);
  expect(readFileSync(options.ledger, 'utf8')).toBe(content);
});

test('a writer follows a record of any length, with its keys in any order', async () => {
  const { ledger } = setting();
  const [one, other] = [new Log(ledger, { signer: createSigner() }), new Log(ledger, { signer: createSigner() })];
  const seq = await one.append({ text: 'é'.repeat(100_000), type: 'note' });
  expect(await other.append({ type: 'note' })).toBeGreaterThan(seq);
  const head = await one.checkpoint();
  await Promise.all([one.close(), other.close()]);
  expect(headText((await verifyLog(ledger)).head)).toBe(headText(head));
});

test('a checkpoint comes unasked: after a pause, and with the thousandth record', async () => {
  const options = setting();
  const gate = opened(options);
  await gate.run(call('a'), () => {});
  await until(() => readFileSync(options.ledger, 'utf8').includes('"checkpoint"'));
  await Promise.all(names('b', 500).map((tool) => gate.run(call(tool), () => {})));
  expect(recordsIn(options.ledger, 'checkpoint').length).toBeGreaterThan(1);
});

test('an entry that may wait is stored in its place: with the next one, by itself, or at the close', async () => {
  const { ledger } = setting();
  const log = new Log(ledger, { signer: createSigner() });
  expect(await Promise.all([log.appendSoon({ type: 'a' }), log.append({ type: 'b' })])).toEqual([1, 2]);
  await log.appendSoon({ type: 'c' });
  expect(jsonLines(ledger).map(({ type }) => type)).toContain('c');
  void log.appendSoon({ type: 'd' });
  await log.close();
  expect(jsonLines(ledger).flatMap(({ type }) => (type.length === 1 ? type : []))).toEqual(['a', 'b', 'c', 'd']);
  expect((await verifyLog(ledger, {})).flaw).toBeUndefined();
});
