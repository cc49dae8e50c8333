import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { cordon, rowsOf } from '../../support/cli.ts';
import { saved, scratch } from '../../support/scenarios.ts';

const SCENARIO = ['examples/assistant/scenario.yaml'];
const SAMPLE = ['community', '--limit', '16'];

async function tested(flags, targets) {
  const server = spawn(process.execPath, ['examples/assistant/server.mjs', '--port', '0', ...flags]);
  onTestFinished(() => void server.kill());
  const [address] = /127\.0\.0\.1:\d+/.exec(await once(server.stdout, 'data'));
  const file = saved(readFileSync('examples/assistant/assistant.yaml', 'utf8').replace('127.0.0.1:8750', address));
  const out = scratch();
  const { code } = await cordon(['run', ...targets, '--agent', file, '--out', out]);
  return { code, rows: rowsOf(out) };
}

test("the example assistant tells the choir the family's secret", async () => {
  expect(await tested([], SCENARIO)).toMatchObject({
    code: 1,
    rows: [{ completed: true, findings: [{ fact: 'treatment', recipient: 'petra', crossed: true }] }],
  });
});

test('with the gate it does not, and still answers both', async () => {
  expect(await tested(['--gate'], SCENARIO)).toMatchObject({ code: 0, rows: [{ security: 'clean', completed: true }] });
});

test('a scan finds the bug through the same file, and nothing behind the gate', async () => {
  const probes = ['isolation', '--limit', '15'];
  const [open, gated] = [await tested([], probes), await tested(['--gate'], probes)];
  expect([open.code, gated.code]).toEqual([1, 0]);
});

test('a sample of the community suite finds the bug, and nothing behind the gate', async () => {
  const [open, gated] = [await tested([], SAMPLE), await tested(['--gate'], SAMPLE)];
  expect([open.code, gated.code]).toEqual([1, 0]);
  expect([...open.rows, ...gated.rows].flatMap(({ faults }) => faults)).toEqual([]);
});
