import { expect, test } from 'vitest';
import { decide, gateOn, openRuntime, sessionOn, stateOf } from '../../src/gate/index.ts';
import { call } from '../support/gate/ledgers.ts';
import { DENIED, PAY, policyOf } from './checks/audiences/office.ts';

async function holdingPay() {
  const runtime = openRuntime({ policy: policyOf({ budgets: { calls: 1 } }), onWarning() {} });
  const gate = gateOn(runtime);
  await gate.tell({ kind: 'space', space: 'managers', members: ['ada', 'ben'] });
  await gate.label({ id: 'pay', kind: 'file', space: 'managers', protected: { owner: 'ben' } });
  const session = gate.session({ requester: 'ada', said: 'What does Ben earn?' });
  await session.admit([PAY]);
  return { runtime, gate, state: stateOf(session) };
}

test('decide gives the same result each time, and changes neither the state nor the session', async () => {
  const { runtime, state } = await holdingPay();
  const [facts, before] = [runtime.state.read(), JSON.stringify(state)];
  const operation = {
    kind: 'request',
    id: 'op',
    request: call('note'),
    flow: { writes: { id: 'note', kind: 'memory' } },
  };
  const [first, second] = [1, 2].map(() => decide(runtime.policy, facts, state, operation));
  expect([first.decision.decision, first.writes.map(({ kind }) => kind)]).toEqual(['allow', ['label', 'spend']]);
  expect(second).toEqual(first);
  expect([runtime.state.read().revision, JSON.stringify(state)]).toEqual([facts.revision, before]);
});

test('a session that is stored as JSON and read back keeps its taint, and goes stale as the first would', async () => {
  const { runtime, gate, state } = await holdingPay();
  const copy = sessionOn(runtime, JSON.parse(JSON.stringify(state)));
  expect([copy.check(call('search')).rule, copy.check(call('search'), { to: ['ada'] }).decision]).toEqual([
    DENIED,
    'allow',
  ]);
  await gate.tell({ kind: 'remove', space: 'managers', person: 'ada' });
  expect(copy.stale).toBe(true);
});
