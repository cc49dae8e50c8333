import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { createGate } from '../../../../src/gate/index.ts';
import { allow, call, handOn, invoke, outcome, team, tried } from '../../../support/team.ts';

afterEach(() => vi.useRealTimers());

test('a planner may grant search and not use it, and its child searches', async () => {
  const gate = team();
  const planner = gate.session({ agent: 'planner' });
  expect(planner.check(call('search')).decision).toBe('deny');
  expect(await tried(await handOn(gate, planner, 'worker'), call('search'))).toBe('allowed');
});

test("a child's own policy denies what its grant allows, and its grant what its policy allows", async () => {
  const gate = team();
  const worker = await handOn(gate, gate.session({ agent: 'planner' }), 'worker');
  expect([await tried(worker, call('pay')), await tried(worker, call('fetch'))]).toEqual([null, 'cordon:grant']);
});

test('a read-only agent cannot have a helper write, by message, by invocation or in a payload', async () => {
  const read = { action: 'file_read', decision: 'allow' };
  const agents = {
    reader: { rules: [read, invoke('helper')], may_grant: [read] },
    helper: { rules: [read, { ...read, action: 'file_write' }] },
  };
  const gate = createGate({ policy: { agents } });
  const reader = gate.session({ agent: 'reader' });
  const [write, look] = ['file_write', 'file_read'].map((action) => ({ action, path: 'a.txt' }));
  const both = (helper) => [write, look].map((request) => helper.check(request).decision);
  expect(both(await handOn(gate, reader, 'helper'))).toEqual(['deny', 'allow']);
  expect(await reader.run({ action: 'agent_invoke', target: 'helper' }, both)).toEqual(['deny', 'allow']);
  expect(
    [write, look].map((payload) => reader.check({ action: 'agent_invoke', target: 'helper', payload }).decision),
  ).toEqual(['deny', 'allow']);
});

test('an agent with no may_grant hands on nothing, and an unknown agent gets and is given nothing', async () => {
  const gate = team();
  expect(await tried(await handOn(gate, gate.session({ agent: 'helper' }), 'worker'), call('search'))).toBe(
    'cordon:grant',
  );
  expect(await tried(gate.session({ agent: 'stranger' }), call('search'))).toBe('cordon:unknown-agent');
  expect(await outcome(gate.session({ agent: 'stranger' }).send({ to: 'worker', task: 'Go.' }))).toBe(
    'cordon:unknown-agent',
  );
  expect(await outcome(gate.session({ agent: 'planner' }).send({ to: 'stranger', task: 'Go.' }))).toBe(
    'cordon:unknown-agent',
  );
});

test('a scope narrows by argument, and handing on is a right of its own', async () => {
  const gate = team();
  const scope = [{ action: 'tool_call', tool: 'search', args: { site: 'docs' } }];
  const worker = await handOn(gate, gate.session({ agent: 'planner' }), 'worker', { scope });
  expect(['docs', 'web'].map((site) => worker.check(call('search', { site })).decision)).toEqual(['allow', 'deny']);
  expect(await outcome(worker.send({ to: 'helper', task: 'Go.' }))).toBe('cordon:grant');
});

test('a malformed scope is refused, and is never taken as no scope', async () => {
  const send = (scope) => team().session({ agent: 'planner' }).send({ to: 'worker', task: 'Go.', scope });
  await expect(send([{ action: 'tool_call', tol: 'search' }])).rejects.toThrow(/Did you mean "tool"/);
  await expect(send([{ action: 'tool_call', path: 'a' }])).rejects.toThrow(/has no "path"/);
  await send([{ action: 'tool_call' }]);
  await expect(send([{ action: 'tool_call', tool: undefined }])).rejects.toThrow(/tool/);
  await expect(send(null)).rejects.toThrow(/scope/);
});

test("a deputy acts with its requester's role of the moment", async () => {
  const roles = { manager: { rules: [allow('*')] }, '*': { rules: [allow('search')] } };
  const gate = team({ roles, audiences: { leave: { message: 'freely' } } });
  await gate.tell({ kind: 'space', space: 'office', members: [{ person: 'ann', role: 'manager' }, 'ben'] });
  const [forAnn, forBen] = await Promise.all(
    ['ann', 'ben'].map((requester) =>
      handOn(gate, gate.session({ agent: 'planner', space: 'office', requester }), 'helper'),
    ),
  );
  const may = (session) => ['search', 'pay'].map((tool) => session.check(call(tool)).rule);
  expect([may(forAnn), may(forBen)]).toEqual([
    ['rules[0]', 'rules[0]'],
    ['rules[0]', 'cordon:requester'],
  ]);
  await gate.tell({ kind: 'downgrade', space: 'office', person: 'ann', role: 'clerk' });
  await gate.tell({ kind: 'remove', space: 'office', person: 'ben' });
  expect([may(forAnn), may(forBen)]).toEqual([
    ['rules[0]', 'cordon:requester'],
    ['cordon:requester', 'cordon:requester'],
  ]);
});

