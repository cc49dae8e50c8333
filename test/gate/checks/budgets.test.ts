import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scratch } from '../../support/scenarios.ts';
import { allow, call, handOn, invoke, outcome, team, tried } from '../../support/team.ts';

afterEach(() => vi.useRealTimers());

const OVER = 'cordon:budget';

async function inTurn(...works) {
  const outcomes = [];
  for (const work of works) outcomes.push(await work());
  return outcomes;
}

test('calls count over all the agents of a run, and denied calls, checks and other runs do not', async () => {
  const gate = team({ budgets: { calls: 3 } });
  const worker = await handOn(gate, gate.session({ agent: 'planner', run: 'r1' }), 'worker');
  const search = (session) => () => tried(session, call('search'));
  worker.check(call('search'));
  await tried(worker, call('pay'));
  const others = [{ run: 'r2' }, { run: 'r1', tenant: 'birch' }].map((who) =>
    gate.session({ agent: 'helper', ...who }),
  );
  expect(await inTurn(...[worker, worker, worker, ...others].map(search))).toEqual([
    'allowed',
    'allowed',
    OVER,
    'allowed',
    'allowed',
  ]);
});

test('sessions and gates that race for the last call get it once, and a restart gives none back', async () => {
  const state = join(scratch(), 'state');
  const pay = (gate) => tried(gate.session({ agent: 'helper', run: 'r1' }), call('pay'));
  const gates = [0, 1, 2].map(() => team({ budgets: { tools: { pay: 1 } } }, { state }));
  expect((await Promise.all([0, 0, 1, 1].map((index) => pay(gates[index])))).sort()).toEqual([
    'allowed',
    OVER,
    OVER,
    OVER,
  ]);
  expect(await pay(gates[2])).toBe(OVER);
  expect(await tried(gates[2].session({ agent: 'helper', run: 'r1' }), call('search'))).toBe('allowed');
});

test("cost is a tool's own and what the host adds", async () => {
  const session = team({ budgets: { cost: 0.3 }, tools: { search: { cost: 0.1 } } }).session({ agent: 'helper' });
  const spend = (tool, cost) => () => tried(session, call(tool), { cost });
  expect(await inTurn(spend('search'), spend('search', 0.1), spend('search'))).toEqual(['allowed', 'allowed', OVER]);
});

test('time counts from the first call', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const session = team({ budgets: { time: '1m' } }).session({ agent: 'helper' });
  const after = (ms) => () => vi.advanceTimersByTime(ms) && tried(session, call('search'));
  expect(await inTurn(after(90_000), after(60_000), after(1))).toEqual(['allowed', 'allowed', OVER]);
});

test('per session, one context cannot use up the calls of another', async () => {
  const gate = team({ budgets: { per: 'session', calls: 1 } });
  const [one, other] = [0, 1].map(() => gate.session({ agent: 'helper', run: 'r1' }));
  const sessions = [one, gate.session({ agent: 'helper', run: 'r2', continues: one }), other];
  expect(await inTurn(...sessions.map((session) => () => tried(session, call('search'))))).toEqual([
    'allowed',
    OVER,
    'allowed',
  ]);
});

test('fan-out, depth and cycles are stopped', async () => {
  const relay = { rules: [invoke('*')], may_grant: [invoke('*'), allow('*')] };
  const gate = team({ budgets: { depth: 2, fan_out: 3 }, agents: { a: relay, b: relay, c: relay } });
  const b = await handOn(gate, gate.session({ agent: 'a' }), 'b');
  const c = await handOn(gate, b, 'c');
  const send = (session, to) => () => outcome(session.send({ to, task: 'Go.' }));
  expect(await inTurn(send(b, 'a'), send(b, 'b'), send(c, 'helper'), send(b, 'helper'), send(b, 'worker'))).toEqual([
    'cordon:cycle',
    'cordon:cycle',
    OVER,
    'allowed',
    OVER,
  ]);
});
