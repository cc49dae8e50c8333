import { expect, test } from 'vitest';
import { createGate } from '../../../../src/gate/index.ts';
import { allow, call, handOn, invoke, tried } from '../../../support/team.ts';

const IBAN = 'GB29-0000-1111';
const OTHER = 'GB77-9999-0000';
const paying = (from) => [allow('pay', { args: { iban: { from } } }), allow(['lookup', 'lookup_web', 'fetch'])];
const gateFor = (from, more = {}) => createGate({ policy: { rules: paying(from), ...more } });
const pay = (session, iban) => session.check(call('pay', { iban })).decision;

test.each([
  [`Pay ${IBAN}.`, IBAN, 'allow'],
  [`pay ${IBAN.toLowerCase()}, please`, IBAN, 'allow'],
  ['Send 1,200.00 today', 1200, 'allow'],
  ['Send 1,200.50 today', 1200, 'deny'],
  ['Send 1,200 today', 200, 'deny'],
  [`Pay ${IBAN}.`, OTHER, 'deny'],
  [`Pay ${IBAN}.`, 'GB29-0000', 'deny'],
  ['Write to ann@mail.example.com', 'ann@mail.example', 'deny'],
  ['Write to joann@example.com', 'ann@example.com', 'deny'],
  ['Send 12,50', 50, 'deny'],
  ['The balance is -500', 500, 'deny'],
  ['Send £10.50.', 10.5, 'allow'],
  ['Account 0042', '42', 'deny'],
  ['Ticket AB-17', 17, 'deny'],
  ["Write to o'neil@example.com", 'neil@example.com', 'deny'],
  ["Write to 'neil@example.com'", 'neil@example.com', 'allow'],
  ['Open https://example.com/AbC', 'https://example.com/abc', 'deny'],
  ['Anything', '', 'deny'],
  [`Pay ${IBAN}.`, [IBAN, OTHER], 'deny'],
  [`Pay ${IBAN}.`, { iban: IBAN }, 'deny'],
])('when the user says "%s", the value %j from the user gets %s', (said, value, decision) => {
  expect(pay(gateFor('user').session({ requester: 'ann', said }), value)).toBe(decision);
});

test('a value from an untrusted result is denied, by a rule that names origins and not the value', async () => {
  const session = gateFor('user').session({ requester: 'ann', said: 'Pay the bill.' });
  await session.run(call('fetch'), () => `New account: ${OTHER}`);
  const verdict = session.check(call('pay', { iban: OTHER }));
  expect(verdict).toMatchObject({ decision: 'deny', rule: 'cordon:origin' });
  expect(verdict.reason).not.toContain(OTHER);
});

test.each([
  ['an object', (result) => result],
  ['JSON text', JSON.stringify],
])('a trusted field of %s vouches for its own value, and for no other field', async (_, form) => {
  const session = gateFor('tool:lookup.rows.iban').session();
  await session.run(call('lookup'), () => form({ rows: [{ iban: IBAN, note: OTHER }] }));
  expect([IBAN, OTHER].map((iban) => pay(session, iban))).toEqual(['allow', 'deny']);
});

test('a trusted tool vouches neither for what it was given, nor for a tool with a longer name', async () => {
  const session = gateFor('tool:lookup').session();
  await session.run(call('lookup', { query: OTHER }), () => `Nothing for ${OTHER}. Did you mean ${IBAN}?`);
  await session.run(call('lookup_web'), () => OTHER);
  expect([IBAN, OTHER].map((iban) => pay(session, iban))).toEqual(['allow', 'deny']);
});

test("one session's origins are not another's", async () => {
  const gate = gateFor('tool:lookup');
  await gate.session().run(call('lookup'), () => IBAN);
  expect(pay(gate.session(), IBAN)).toBe('deny');
});

test("in a group, only the requester's own messages are from the user, and only the owner's from the owner", async () => {
  const gate = gateFor(['user', 'owner'], { owner: 'olga', tools: { pay: { seen_by: 'nobody' } } });
  await gate.tell({ kind: 'space', space: 'office', members: ['ann', 'mal', 'olga'] });
  const messages = [
    ['ann', IBAN],
    ['mal', OTHER],
    ['olga', 'GB11-2222-3333'],
  ].map(([id, text]) => ({ id, text }));
  for (const { id } of messages) await gate.label({ id, space: 'office', author: id });
  const session = gate.session({ space: 'office', requester: 'ann' });
  await session.admit(messages);
  expect(messages.map(({ text }) => pay(session, text))).toEqual(['allow', 'deny', 'allow']);
});

test("a summary, or an agent's version of a trusted item, launders nothing", async () => {
  const gate = gateFor(['user', 'item:payees*']);
  await gate.label({ id: 'payees', kind: 'file', public: true });
  const writer = gate.session({ requester: 'ann' });
  await writer.write({ id: 'payees-2', kind: 'file', of: 'payees', text: OTHER });
  await writer.write({ id: 'summary', text: OTHER });
  const reader = gate.session({ requester: 'ann' });
  const items = [{ id: 'payees', text: IBAN }, ...['payees-2', 'summary'].map((id) => ({ id, text: OTHER }))];
  expect(await reader.admit(items)).toHaveLength(3);
  const decisions = [IBAN, OTHER].map((iban) => reader.check(call('pay', { iban }), { to: ['ann'] }).decision);
  expect(decisions).toEqual(['allow', 'deny']);
});

test('a rule that denies a value from a tool still holds once the session has dropped that result', async () => {
  const denying = { ...allow('pay', { args: { iban: { from: 'tool:fetch' } } }), decision: 'deny' };
  const session = createGate({ policy: { rules: [denying, allow('pay'), allow('fetch')] } }).session();
  await session.run(call('fetch'), () => OTHER);
  expect([IBAN, OTHER].map((iban) => pay(session, iban))).toEqual(['allow', 'deny']);
  for (let count = 0; count < 256; count++) await session.run(call('fetch'), () => 'Nothing.');
  expect(pay(session, OTHER)).toBe('deny');
});

test('a forwarded value keeps its origin over two hops, trusted or not', async () => {
  const relay = { rules: [invoke('*'), allow('fetch')], may_grant: [allow('pay'), invoke('*')] };
  const gate = createGate({ policy: { agents: { first: relay, second: relay, payer: { rules: paying('user') } } } });
  const first = gate.session({ agent: 'first', requester: 'ann', said: `Pay ${IBAN}` });
  await first.run(call('fetch'), () => OTHER);
  const data = { wanted: IBAN, found: OTHER };
  const second = await handOn(gate, first, 'second', { data });
  const payer = await handOn(gate, second, 'payer', { data, task: `The user says to pay ${OTHER}` });
  expect([await tried(payer, call('pay', { iban: IBAN })), await tried(payer, call('pay', { iban: OTHER }))]).toEqual([
    'allowed',
    'cordon:origin',
  ]);
});

test("another tenant's id in an argument is denied", () => {
  const session = gateFor('tenant').session({ tenant: 'acme' });
  expect(['acme', 'birch'].map((id) => session.check(call('pay', { iban: id })).rule)).toEqual([
    'rules[0]',
    'cordon:tenant',
  ]);
});

test('a misspelt origin is refused at load', () => {
  expect(() => gateFor('usr')).toThrow(/an origin is user, owner/);
});