test('agreement among agents is no approval, and a person in the right role approves once', async () => {
  const gate = team({
    agents: { helper: { rules: [allow('pay', { decision: 'ask' })] } },
    approvals: { by: 'manager' },
    tools: { pay: { seen_by: 'nobody' } },
  });
  await gate.tell({ kind: 'space', space: 'office', members: [{ person: 'ann', role: 'manager' }, 'ben'] });
  const request = call('pay', { amount: 5 });
  const helper = gate.session({ agent: 'helper', space: 'office', requester: 'ben' });
  for (const by of ['planner', 'worker'])
    expect(await outcome(gate.approve({ request, by }))).toBe('cordon:own-approval');
  await gate.approve({ request, by: 'ben' });
  await gate.approve({ request, by: 'ann', tenant: 'elsewhere' });
  expect(await tried(helper, request)).toBe('rules[0]');
  await gate.approve({ request, by: 'ann' });
  expect(await tried(helper, call('pay', { amount: 6 }))).toBe('rules[0]');
  expect((await Promise.all([tried(helper, request), tried(helper, request)])).sort()).toEqual(['allowed', 'rules[0]']);
});

const TOOLS = ['a', 'b', 'c', 'd'];
const tools = fc.subarray(TOOLS, { minLength: 2 });
const chains = fc.array(
  fc.record({
    own: tools,
    grants: tools,
    scope: fc.option(tools, { nil: undefined }),
    minutes: fc.integer({ min: 1, max: 40 }),
  }),
  { minLength: 2, maxLength: 5 },
);

/** Each agent hands on to the next. It gives the sessions below the first, and their grants. */
async function chainOf(links) {
  const agents = links.map(({ own, grants }, index) => [
    `agent${index}`,
    { rules: [allow(own), invoke('*')], may_grant: [allow(grants), invoke('*')] },
  ]);
  const gate = createGate({ policy: { agents: Object.fromEntries(agents) } });
  let session = gate.session({ agent: 'agent0', requester: 'ann' });
  const below = [];
  for (const [index, { scope, minutes }] of links.slice(0, -1).entries()) {
    const narrowed = scope && [{ action: 'tool_call', tool: scope }, { action: 'agent_invoke' }];
    const message = await session.send({
      to: `agent${index + 1}`,
      task: 'Go.',
      scope: narrowed,
      expires: new Date(Date.now() + minutes * 60_000),
    });
    session = await gate.receive(message, { agent: message.to });
    below.push({ session, grant: message.grant });
  }
  return { gate, below };
}

const allowedIn = (session) => TOOLS.filter((tool) => session.check(call(tool)).decision === 'allow');

test('no chain of grants widens: each holder has exactly what every link above it and its own rules allow', async () => {
  let some = 0;
  const law = fc.asyncProperty(chains, async (links) => {
    let handed = TOOLS;
    for (const [index, { session, grant }] of (await chainOf(links)).below.entries()) {
      const { grants, scope = TOOLS } = links[index];
      handed = handed.filter((tool) => grants.includes(tool) && scope.includes(tool));
      expect(allowedIn(session)).toEqual(handed.filter((tool) => links[index + 1].own.includes(tool)));
      expect(grant.requester).toBe('ann');
      some += Number(allowedIn(session).length > 0);
    }
  });
  await fc.assert(law, { seed: 1, numRuns: 120 });
  expect(some).toBeGreaterThan(100);
});

test('no grant outlives its root, or any link above it, however that ends', async () => {
  let ended = 0;
  const law = fc.asyncProperty(
    chains,
    fc.nat(),
    fc.constantFrom('time', 'grant', 'issuer', 'run'),
    async (links, pick, how) => {
      vi.useFakeTimers({ toFake: ['Date'] });
      const { gate, below } = await chainOf(links);
      const at = how === 'run' ? 0 : pick % below.length;
      const { grant } = below[at];
      const before = below.map(({ session }) => allowedIn(session));
      if (how === 'time') vi.setSystemTime(grant.expires);
      else
        await gate.revoke(
          { grant: { grant: grant.id }, issuer: { agent: grant.issuer }, run: { run: grant.run } }[how],
        );
      if (how === 'issuer') await gate.revoke({ agent: grant.issuer, lift: true });
      for (const [index, one] of below.entries()) {
        if (index >= at) expect(allowedIn(one.session)).toEqual([]);
        else if (how === 'grant') expect(allowedIn(one.session)).toEqual(before[index]);
        expect(one.grant.expires).toBeLessThanOrEqual(below[Math.max(0, index - 1)].grant.expires);
      }
      ended += Number(before[at].length > 0);
    },
  );
  await fc.assert(law, { seed: 1, numRuns: 120 });
  expect(ended).toBeGreaterThan(50);
});
