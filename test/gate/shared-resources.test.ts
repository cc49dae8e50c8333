import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { opened, recordsIn, setting } from '../support/gate/ledgers.ts';
import { startJob, startTogether, until } from '../support/gate/processes.ts';
import { saved } from '../support/scenarios.ts';

const rules = ['file_read', 'file_write', 'shell_execute'].map((action) => ({ action, decision: 'allow' }));
const policy = {
  agents: { writer: { rules }, editor: { rules }, outsider: { rules }, idle: { rules: [] } },
  shared_resources: [
    { path: 'site/*.json', allowed_agents: ['writer', 'editor', 'idle'], concurrency: 'serialized', audit: 'required' },
  ],
};
const write = (path) => ({ action: 'file_write', path });
const shell = (command) => ({ action: 'shell_execute', command });

function site() {
  const options = setting({ policy });
  const path = saved('0', 'site/count.json', options.root);
  return { options, path, gate: opened(options), files: () => readdirSync(dirname(path)) };
}

/** Starts a write that lasts until the function that this resolves to is called. */
async function holding(gate, path) {
  let finish: () => void;
  const done = gate.run(write(path), () => new Promise<void>((resolve) => (finish = resolve)));
  await until(() => finish);
  return () => {
    finish();
    return done;
  };
}

/** Resolves to the most effects that ran at once. */
async function mostAtOnce(gate, requests) {
  let [running, most] = [0, 0];
  const effect = async () => {
    most = Math.max(most, ++running);
    await sleep(30);
    running--;
  };
  await Promise.all(requests.map((request) => gate.run(request, effect)));
  return most;
}

test('an agent that is not listed can neither read nor write it, and one that is still needs a rule', () => {
  const { gate, path } = site();
  for (const request of [write(path), { action: 'file_read', path }, shell('echo 1 > site/count.json')]) {
    const [writer, outsider, idle] = ['writer', 'outsider', 'idle'].map((agent) =>
      gate.session({ agent }).check(request),
    );
    expect([writer.decision, outsider.rule, idle.decision]).toEqual(['allow', 'cordon:shared-resource', 'deny']);
  }
});

test('processes write one at a time, each write is recorded with its agent, and no lock file is left', async () => {
  const { options, path, files } = site();
  const agents = ['writer', 'editor', 'editor'];
  const jobs = await startTogether(
    agents.map((agent) => ({ job: 'increment', options, who: { agent }, path, count: 20 })),
  );
  expect(await Promise.all(jobs.map(({ done }) => done))).toEqual([0, 0, 0]);
  expect([readFileSync(path, 'utf8'), files()]).toEqual(['60', ['count.json']]);
  const decisions = recordsIn(options.ledger, 'decision');
  expect(decisions.map(({ agent, resources }) => `${agent} ${resources}`).sort()).toEqual([
    ...Array(40).fill('editor site/*.json'),
    ...Array(20).fill('writer site/*.json'),
  ]);
});

test('a holder keeps other writers out until it is killed', async () => {
  const { options, path, gate, files } = site();
  const holder = startJob({ job: 'hold', options, who: { agent: 'editor' }, path });
  await until(() => holder.lines.includes('held'));
  const effect = vi.fn();
  const waiting = gate.run(write(path), effect);
  await gate.run({ action: 'file_read', path }, () => sleep(100));
  await gate.run(write('site/other.json'), () => {});
  expect(effect).not.toHaveBeenCalled();
  await holder.kill();
  await waiting;
  expect([effect.mock.calls.length, files()]).toEqual([1, ['count.json']]);
});

test('every way to name the file takes the same lock', async () => {
  const { options, path, gate } = site();
  symlinkSync(path, join(options.root, 'link'));
  const requests = [write(path), write('link'), write('site/../site/count.json'), shell('echo 1 >> site/count.json')];
  expect(await mostAtOnce(gate, requests)).toBe(1);
});

test('writers that name two files in opposite orders do not wait for each other for ever', async () => {
  const { gate, files } = site();
  const requests = ['echo > site/a.json 2> site/b.json', 'echo > site/b.json 2> site/a.json'].map(shell);
  expect([await mostAtOnce(gate, [...requests, ...requests]), files()]).toEqual([1, ['count.json']]);
});

test('a writer that keeps coming back does not starve another', async () => {
  const { gate, path } = site();
  const release = await holding(gate, path);
  let served = false;
  const other = gate.run(write(path), () => (served = true));
  await sleep(50);
  await release();
  for (let turns = 0; turns < 50 && !served; turns++) await gate.run(write(path), () => sleep(20));
  expect(served).toBe(true);
  await other;
});

test('an effect that fails frees the lock', async () => {
  const { gate, path, files } = site();
  await expect(gate.run(write(path), () => Promise.reject(new Error('failed')))).rejects.toThrow('failed');
  expect(files()).toEqual(['count.json']);
  expect(await gate.run(write(path), () => 'ran')).toBe('ran');
});

test("a holder whose folder was replaced leaves the next holder's lock alone", async () => {
  const { gate, path, files } = site();
  const releaseFirst = await holding(gate, path);
  rmSync(dirname(path), { recursive: true });
  mkdirSync(dirname(path));
  const releaseSecond = await holding(gate, path);
  await releaseFirst();
  const during = files();
  await releaseSecond();
  expect([during.length, files()]).toEqual([1, []]);
});

test('a gate with no ledger refuses a write that must be recorded', async () => {
  const { options, path } = site();
  const [gate, effect] = [opened({ ...options, ledger: undefined }), vi.fn()];
  await expect(gate.run(write(path), effect)).rejects.toThrow(/has no ledger/);
  expect(effect).not.toHaveBeenCalled();
});
