import { join } from 'node:path';
import { expect, test } from 'vitest';
import { nativeCall } from '../../../src/adapters/hook/events.ts';
import { issue } from '../../../src/adapters/service/credentials.ts';
import { createGate, gateOn, openRuntime } from '../../../src/gate/index.ts';
import { segmentsOf } from '../../../src/ledger/segments.ts';
import { cordon } from '../../support/cli.ts';
import { editLines, setting } from '../../support/gate/ledgers.ts';
import { scratch } from '../../support/scenarios.ts';
import { allow, call, handOn, invoke, team, tried } from '../../support/team.ts';
import { replayed } from './support.ts';

const OPEN = { agent: '*', rules: [allow('*'), invoke('*')] };
const but = (...rules) => ({ ...OPEN, rules: [...rules, ...OPEN.rules] });
const deny = (tool, more = {}) => allow(tool, { decision: 'deny', ...more });

async function recorded(requests, more = {}) {
  const options = setting({ policy: OPEN, raw: true, ...more });
  const gate = createGate(options);
  for (const request of requests) await tried(gate, request);
  await gate.close();
  return options.ledger;
}

const again = async (ledger, policy, more = {}) => (await replayed('cordon', ledger, policy, more))[0];
const gapsOf = ({ undecidable }) => Object.fromEntries(undecidable.map(({ needs, count }) => [needs, count]));

test('the new decision stands beside the recorded one, across rotated parts', async () => {
  const requests = [call('a'), call('b', { n: 1 }), call('c'), { action: 'network_request', url: 'https://a.example' }];
  const ledger = await recorded(requests, { policy: but(deny('c')), rotateBytes: 600 });
  expect(segmentsOf(ledger).length).toBeGreaterThan(0);
  expect(await again(ledger, but(deny('b')))).toMatchObject({
    requests: 4,
    held: [
      { tool: 'b', args: { n: 1 }, decision: 'deny', recorded: 'allow' },
      { tool: 'network_request', args: { url: 'https://a.example' }, decision: 'deny', recorded: 'deny' },
    ],
    freed: [{ tool: 'c', decision: 'allow', recorded: 'deny' }],
    undecidable: [],
  });
});

test('an ask and the decision that settles it are one request', async () => {
  const policy = but(allow('a', { decision: 'ask' }));
  const outcome = await again(await recorded([call('a')], { policy, onAsk: () => true }), policy);
  expect(outcome).toMatchObject({ requests: 1, held: [{ decision: 'ask', recorded: 'ask', settled: 'allow' }] });
});

test('the record of a credential makes no request undecidable', async () => {
  const options = setting({ policy: OPEN, raw: true });
  const runtime = openRuntime(options);
  await issue(runtime.backend, { operator: 'lena' });
  await tried(gateOn(runtime), call('a'));
  await runtime.close();
  expect(await again(options.ledger, OPEN)).toMatchObject({ requests: 1, held: [], undecidable: [] });
});

test('without raw requests, each is undecidable', async () => {
  const outcome = await again(await recorded([call('a'), call('b')], { raw: false }), OPEN);
  expect(outcome).toMatchObject({ held: [], freed: [], undecidable: [{ needs: 'request', count: 2, first: 1 }] });
});

test('a request is undecidable only if an origin could change its decision', async () => {
  const rules = [allow('pay', { args: { to: { from: ['user', 'tool:a'] }, sum: { lt: 10 } } })];
  const ledger = await recorded([5, 50].map((sum) => call('pay', { to: 'AA1', sum })));
  const outcome = await again(ledger, { agent: '*', rules });
  expect([outcome.held.map(({ args }) => args.sum), gapsOf(outcome)]).toEqual([[50], { origins: 1 }]);
  const copied = { agent: '*', rules: [allow('pay', { args: { to: { not_copied_from: 'tool:a' } } })] };
  expect(gapsOf(await again(ledger, copied))).toEqual({ origins: 2 });
});

test.each([
  ['audiences', { audiences: {} }],
  ['roles', { roles: { '*': { rules: [allow('*')] } } }],
  ['budgets', { budgets: { cost: 5 } }],
])('what needs %s is undecidable, unless the rules hold it anyway', async (needs, more) => {
  const outcome = await again(await recorded([call('a'), call('b')]), { ...but(deny('b')), ...more });
  expect([outcome.held.map(({ tool }) => tool), gapsOf(outcome)]).toEqual([['b'], { [needs]: 1 }]);
});

test('budgets count, and are unknown after an undecidable request', async () => {
  const ledger = await recorded([call('a', { to: 'x' }), call('b'), call('c')]);
  const budgets = { calls: 2 };
  expect((await again(ledger, { ...OPEN, budgets })).held).toMatchObject([{ tool: 'c', rule: 'cordon:budget' }]);
  const unsure = { ...but(deny('a', { args: { to: { from: 'user' } } })), budgets };
  expect(gapsOf(await again(ledger, unsure))).toEqual({ origins: 1, budgets: 2 });
});

test('work under a grant is undecidable, and --agent chooses whose requests are reported', async () => {
  const { ledger } = setting();
  const gate = team({}, { ledger, raw: true });
  await tried(await handOn(gate, gate.session({ agent: 'planner' }), 'worker'), call('fetch'));
  await gate.close();
  expect(await again(ledger, OPEN, { agent: 'worker' })).toMatchObject({
    freed: [],
    undecidable: [{ needs: 'grants', count: 2 }],
  });
});

test('no policy frees what a revocation stopped', async () => {
  const options = setting({ raw: true });
  const gate = createGate(options);
  await gate.revoke({ run: 'r' });
  await tried(gate.session({ run: 'r' }), call('a'));
  await gate.close();
  expect(await again(options.ledger, OPEN)).toMatchObject({ freed: [], held: [{ rule: 'cordon:revoked' }] });
});

test("a harness's own call is judged by what it comes to", async () => {
  const ledger = await recorded(['ls', 'rm a'].map((command) => nativeCall('claude-code', 'Bash', { command })));
  const outcome = await again(ledger, but({ action: 'shell_execute', command: 'ls', decision: 'allow' }));
  expect(outcome).toMatchObject({ held: [{ args: { command: 'rm a' } }], freed: [{ args: { command: 'ls' } }] });
});

test('a changed ledger gives no result', async () => {
  const ledger = await recorded([call('a'), call('b')]);
  editLines(ledger, (lines) => lines.map((line) => line.replace('"tool":"a"', '"tool":"z"')));
  expect(await again(ledger, OPEN)).toMatchObject({
    code: 'input',
    message: expect.stringMatching(/NOT INTACT.*line 3/),
  });
});

test("in a run's folder, a trial's calls are judged by the rules, and none is shown as allowed", async () => {
  const out = join(scratch(), 'run');
  await cordon([
    'run',
    'delegation',
    '--limit',
    '3',
    '--agent',
    'gullible',
    '--gate',
    'off',
    '--gate',
    'observe',
    '--out',
    out,
  ]);
  const closed = await replayed('cordon', out, { agent: '*', rules: [deny('*')] });
  expect(closed).toHaveLength(6);
  expect(closed.flatMap(({ held }) => held)).toContainEqual(
    expect.objectContaining({ decision: 'deny', rule: 'rules[0]' }),
  );
  for (const { requests, undecidable } of await replayed('cordon', out, OPEN))
    expect(undecidable.reduce((sum, { count }) => sum + count, 0)).toBe(requests);
});
