import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { call, opened, recordsIn, setting } from '../support/gate/ledgers.ts';
import { until } from '../support/gate/processes.ts';

const rules = [
  { action: 'shell_execute', decision: 'ask' },
  { action: 'tool_call', decision: 'ask' },
  { action: 'file_write', path: 'secret.txt', decision: 'deny' },
  { action: 'file_write', decision: 'ask' },
];
const shell = (command) => ({ action: 'shell_execute', command });
const never = () => new Promise(() => {});

function asking(onAsk, approvals = {}) {
  const options = setting({ policy: { agents: { coder: { rules }, tester: { rules } }, approvals }, onAsk });
  return { ...options, gate: opened(options), effect: vi.fn() };
}

test('an approval runs the effect, and its record names the question and who answered', async () => {
  const onAsk = vi.fn(() => ({ approved: true, by: 'lena' }));
  const { gate, ledger } = asking(onAsk);
  const who = { agent: 'coder', tenant: 'acme', run: 'r1', requester: 'omar' };
  expect(await gate.session(who).run(shell('date'), () => 'ran')).toBe('ran');
  expect(onAsk.mock.calls).toMatchObject([[{ ...who, request: shell('date'), rule: 'rules[0]' }, { aborted: true }]]);
  const [asked, settled] = recordsIn(ledger, 'decision');
  expect([asked, settled]).toMatchObject([{ decision: 'ask' }, { decision: 'allow', cause: asked.seq, by: 'lena' }]);
  expect(recordsIn(ledger, 'outcome')).toMatchObject([{ cause: settled.seq }]);
});

test.each([
  ['says false', () => false],
  ['says "yes"', () => 'yes'],
  ['says 1', () => 1],
  ['says null', () => null],
  ['says nothing', () => {}],
  ['gives an empty object', () => ({})],
  ['gives { approved: "true" }', () => ({ approved: 'true' })],
  ['throws', () => JSON.parse('{')],
  ['rejects', () => Promise.reject(new Error('offline'))],
  ['is missing', undefined],
])('a callback that %s denies', async (_, onAsk) => {
  const { gate, effect, ledger } = asking(onAsk);
  await expect(gate.run(shell('date'), effect)).rejects.toMatchObject({ code: 'denied' });
  expect(effect).not.toHaveBeenCalled();
  expect(recordsIn(ledger, 'decision').map(({ decision }) => decision)).toEqual(['ask', 'deny']);
});

test('no answer in time denies and aborts the question, and a late yes is of no use', async () => {
  const onAsk = vi.fn((_, signal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(true))));
  const { gate, effect, ledger } = asking(onAsk, { wait: '100ms' });
  for (const _ of [1, 2]) await expect(gate.run(shell('date'), effect)).rejects.toThrow(/Nobody answered in time/);
  expect(onAsk.mock.calls.map(([, signal]) => signal.aborted)).toEqual([true, true]);
  expect(effect).not.toHaveBeenCalled();
  expect(readdirSync(`${ledger}.state/pending`)).toEqual([]);
});

test('close denies what waits', async () => {
  const onAsk = vi.fn(never);
  const { gate, effect, ledger } = asking(onAsk);
  const refused = gate.run(shell('date'), effect).catch(({ code }) => code);
  await until(() => onAsk.mock.calls.length > 0);
  await gate.close();
  expect([await refused, effect.mock.calls]).toEqual(['denied', []]);
  expect(recordsIn(ledger, 'decision').at(-1).decision).toBe('deny');
});

test('an approval covers neither another command nor the same one again', async () => {
  const onAsk = vi.fn().mockReturnValueOnce(true).mockReturnValue(false);
  const { gate, effect } = asking(onAsk);
  const commands = ['sh -c date', "sh -c 'touch z'", 'sh -c date'];
  for (const command of commands) await gate.run(shell(command), () => effect(command)).catch(() => {});
  expect(onAsk.mock.calls.map(([{ request }]) => request.command)).toEqual(commands);
  expect(effect.mock.calls).toEqual([['sh -c date']]);
});

test('of two identical requests that wait, one approval runs one', async () => {
  const { gate, effect } = asking(vi.fn(never).mockReturnValueOnce(true), { wait: '1m' });
  const runs = [gate.run(shell('date'), effect), gate.run(shell('date'), effect)];
  const results = Promise.allSettled(runs);
  await Promise.race(runs);
  // The other has time to look for an answer again.
  await sleep(250);
  await gate.close();
  expect((await results).map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  expect(effect).toHaveBeenCalledOnce();
});

test('a request whose arguments change while it waits is denied', async () => {
  const request = call('pay', { amount: 5 });
  const { gate, effect } = asking(() => {
    request.args.amount = 5000;
    return true;
  });
  await expect(gate.run(request, effect)).rejects.toMatchObject({ code: 'denied' });
  expect(effect).not.toHaveBeenCalled();
});

test('a wrapped tool gets the arguments that were approved, whatever the caller or the callback does to theirs', async () => {
  const args = { amount: 5 };
  const { gate, effect } = asking(({ request }) => {
    [args.amount, request.args.amount] = [5000, 6000];
    return true;
  });
  await gate.wrap(effect)('pay', args);
  expect(effect.mock.calls).toEqual([['pay', { amount: 5 }]]);
});

test('a path that leads to a denied file by the time it is approved is denied', async () => {
  const { gate, effect, root } = asking(() => {
    symlinkSync('secret.txt', join(root, 'note.txt'));
    return true;
  });
  await expect(gate.run({ action: 'file_write', path: 'note.txt' }, effect)).rejects.toMatchObject({
    rule: 'rules[2]',
  });
  expect(effect).not.toHaveBeenCalled();
});

test.each(['coder', 'tester'])('an answer in the name of the agent %s does not count', async (by) => {
  const { gate, effect } = asking(() => ({ approved: true, by }));
  await expect(gate.run(shell('date'), effect)).rejects.toMatchObject({ rule: 'cordon:own-approval' });
  expect(effect).not.toHaveBeenCalled();
});
