import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gateOn, isOffered, openRuntime, stateOf } from '../../src/gate/index.ts';

const rule = (decision, tool = undefined, more = {}) => ({
  action: 'tool_call',
  decision,
  ...(tool && { tool }),
  ...more,
});
const write = (decision, path = undefined) => ({ action: 'file_write', decision, ...(path && { path }) });
const SMALL = { args: { n: { lt: 5 } } };
const PAST = { expires: '2020-01-01' };
const TOOLS = { save: { action: 'file_write', argument: 'path' } };

function gateOf(policy) {
  const runtime = openRuntime({ policy: { agent: 'a', tools: TOOLS, ...policy }, onWarning: () => {} });
  const gate = gateOn(runtime);
  return { ...gate, session: (options = {}) => Object.assign(gate.session(options), { runtime }) };
}
const offers = (session, tool) => isOffered(session.runtime.scopeOf(stateOf(session)), tool);

test.each([
  ['no rule', false, []],
  ['a rule on another tool, or another letter case', false, [rule('allow', ['look', 'Pay']), rule('ask', 'PAY')]],
  ['a wildcard', true, [rule('allow', 'p*')]],
  ['a question', true, [rule('ask', 'pay')]],
  ['an allow for some arguments, then a denial', true, [rule('allow', 'pay', SMALL), rule('deny', 'pay')]],
  ['a denial of some arguments', true, [rule('deny', 'pay', SMALL), rule('allow')]],
  ['a denial of the same arguments', false, [rule('deny', 'pay', SMALL), rule('allow', 'pay', SMALL)]],
  ['an earlier denial, in any letter case', false, [rule('deny', 'PAY'), rule('allow')]],
  ['an expired allow', false, [rule('allow', 'pay', PAST)]],
  ['an expired denial', true, [rule('deny', 'pay', PAST), rule('allow')]],
])('under %s, a tool is offered: %s', (_, offered, rules) => {
  expect(offers(gateOf({ rules }).session(), 'pay')).toBe(offered);
});

test.each([
  ['only a rule on its name', false, [rule('allow', 'save')]],
  ['a rule on its action', true, [write('ask', 'docs/**')]],
  ['a closing denial of all tools', true, [write('allow', 'docs/**'), rule('deny')]],
  ['a denial of its name', false, [write('allow'), rule('deny', 'save')]],
  ['a question before that denial', true, [write('allow'), rule('ask', 'save', SMALL), rule('deny', 'save')]],
  ['a denial of all paths', false, [write('deny', '**'), write('allow')]],
  ['a denial of all the allowed paths', false, [write('deny', 'docs/**'), write('allow', 'docs/a/**')]],
  ['a denial of some paths', true, [write('deny', 'docs/a/**'), write('allow', 'docs/**')]],
])('under %s, a tool that is really a write is offered: %s', (_, offered, rules) => {
  expect(offers(gateOf({ rules }).session(), 'save')).toBe(offered);
});

test("the requester's role now must allow it too", async () => {
  const roles = { manager: { rules: [rule('allow')] }, '*': { rules: [rule('allow', 'look')] } };
  const gate = gateOf({ rules: [rule('allow')], roles });
  await gate.tell({ kind: 'space', space: 'team', members: [{ person: 'ana', role: 'clerk' }] });
  const session = gate.session({ space: 'team', requester: 'ana' });
  expect([offers(session, 'look'), offers(session, 'pay')]).toEqual([true, false]);
  await gate.tell({ kind: 'upgrade', space: 'team', person: 'ana', role: 'manager' });
  expect(offers(session, 'pay')).toBe(true);
  expect(offers(gate.session(), 'look')).toBe(false);
});

test('a hidden tool is denied, whatever its arguments', () => {
  const decision = fc.constantFrom('allow', 'ask', 'deny');
  const anyRule = fc.oneof(
    fc
      .tuple(
        decision,
        fc.constantFrom(undefined, '*', 'pay', 'PAY', 'save', 'Save', '*a*'),
        fc.constantFrom({}, SMALL, PAST),
      )
      .map((parts) => rule(...parts)),
    fc
      .tuple(decision, fc.constantFrom(undefined, '**', 'docs/**', 'docs/a', '**/*.md'))
      .map((parts) => write(...parts)),
  );
  const calls = [1, 9, '1'].flatMap((n) => ['docs/a', 'docs/b.md', 'c', '/elsewhere/c'].map((path) => ({ n, path })));
  let hidden = 0;
  fc.assert(
    fc.property(fc.array(anyRule, { maxLength: 5 }), (rules) => {
      const session = gateOf({ rules }).session();
      for (const tool of ['pay', 'save'].filter((name) => !offers(session, name))) {
        hidden++;
        for (const args of calls) expect(session.check({ action: 'tool_call', tool, args }).decision).toBe('deny');
      }
    }),
    { numRuns: 1000 },
  );
  expect(hidden).toBeGreaterThan(100);
});

