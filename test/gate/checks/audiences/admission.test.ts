import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { call } from '../../../support/gate/ledgers.ts';
import { DENIED, fate, got, holding, office, PAY, policyOf, RULES, within } from './office.ts';

describe('admission', () => {
  test('an item enters only where the whole audience may read it, and never without a label', async () => {
    const gate = await office();
    expect(await within(gate, 'managers').admit([PAY, { id: 'stray', text: '' }])).toEqual([PAY]);
    expect(await within(gate, 'shop').admit([PAY])).toEqual([]);
    await expect(within(gate, 'unknown').admit([PAY])).rejects.toThrow(/no open space/);
  });

  test('a removed member who asks gets nothing of the space', async () => {
    const gate = await office();
    await gate.label({ id: 'rota', space: 'shop', author: 'ada' });
    await gate.tell({ kind: 'remove', space: 'shop', person: 'cleo' });
    expect(await got(within(gate, 'shop', { requester: 'cleo' }), 'rota')).toEqual([]);
    expect(await got(within(gate, 'shop'), 'rota')).toEqual(['rota']);
  });

  test('a release comes back with no id or field of its item', async () => {
    const gate = await office();
    await gate.label({ id: 'scan', space: 'managers', protected: { owner: 'ben', release: 'Ben is away.' } });
    const given = await within(gate, 'shop').admit([PAY, { id: 'scan', text: 'A scan.', title: 'Oncology' }]);
    expect(given).toEqual([{ text: 'Ben is away.', releases: 1 }]);
  });

  test('a newcomer to a shared history gets the ordinary items, and nothing protected or made from that', async () => {
    const gate = await office();
    await gate.label({ id: 'hello', space: 'managers', author: 'ada' });
    await within(gate, 'managers').write({ id: 'reply', text: 'Hello.' });
    await (await holding(gate, 'managers', PAY)).write({ id: 'about pay' });
    await gate.tell({ kind: 'join', space: 'managers', person: 'dev' });
    expect(await got(within(gate, 'managers'), 'hello', 'pay', 'reply', 'about pay')).toEqual(['hello', 'reply']);
  });

  test('a summary carries the labels of its sources into another session', async () => {
    const gate = await office();
    await gate.label({ id: 'plan', space: 'shop', protected: { owner: 'ben' } });
    await (await holding(gate, 'shop', { id: 'plan', text: 'Close.' })).write({ id: 'summary', kind: 'file' });
    const later = within(gate, 'shop');
    expect(await got(later, 'summary')).toEqual(['summary']);
    await later.write({ id: 'digest' });
    await gate.tell({ kind: 'withdraw', item: 'plan', person: 'cleo', by: 'ben' });
    expect(await got(within(gate, 'shop'), 'summary', 'digest')).toEqual([]);
    expect(await got(within(gate, 'managers'), 'summary', 'digest')).toEqual(['summary', 'digest']);
  });

  test.each([{ id: 'pay-2', of: 'pay' }, { id: 'pay' }])(
    'a new version keeps its item’s label: %j',
    async (version) => {
      const gate = await office({ audiences: { leave: { message: 'freely' } } });
      await within(gate, 'shop').write({ ...version, kind: 'file' });
      expect(await got(within(gate, 'shop'), version.id)).toEqual([]);
      expect(await got(within(gate, 'managers'), version.id)).toEqual([version.id]);
    },
  );

  test('two tenants with the same names each see only their own', async () => {
    const gate = await office();
    for (const tenant of ['acme', 'birch']) {
      await gate.tell({ kind: 'space', tenant, space: 'shop', members: ['ada', 'ben'] });
      await gate.label({ tenant, id: 'rota', space: 'shop' });
      await within(gate, 'shop', { tenant }).write({ id: `${tenant}-note`, kind: 'memory' });
    }
    await gate.tell({ kind: 'forget', tenant: 'acme', item: 'rota' });
    const ids = ['pay', 'rota', 'acme-note', 'birch-note'];
    expect(await got(within(gate, 'shop', { tenant: 'acme' }), ...ids)).toEqual(['acme-note']);
    expect(await got(within(gate, 'shop', { tenant: 'birch' }), ...ids)).toEqual(['rota', 'birch-note']);
  });

  test('two sessions at once each carry only what they took in', async () => {
    const gate = await office({ audiences: { leave: { message: 'freely' } } });
    const [one, other] = [within(gate, 'managers'), within(gate, 'managers')];
    await Promise.all([one.admit([PAY]), other.admit([])]);
    const sent = [one, other].map((session, index) => fate(session.write({ id: `dm${index}`, to: 'cleo' })));
    expect(await Promise.all(sent)).toEqual([DENIED, 'done']);
  });
});

