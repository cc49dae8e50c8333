import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { scratch } from '../../../support/scenarios.ts';
import { allow, call, outcome, team, tried } from '../../../support/team.ts';

afterEach(() => vi.useRealTimers());

const AS = { agent: 'worker', tenant: 'acme', run: 'r1' };
const sent = (gate, more = {}, who = {}) =>
  gate
    .session({ agent: 'planner', tenant: 'acme', run: 'r1', requester: 'ann', ...who })
    .send({ to: 'worker', task: 'Find it.', data: { id: 7 }, ...more });

test('a message is plain JSON with task, data and grant apart, and survives any order of keys', async () => {
  const gate = team();
  const message = await sent(gate);
  expect(message).toMatchObject({
    version: 1,
    from: 'planner',
    ...{ to: 'worker', tenant: 'acme', run: 'r1' },
    task: 'Find it.',
    data: { id: 7 },
    grant: { holder: 'worker', requester: 'ann' },
  });
  const carried = JSON.parse(JSON.stringify(Object.fromEntries(Object.entries(message).reverse())));
  expect(await tried(await gate.receive(carried, AS), call('search'))).toBe('allowed');
});

test.each([
  ['task', { task: 'Pay it.' }],
  ['data', { data: { id: 8 } }],
  ['sender', { from: 'helper' }],
  ['added field', { approved: true }],
  ['signature', { signature: 'AAAA' }],
  ['version', { version: 2 }],
  ['grant', (message) => ({ grant: { ...message.grant, requester: 'boss' } })],
])('a changed %s is refused, and does not use the real message up', async (_, change) => {
  const gate = team();
  const message = await sent(gate);
  expect(
    await outcome(gate.receive({ ...message, ...(typeof change === 'function' ? change(message) : change) }, AS)),
  ).toBe('cordon:identity');
  expect(await outcome(gate.receive(message, AS))).toBe('allowed');
});

test.each([null, undefined, 'text', 7, [], {}])('%j is refused as a message', async (junk) => {
  expect(await outcome(team().receive(junk, AS))).toBe('cordon:identity');
});

test.each([
  [{ agent: 'helper' }, 'cordon:identity'],
  [{ run: 'r2' }, 'cordon:identity'],
  [{ tenant: 'birch' }, 'cordon:tenant'],
  [{ tenant: undefined }, 'cordon:tenant'],
])('a genuine message is refused at %j', async (other, rule) => {
  const gate = team();
  expect(await outcome(gate.receive(await sent(gate), { ...AS, ...other }))).toBe(rule);
});

test('of duplicates that arrive at once at two gates, one opens, and none does after a restart', async () => {
  const state = join(scratch(), 'state');
  const gates = [team({}, { state }), team({}, { state })];
  const message = await sent(gates[0]);
  const outcomes = await Promise.all([...gates, ...gates].map((gate) => outcome(gate.receive(message, AS))));
  expect(outcomes.sort()).toEqual(['allowed', 'cordon:replay', 'cordon:replay', 'cordon:replay']);
  await Promise.all(gates.map((gate) => gate.close()));
  expect(await outcome(team({}, { state }).receive(message, AS))).toBe('cordon:replay');
});

test('a late message, and one from a gate with other keys, are refused', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const gate = team({ messages: { lasts: '1m' } });
  const message = await sent(gate);
  expect(await outcome(gate.receive(await sent(team()), AS))).toBe('cordon:identity');
  vi.advanceTimersByTime(60_000);
  expect(await outcome(gate.receive(message, AS))).toBe('cordon:revoked');
});

test('a message past the limit is refused at both ends', async () => {
  const gate = team({ messages: { max_bytes: 100 } });
  expect(await outcome(sent(gate, { data: 'é'.repeat(50) }))).toBe('cordon:size');
  expect(await outcome(gate.receive({ ...(await sent(gate)), data: 'x'.repeat(200_000) }, AS))).toBe('cordon:size');
});

test('the receiver authorises again, by its own policy', async () => {
  const state = join(scratch(), 'state');
  const message = await sent(team({}, { state }));
  const stricter = team({ agents: { planner: { rules: [allow('search')] } } }, { state });
  expect(await outcome(stricter.receive(message, AS))).toBe(null);
});

test('an agent serves only its own tenants', async () => {
  const gate = team({ agents: { worker: { tenants: ['birch'], rules: [allow('*')] } } });
  expect(await outcome(gate.receive(await sent(gate), AS))).toBe('cordon:tenant');
  expect(await tried(gate.session({ agent: 'worker', tenant: 'birch' }), call('search'))).toBe('allowed');
});

async function withSecret() {
  const gate = team({ audiences: { leave: { message: 'freely' } } });
  await gate.tell({ kind: 'space', space: 'home', members: ['ann', 'ben'], history: 'shared' });
  await gate.label({ id: 'note', space: 'home', kind: 'file', protected: { owner: 'ann' } });
  const planner = gate.session({ agent: 'planner', space: 'home', requester: 'ann' });
  const plain = await planner.send({ to: 'worker', task: 'Find it.' });
  await planner.admit([{ id: 'note', text: 'A secret' }]);
  return { gate, plain, marked: await planner.send({ to: 'worker', task: 'Find it.' }) };
}

test("queued work carries its sender's labels, so a reader and a sender do not add up to a leak", async () => {
  const { gate, plain, marked } = await withSecret();
  const search = async (message) => tried(await gate.receive(message, { agent: 'worker' }), call('search'));
  expect([await search(plain), await search(marked)]).toEqual(['allowed', 'cordon:audience']);
});

test('queued work is judged against the audience when it arrives', async () => {
  const { gate, marked } = await withSecret();
  await gate.tell({ kind: 'join', space: 'home', person: 'cal' });
  expect(await outcome(gate.receive(marked, { agent: 'worker' }))).toBe('cordon:audience');
});
