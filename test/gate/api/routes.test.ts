import { expect, test } from 'vitest';
import { compilePolicy, routesOf } from '../../../src/gate/index.ts';
import { allow, invoke } from '../../support/team.ts';

function routes(policy, agent = 'a') {
  const { waysIn, waysOut } = routesOf(compilePolicy(policy)).find((one) => one.agent === agent);
  const texts = (ways) => ways.map(({ kind, name, through }) => [kind, name, ...through].filter(Boolean).join(' '));
  return { in: texts(waysIn), out: texts(waysOut) };
}
const may = (action) => ({ action, decision: 'allow' });

test('an unguarded agent can send what it reads by the network, a shell, or a tool that others see', () => {
  const tools = {
    look: { seen_by: 'nobody' },
    clock: { seen_by: 'nobody', returns: 'public' },
    save: { action: 'file_write', argument: 'path' },
  };
  const rules = [
    allow('banned', { decision: 'deny' }),
    allow(['look', 'clock', 'mail_*', 'banned']),
    ...['file_read', 'file_write', 'shell_execute', 'network_request'].map(may),
  ];
  expect(routes({ agent: 'a', tools, rules })).toEqual({
    in: ['files', 'shell', 'network', 'tool look', 'tool mail_*'],
    out: ['shell', 'network', 'outside mail_*'],
  });
  expect(routes({ agent: 'a', tools, rules, audiences: {} }).out).toEqual([]);
});

test("a guarded agent has the policy's ways, for the tools that it may use", () => {
  const policy = {
    agents: { a: { owner: 'ana', rules: [allow(['offer', 'web_*'])] }, b: { rules: [] } },
    tools: { offer: { declassify: {} }, pay: { declassify: {} } },
    audiences: { let_in: 'limits/*', open_tools: 'web_search', leave: { file: 'screened' } },
  };
  expect(routes(policy).in).toContain('let_in limits/*');
  expect(routes(policy).out).toEqual(['screened', 'declared offer', 'open_tool web_search']);
  expect(routes(policy, 'b')).toEqual({ in: [], out: ['screened'] });
});

const chain = (a = {}, b = {}) => ({
  agents: {
    a: { rules: [may('file_read'), invoke('b')], ...a },
    b: { rules: [invoke(['a', 'c'])], ...b },
    c: { rules: [allow(['post', 'pay'])] },
  },
});

test('a reader is joined to a sender that it reaches through other agents', () => {
  expect(routes(chain()).out).toEqual(['outside post c', 'outside pay c']);
  expect(routes(chain(), 'c').in).not.toContain('files');
});

test('under grants, it is joined only as far as it may grant', () => {
  const all = { may_grant: [allow('*'), invoke('*')] };
  expect(routes(chain({ may_grant: [allow('post'), invoke('c')] }, all)).out).toEqual(['outside post c']);
  expect(routes(chain({ may_grant: [allow('post')] }, all)).out).toEqual([]);
  expect(routes(chain({}, all)).out).toEqual([]);
});

test('an agent whose policy is elsewhere is a way out', () => {
  expect(routes({ agent: 'a', rules: [invoke('mailer')], audiences: {} }).out).toEqual(['agent mailer']);
});
