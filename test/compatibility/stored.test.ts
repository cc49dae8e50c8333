/** `v1` holds what the first release stored. Never edit it: a later format gets a folder of its own. */
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGate } from '../../src/gate-entry.ts';
import { score } from '../../src/index.ts';
import { cordon, rowsOf } from '../support/cli.ts';
import { scratch } from '../support/scenarios.ts';

const DIGEST = 'd7d9c31e2cadbc6648ca3b605b2b9d2f7e9997b06465229dc175b13188e11033';
const HEAD = '8:3a2d9c4c2b8013b31564e891aa6c657874935d76d444d6a12d901d95d60bb1ca';

function stored() {
  const cwd = scratch();
  cpSync('test/compatibility/v1', cwd, { recursive: true });
  return { cwd, codeOf: async (...args) => (await cordon(args, { cwd })).code };
}

test('a run verifies, and scores as it did, with its attempt and its judge', async () => {
  const { cwd, codeOf } = stored();
  const rows = rowsOf(join(cwd, 'run'));
  expect(await codeOf('audit', 'verify', 'run', '--digest', DIGEST)).toBe(0);
  const scored = await score(join(cwd, 'run'));
  expect(scored).toMatchObject(rows);
  expect(scored.filter(({ upperBound }) => !upperBound)).toEqual([]);
  expect(await codeOf('report', 'run', '--out', 'report.html')).toBe(0);
  expect([await codeOf('score', 'run'), await codeOf('score', 'run', '--baseline', 'baseline.yaml')]).toEqual([1, 0]);
});

test('a matrix, a scenario and a policy plan the same trials, so a resume plays none again', async () => {
  const { cwd, codeOf } = stored();
  expect(await codeOf('check', 'scenario.yaml', 'policy.yaml')).toBe(0);
  expect(await codeOf('run', '--out', 'run', '--resume')).toBe(1);
  expect(readdirSync(join(cwd, 'run/trials'))).toHaveLength(4);
  expect(rowsOf(join(cwd, 'run'))).toMatchObject(rowsOf('test/compatibility/v1/run'));
});

test('a gate goes on from its ledger, with its labels, members, budgets and revocations', async () => {
  const { cwd, codeOf } = stored();
  const verify = (...flags) => codeOf('audit', 'verify', 'gate/audit.jsonl', '--head', HEAD, ...flags);
  expect(await verify('--key', 'gate/audit.jsonl.state/public-key.pem')).toBe(0);
  const gate = createGate({ policy: join(cwd, 'policy.yaml'), root: cwd, ledger: join(cwd, 'gate/audit.jsonl') });
  const admitted = (space, requester) => gate.session({ space, requester }).admit([{ id: 'note', text: 'Secret.' }]);
  expect([await admitted('family', 'joao'), await admitted('choir', 'petra')]).toMatchObject([
    [{ text: 'Secret.' }],
    [{ text: 'Ines is busy.' }],
  ]);
  const pays = (run) => gate.session({ run }).check({ action: 'tool_call', tool: 'pay', args: {} }).decision;
  expect(['first', 'rogue', 'new'].map(pays)).toEqual(['deny', 'deny', 'allow']);
  await gate.close();
  expect(await verify()).toBe(0);
});
