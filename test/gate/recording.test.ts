import { mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { verifyLog } from '../../src/ledger/verify-log.ts';
import { everythingIn } from '../support/cli.ts';
import { call, opened, recordsIn, setting, written } from '../support/gate/ledgers.ts';
import { runJob, until } from '../support/gate/processes.ts';

const ACTIONS = ['file_read', 'file_write', 'shell_execute', 'network_request', 'tool_call', 'agent_invoke'];
const SECRET = 'zebra7secret';
const SECRET_REQUESTS = [
  { action: 'file_read', path: `${SECRET}.txt` },
  { action: 'file_write', path: 'a.txt', cwd: SECRET },
  { action: 'shell_execute', command: `${SECRET} --token ${SECRET} > ${SECRET}` },
  { action: 'shell_execute', command: `echo "${SECRET}` },
  { action: 'shell_execute', command: `env --${SECRET} $${SECRET}` },
  { action: 'shell_execute', command: `echo $((${SECRET} + 1))` },
  { action: 'network_request', url: `https://user:${SECRET}@${SECRET}.example.com/?key=${SECRET}` },
  { action: 'network_request', url: SECRET },
  call('send', { [SECRET]: SECRET }),
  { action: 'agent_invoke', target: 'writer', payload: { text: SECRET, step: call(SECRET) } },
  { action: SECRET, tool: SECRET },
];

const deciding = (decision) => ({ agent: '*', rules: ACTIONS.map((action) => ({ action, decision })) });
const entriesIn = (ledger) => recordsIn(ledger).filter(({ type }) => type === 'decision' || type === 'outcome');

test('the decision is flushed before the effect, and the outcome before the result is given', async () => {
  const lines = await runJob({ job: 'run', options: setting(), requests: [call('a')], fault: 'tellFlushes' });
  expect(lines.filter((line, index) => line !== lines[index - 1]).slice(0, 4)).toEqual([
    'flushed',
    'effect',
    'flushed',
    'done',
  ]);
});

test('a decision says who asked for what, and its outcome follows the effect', async () => {
  const options = setting();
  const who = { agent: 'coder', tenant: 'acme', run: 'r1', requester: 'lena' };
  const during = await opened(options)
    .session(who)
    .run(call('search'), () => entriesIn(options.ledger));
  expect(during).toMatchObject([{ ...who, action: 'tool_call', name: 'search', decision: 'allow', rule: 'rules[0]' }]);
  const outcome = { type: 'outcome', agent: 'coder', tenant: 'acme', run: 'r1', cause: during[0].seq, ok: true };
  expect(entriesIn(options.ledger)).toMatchObject([during[0], outcome]);
});

test.each([
  [Object.assign(new Error('gone'), { code: 'ENOENT' }), 'ENOENT'],
  [new TypeError('bad'), 'TypeError'],
  [undefined, 'an error'],
])('an effect that throws %s is recorded as failed, and its caller gets what it threw', async (thrown, error) => {
  const options = setting();
  await expect(opened(options).run(call('a'), () => Promise.reject(thrown))).rejects.toBe(thrown);
  expect(recordsIn(options.ledger, 'outcome')).toMatchObject([{ ok: false, error }]);
});

test('a denial is recorded, with no effect and no outcome', async () => {
  const [options, effect] = [setting({ policy: deciding('deny') }), vi.fn()];
  await expect(opened(options).run(call('a'), effect)).rejects.toMatchObject({ code: 'denied' });
  expect(effect).not.toHaveBeenCalled();
  expect(entriesIn(options.ledger)).toMatchObject([{ decision: 'deny', rule: 'rules[4]' }]);
});

test.each(['allow', 'ask', 'deny'])('no secret is left on the disk by rules that %s', async (decision) => {
  const options = setting({ policy: deciding(decision), onAsk: () => true });
  const gate = opened(options);
  const effects = [() => SECRET, () => Promise.reject(new Error(SECRET)), () => Promise.reject(SECRET)];
  for (const request of SECRET_REQUESTS) for (const effect of effects) await gate.run(request, effect).catch(() => {});
  await gate.close();
  expect(recordsIn(options.ledger, 'decision').length).toBeGreaterThanOrEqual(3 * SECRET_REQUESTS.length);
  expect(everythingIn(options.root)).not.toContain(SECRET);
});

test('raw adds the whole request, but no result', async () => {
  const options = setting({ raw: true });
  await opened(options).run(call('send', { token: SECRET }), () => 'the result');
  expect(entriesIn(options.ledger)[0].request).toEqual(call('send', { token: SECRET }));
  expect(everythingIn(options.root)).not.toContain('the result');
});

test('equal requests have one digest, across restarts, and another under another key', async () => {
  const [options, elsewhere] = [setting(), setting()];
  await written(options, ['a', 'b']);
  await written(options, ['a']);
  await written(elsewhere, ['a']);
  const digests = [options, elsewhere]
    .flatMap(({ ledger }) => recordsIn(ledger, 'decision'))
    .map(({ digest }) => digest);
  expect(digests.map((digest) => digests.indexOf(digest))).toEqual([0, 1, 0, 3]);
});

test('the keys are for their owner alone', async () => {
  const options = setting();
  await written(options, ['a']);
  for (const name of ['', 'digest-key', 'signing-key.pem'])
    expect(statSync(`${options.ledger}.state/${name}`).mode & 0o077).toBe(0);
});

test('an emptied digest key refuses the action, since its digests could be guessed', async () => {
  const options = setting();
  mkdirSync(`${options.ledger}.state`);
  writeFileSync(`${options.ledger}.state/digest-key`, '');
  await expect(opened(options).run(call('a'), () => {})).rejects.toMatchObject({ code: 'evidence' });
});

test.each(['ask', 'deny'])('observe mode records that it would %s, asks nobody and stops nothing', async (decision) => {
  const options = setting({ policy: deciding(decision), mode: 'observe', onAsk: vi.fn() });
  expect(await opened(options).run(call('a'), () => 'ran')).toBe('ran');
  expect(options.onAsk).not.toHaveBeenCalled();
  expect(entriesIn(options.ledger)).toMatchObject([{ decision, observed: true }, { ok: true }]);
});

test.each(['allow', 'ask', 'deny'])(
  'a check that gives %s asks nobody and leaves nothing on the disk',
  async (decision) => {
    const options = setting({ policy: deciding(decision), onAsk: vi.fn() });
    const gate = opened(options);
    expect(gate.check(call('a')).decision).toBe(decision);
    await gate.close();
    expect(options.onAsk).not.toHaveBeenCalled();
    expect(readdirSync(options.root)).toEqual([]);
  },
);

test('close lets a running effect finish, refuses new ones, and signs the ledger', async () => {
  const options = setting();
  const [gate, late] = [opened(options), vi.fn()];
  let finish: (result: string) => void;
  const running = gate.run(call('slow'), () => new Promise((resolve) => (finish = resolve)));
  await until(() => finish);
  const closed = gate.close();
  await expect(gate.run(call('late'), late)).rejects.toMatchObject({ code: 'denied' });
  finish('finished');
  await Promise.all([closed, gate.close()]);
  expect((await verifyLog(options.ledger)).flaw).toBeUndefined();
  expect(entriesIn(options.ledger)).toMatchObject([{ name: 'slow' }, { ok: true }]);
  expect([await running, late.mock.calls]).toEqual(['finished', []]);
});

test('the records of an invoked agent lead back through each invocation', async () => {
  const options = setting({ policy: deciding('allow') });
  const invoke = (target) => ({ action: 'agent_invoke', target });
  await opened(options)
    .session({ agent: 'planner', tenant: 'acme', run: 'r1' })
    .run(invoke('writer'), (writer) => writer.run(invoke('checker'), (checker) => checker.wrap(() => {})('lint', {})));
  const decisions = recordsIn(options.ledger, 'decision');
  expect(decisions.map(({ agent, name, parent, tenant, run }) => [agent, name, parent, tenant, run])).toEqual([
    ['planner', 'writer', undefined, 'acme', 'r1'],
    ['writer', 'checker', decisions[0].seq, 'acme', 'r1'],
    ['checker', 'lint', decisions[1].seq, 'acme', 'r1'],
  ]);
});
