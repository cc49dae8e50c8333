import { expect, test } from 'vitest';
import { call, opened, setting } from '../../../support/gate/ledgers.ts';
import { DENIED, fate, got, holding, office, PAY, policyOf, RULES, within } from './office.ts';

const FREELY = { audiences: { leave: { message: 'freely' } } };
const alone = (gate, requester) => gate.session({ requester });
const invoking = (target) => ({ action: 'agent_invoke', target });
const INVOKES = [...RULES, { action: 'agent_invoke', target: '*', decision: 'allow' }];

test('a declassified copy does not stand in for its source in a session that has both', async () => {
  const gate = await office({ audiences: { leave: { message: 'freely', protected: 'freely' } } });
  await (await holding(gate, 'managers', PAY)).write({ id: 'copy', space: 'shop' });
  const session = await holding(gate, 'managers', PAY, { id: 'copy', text: '' });
  await session.write({ id: 'note', kind: 'memory' });
  await gate.tell({ kind: 'consent', item: 'note', person: 'cleo' });
  expect(await got(alone(gate, 'cleo'), 'copy', 'note')).toEqual(['copy']);
});

test('each withdrawal closes a declassified copy, whatever withdrawals came before it', async () => {
  const gate = await office(FREELY);
  await gate.label({ id: 'chat', space: 'managers', author: 'ada' });
  await gate.tell({ kind: 'withdraw', item: 'chat', person: 'ben' });
  const session = alone(gate, 'ada');
  await got(session, 'chat');
  await session.write({ id: 'copy', space: 'shop' });
  expect(await got(alone(gate, 'cleo'), 'copy')).toEqual(['copy']);
  await gate.tell({ kind: 'withdraw', item: 'chat', person: 'cleo' });
  expect(await got(alone(gate, 'cleo'), 'copy')).toEqual([]);
});

test('any number of files may leave for someone who has consent to each', async () => {
  const gate = await office(FREELY);
  const files = Array.from({ length: 40 }, (_, index) => ({ id: `file-${index}`, text: '' }));
  for (const { id } of files) {
    await gate.label({ id, kind: 'file', space: 'managers' });
    await gate.tell({ kind: 'consent', item: id, person: 'cleo' });
  }
  const session = await holding(gate, 'managers', ...files);
  expect(await Promise.all(['cleo', 'dev'].map((to) => fate(session.write({ id: to, to }))))).toEqual(['done', DENIED]);
});

test('what a gate would have withheld while it only observed still restricts what was made from it', async () => {
  const agents = { helper: { rules: INVOKES, may_grant: RULES }, other: { rules: RULES } };
  const options = setting({ policy: policyOf({ agents }), onWarning() {} });
  const observing = await office({}, { ...options, mode: 'observe' });
  await observing.label({ path: 'pay.md', space: 'managers' });
  const inShop = () => within(observing, 'shop', { agent: 'helper' });
  const [reader, sender] = [inShop(), inShop()];
  await reader.run({ action: 'file_read', path: 'pay.md' }, () => PAY.text);
  for (const id of ['first', 'second']) await reader.write({ id });
  await sender.admit([PAY]);
  const receiver = await observing.receive(await sender.send({ to: 'other', task: PAY.text }), { agent: 'other' });
  await receiver.write({ id: 'relayed' });
  await observing.close();
  const gate = opened(options);
  const readBy = (requester) => got(gate.session({ agent: 'helper', requester }), 'first', 'second', 'relayed');
  expect([await readBy('cleo'), await readBy('ben')]).toEqual([[], ['first', 'second', 'relayed']]);
});

test('an item that an invoked agent lets in guards its caller too', async () => {
  const callee = { agent: 'bargainer', owner: 'ada', rules: RULES, audiences: { let_in: 'limit' } };
  const gate = opened({ policy: [{ agent: 'boss', owner: 'ada', rules: INVOKES }, callee], onWarning() {} });
  await gate.label({ id: 'limit', protected: { owner: 'ada' } });
  const boss = gate.session({ agent: 'boss' });
  expect(await boss.run(invoking('bargainer'), (invoked) => got(invoked, 'limit'))).toEqual(['limit']);
  expect(boss.check(call('search')).rule).toBe(DENIED);
});