describe('among agents that hand work on', () => {
  const invoking = (target = undefined) => ({ action: 'agent_invoke', decision: 'allow', ...(target && { target }) });
  const all = [rule('allow'), invoking()];
  const TOOL_NAMES = ['look', 'note', 'pay'];

  function team({ boss = {}, ...more } = {}) {
    const worker = { rules: all, may_grant: all };
    const policy = [{ agent: 'boss', ...worker, ...boss, ...more }, { agents: { middle: worker, worker } }];
    const runtime = openRuntime({ policy });
    const gate = gateOn(runtime);
    const scopeOf = (session) => runtime.scopeOf(stateOf(session));
    return {
      gate,
      boss: gate.session({ agent: 'boss', role: 'clerk' }),
      hand: async (from, to, scope = undefined) =>
        gate.receive(await from.send({ to, task: 'Go.', scope }), { agent: to }),
      shown: (session) => TOOL_NAMES.filter((tool) => isOffered(scopeOf(session), tool)),
      invokes: (session, target = undefined) =>
        (target ? [target] : ['boss', 'middle', 'worker']).some((agent) => session.offers({ agent })),
    };
  }

  test("a worker is offered only what every link's may_grant and scope allow", async () => {
    const { boss, hand, shown } = team({ boss: { may_grant: [rule('allow', ['look', 'note']), invoking()] } });
    const scope = [{ action: 'tool_call', tool: ['look', 'pay'] }, { action: 'agent_invoke' }];
    expect(shown(await hand(boss, 'middle'))).toEqual(['look', 'note']);
    expect(shown(await hand(await hand(boss, 'middle', scope), 'worker'))).toEqual(['look']);
  });

  test('the roles of an agent above it count', async () => {
    const { boss, hand, shown } = team({ roles: { clerk: { rules: [rule('allow', 'note')] } } });
    expect(shown(await hand(boss, 'worker'))).toEqual(['note']);
  });

  test('a revoked grant offers nothing', async () => {
    const { gate, boss, hand, shown, invokes } = team();
    const worker = await hand(boss, 'middle');
    await gate.revoke({ grant: stateOf(worker).principal.grant });
    expect([shown(worker), invokes(worker)]).toEqual([[], false]);
  });

  test('a tool whose budget another agent has spent is no longer offered', async () => {
    const { boss, hand, shown } = team({ budgets: { tools: { pay: 1 } } });
    const worker = await hand(boss, 'worker');
    expect(shown(worker)).toEqual(TOOL_NAMES);
    await boss.run({ action: 'tool_call', tool: 'pay' }, () => {});
    expect(shown(worker)).toEqual(['look', 'note']);
  });

  test('an agent may invoke only whom its rules, its grant and its chain leave open', async () => {
    const { boss, hand, invokes } = team();
    const middle = await hand(boss, 'middle');
    expect(['boss', 'middle', 'worker', 'stranger'].filter((agent) => invokes(middle, agent))).toEqual(['worker']);
    expect([invokes(middle), invokes(await hand(middle, 'worker'))]).toEqual([true, false]);
    expect(invokes(await hand(boss, 'middle', [{ action: 'tool_call' }]))).toBe(false);
  });

  test.each([[{ depth: 1 }], [{ fan_out: 1 }]])('an agent may invoke nobody once %j is reached', async (budgets) => {
    const { boss, hand, invokes } = team({ budgets });
    expect([invokes(boss), invokes(await hand(boss, 'middle'))]).toEqual([true, false]);
  });

  test('without grants, any rule that allows an invocation is enough', () => {
    const invokesUnder = (rules) => {
      const session = gateOf({ rules }).session();
      return session.offers({ agent: 'outsider' });
    };
    expect([[invoking('outsider')], [rule('allow')]].map(invokesUnder)).toEqual([true, false]);
  });
});