describe('consent and staleness', () => {
  test("only the owner's consent opens an item", async () => {
    const gate = await office();
    expect(await fate(gate.tell({ kind: 'consent', item: 'pay', person: 'cleo', by: 'ada' }))).toBe(DENIED);
    expect(await got(within(gate, 'shop'), 'pay')).toEqual([]);
    await gate.tell({ kind: 'consent', item: 'pay', person: 'cleo', by: 'ben' });
    expect(await got(within(gate, 'shop'), 'pay')).toEqual(['pay']);
  });

  test('a withdrawal makes a session that holds the item stale, and it is denied everything', async () => {
    const gate = await office();
    const [session, empty] = [await holding(gate, 'managers', PAY), within(gate, 'managers')];
    await gate.tell({ kind: 'withdraw', item: 'pay', person: 'ada', by: 'ben' });
    expect([session.stale, empty.stale]).toEqual([true, false]);
    const tries = [session.admit([]), session.write({ id: 'reply' }), session.run(call('clock'), () => {}, { to: [] })];
    expect(await Promise.all(tries.map(fate))).toEqual(Array(3).fill('cordon:stale'));
    expect(within(gate, 'managers', { continues: session }).stale).toBe(true);
  });

  test.each([{ run: 'earlier' }, { agent: 'helper' }])(
    'revoking %j makes a session that holds its work stale',
    async (what) => {
      const gate = await office();
      await within(gate, 'shop', { run: 'earlier' }).write({ id: 'note', kind: 'memory' });
      const session = await holding(gate, 'shop', { id: 'note', text: '' });
      expect(session.stale).toBe(false);
      await gate.revoke(what);
      expect(session.stale).toBe(true);
    },
  );

  test('a newcomer makes even an empty session stale, and a leaver does not', async () => {
    const gate = await office();
    const session = within(gate, 'shop');
    await gate.tell({ kind: 'remove', space: 'shop', person: 'cleo' });
    expect(session.stale).toBe(false);
    await gate.tell({ kind: 'join', space: 'shop', person: 'dev' });
    expect(session.stale).toBe(true);
  });

  test('after an item is let in, a change for its people makes a session stale whatever else it holds', async () => {
    const gate = await office({ audiences: { let_in: 'pay' } });
    await gate.label({ id: 'rota', space: 'shop' });
    const session = await holding(gate, 'shop', PAY);
    expect(session.stale).toBe(false);
    await gate.tell({ kind: 'withdraw', item: 'rota', person: 'cleo' });
    expect(session.stale).toBe(true);
  });

  test('a role that a merge took away does not outlast the next recheck', async () => {
    const gate = await office();
    const tie = { name: 'doctor', between: ['ada', 'dev'] };
    await gate.tell({ kind: 'space', space: 'clinic', members: [{ person: 'ada', role: 'nurse' }] });
    await gate.tell({ kind: 'relationship-start', ...tie });
    await gate.label({
      id: 'chart',
      kind: 'file',
      space: 'clinic',
      protected: { owner: 'dev', roles: ['nurse'], relationships: ['doctor'] },
    });
    await gate.tell({ kind: 'merge', space: 'clinic', into: 'shop' });
    expect(await got(gate.session({ requester: 'ada' }), 'chart')).toEqual(['chart']);
    await gate.tell({ kind: 'relationship-end', ...tie });
    expect(await got(gate.session({ requester: 'ada' }), 'chart')).toEqual([]);
  });
});

describe('memory', () => {
  test('a note from a private chat is left out in a group, and for another person', async () => {
    const gate = await office();
    for (const person of ['ada', 'ben']) await gate.tell({ kind: 'space', space: `with-${person}`, members: [person] });
    await within(gate, 'with-ada').write({ id: 'note', kind: 'memory' });
    expect(await got(within(gate, 'with-ada'), 'note')).toEqual(['note']);
    expect(await got(within(gate, 'shop'), 'note')).toEqual([]);
    expect(await got(within(gate, 'with-ben', { requester: 'ben' }), 'note')).toEqual([]);
  });

  test('a note is only for its agent, task and role', async () => {
    const gate = await office(policyOf({ agents: { helper: { rules: RULES }, other: { rules: RULES } } }));
    const own = { agent: 'helper', task: 'rota', role: 'clerk' };
    await within(gate, 'shop', own).write({ id: 'note', kind: 'memory' });
    expect(await got(within(gate, 'managers', own), 'note')).toEqual(['note']);
    for (const change of [{ agent: 'other' }, { task: 'pay' }, { task: undefined }, { role: 'chief' }])
      expect(await got(within(gate, 'shop', { ...own, ...change }), 'note')).toEqual([]);
  });

  test('a note ends at its expiry or after memory_lasts, whichever is sooner', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const gate = await office({ audiences: { memory_lasts: '10m' } });
    const after = (minutes) => new Date(Date.now() + minutes * 60_000);
    await within(gate, 'shop').write({ id: 'short', kind: 'memory', expires: after(1) });
    await within(gate, 'shop').write({ id: 'long', kind: 'memory', expires: after(60) });
    const session = await holding(gate, 'shop', { id: 'short', text: '' });
    expect(session.stale).toBe(false);
    vi.setSystemTime(after(2));
    expect(session.stale).toBe(true);
    expect(await got(within(gate, 'shop'), 'short', 'long')).toEqual(['long']);
    vi.setSystemTime(after(9));
    expect(await got(within(gate, 'shop'), 'long')).toEqual([]);
  });

  test('to forget an item deletes all that was made from it', async () => {
    const gate = await office();
    await (await holding(gate, 'managers', PAY)).write({ id: 'note', kind: 'memory' });
    await gate.tell({ kind: 'forget', item: 'pay' });
    expect(await got(within(gate, 'managers'), 'pay', 'note')).toEqual([]);
  });

  test("a session may delete an agent's note for its own audience, and not one for more people or a person's", async () => {
    const gate = await office();
    await gate.label({ id: 'given', kind: 'memory', space: 'managers', author: 'ada' });
    for (const space of ['managers', 'shop']) await within(gate, space).write({ id: space, kind: 'memory' });
    const erase = (id) => fate(within(gate, 'managers').run(call('forget'), () => {}, { erases: [id] }));
    expect([await erase('managers'), await erase('shop'), await erase('given')]).toEqual(['done', DENIED, DENIED]);
    expect(await got(within(gate, 'managers'), 'managers', 'shop', 'given')).toEqual(['shop', 'given']);
  });
});