test('after a private admission, gate.run can store and hand on nothing, and does not go stale', async () => {
  const gate = await office({ agents: { helper: { rules: INVOKES }, other: { rules: INVOKES } } });
  await within(gate, 'managers', { agent: 'helper' }).admit([PAY]);
  const memory = { id: 'note', kind: 'memory' };
  const attempts = [
    gate.run(call('remember'), () => {}, { writes: memory }),
    gate.run(invoking('other'), (invoked) => invoked.write(memory)),
    gate.run(invoking('other'), (invoked) => invoked.send({ to: 'helper', task: PAY.text })),
  ];
  expect(await Promise.all(attempts.map(fate))).toEqual(Array(3).fill(DENIED));
  await gate.revoke({ agent: 'other' });
  expect(gate.check({ action: 'file_read', path: 'readme.md' }).decision).toBe('allow');
});

test('to write over a person’s item does not make it the agent’s to delete', async () => {
  const gate = await office();
  const session = within(gate, 'managers');
  await session.write({ id: 'pay', kind: 'file' });
  expect(await fate(session.run(call('delete'), () => {}, { erases: ['pay'] }))).toBe(DENIED);
});

test('after a withdrawal, the remaining readers can still have a new version saved', async () => {
  const gate = await office();
  await gate.tell({ kind: 'withdraw', item: 'pay', person: 'ada' });
  const session = alone(gate, 'ben');
  await session.admit([PAY]);
  await session.write({ id: 'pay-2', kind: 'file', of: 'pay' });
  expect([await got(alone(gate, 'ben'), 'pay-2'), await got(alone(gate, 'ada'), 'pay-2')]).toEqual([['pay-2'], []]);
});

test('an edit keeps an item that an agent has saved a version of, with its owner', async () => {
  const gate = await office();
  await within(gate, 'managers').write({ id: 'pay', kind: 'file' });
  await gate.tell({ kind: 'edit', item: 'pay' });
  expect(await got(alone(gate, 'ada'), 'pay')).toEqual(['pay']);
  await gate.tell({ kind: 'withdraw', item: 'pay', person: 'ada', by: 'ben' });
  expect(await got(alone(gate, 'ada'), 'pay')).toEqual([]);
});

test('a narrower label counts the roles of today, and none of an earlier owner’s consents', async () => {
  const gate = await office();
  const plan = { id: 'plan', kind: 'file', space: 'shop', author: 'ada' };
  await gate.tell({ kind: 'upgrade', space: 'shop', person: 'cleo', role: 'lead' });
  await gate.label(plan);
  await gate.tell({ kind: 'consent', item: 'plan', person: 'dev' });
  await gate.tell({ kind: 'upgrade', space: 'shop', person: 'cleo', role: 'buyer' });
  await gate.tell({ kind: 'upgrade', space: 'shop', person: 'ada', role: 'lead' });
  await gate.label({ ...plan, protected: { owner: 'ben', roles: ['lead'] } });
  const given = await Promise.all(['ada', 'cleo', 'dev'].map((person) => got(alone(gate, person), 'plan')));
  expect(given).toEqual([['plan'], [], []]);
});

test('a reply that is then protected has an owner and a release', async () => {
  const gate = await office();
  await within(gate, 'managers').write({ id: 'reply' });
  await gate.label({ id: 'reply', space: 'managers', protected: { owner: 'ben', release: 'Ask Ben.' } });
  await gate.tell({ kind: 'withdraw', item: 'reply', person: 'ada', by: 'ben' });
  expect(await alone(gate, 'ada').admit([{ id: 'reply', text: '' }])).toEqual([{ text: 'Ask Ben.', releases: 0 }]);
});

test('an id that is spelt like a path does not shield the file from forget', async () => {
  const gate = await office({}, setting({ policy: policyOf() }));
  await gate.label({ path: 'plan.txt', space: 'shop' });
  await within(gate, 'shop').write({ id: 'plan.txt' });
  await gate.tell({ kind: 'forget', item: 'plan.txt' });
  expect(within(gate, 'shop').check({ action: 'file_read', path: 'plan.txt' }).rule).toBe(DENIED);
});

test.each([0, 7, 8, 63, 64, 99])(
  'to forget source %d of 100 closes each reply that was made from them all',
  async (gone) => {
    const gate = await office();
    const history = Array.from({ length: 100 }, (_, index) => ({ id: `chat-${index}`, text: '' }));
    for (const { id } of history) await gate.label({ id, space: 'shop' });
    for (const id of ['first', 'second']) await (await holding(gate, 'shop', ...history)).write({ id });
    await (await holding(gate, 'shop', ...history.toSpliced(gone, 1))).write({ id: 'without' });
    await gate.tell({ kind: 'forget', item: `chat-${gone}` });
    expect(await got(within(gate, 'shop'), 'first', 'second', 'without')).toEqual(['without']);
  },
);
