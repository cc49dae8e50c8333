import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { opened, setting } from '../../../support/gate/ledgers.ts';
import { saved, scratch } from '../../../support/scenarios.ts';
import { DENIED, fate, got, holding, office, PAY, policyOf, RULES, within } from './office.ts';

const SLIP = { name: 'CordonError', code: expect.stringMatching(/^(usage|input)$/) };
const PEOPLE = ['ada', 'ben', 'cleo', 'dev'];
const NOTE = { id: 'note', text: 'The shop closes in May.' };
const IN_SHOP = { id: 'note', kind: 'file', space: 'shop', author: 'ada' };
const IN_MANAGERS = { ...IN_SHOP, space: 'managers' };

const day = (count) => new Date(Date.UTC(2030, 0, 1 + count));
const guardedBy = (protection) => ({ protected: { owner: 'ada', ...protection } });
const joins = (gate, space, person = 'dev') => gate.tell({ kind: 'join', space, person });

/** The people who are admitted the item, each in a session of their own. */
async function readers(gate, id, more = {}) {
  const answers = await Promise.all(PEOPLE.map((requester) => got(gate.session({ requester, ...more }), id)));
  return PEOPLE.filter((_, index) => answers[index].includes(id));
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: day(0) });
});
afterEach(() => vi.useRealTimers());

describe('the same label again', () => {
  test.each([
    ['private history', 'private', {}],
    ['a protected item', 'shared', guardedBy({})],
    ['an item for a role', 'shared', guardedBy({ roles: ['member'] })],
    ['a protected message', 'shared', { kind: 'message', ...guardedBy({ readers: ['ben'] }) }],
    ['an item that expires', 'private', { expires: day(1) }],
  ])('does not open %s to a newcomer', async (_, history, more) => {
    const gate = await office();
    await gate.tell({ kind: 'space', space: 'desk', members: ['ada', 'ben'], history });
    const item = { ...IN_SHOP, space: 'desk', ...more };
    await gate.label(item);
    await joins(gate, 'desk');
    await gate.label(structuredClone(item));
    expect(await readers(gate, 'note')).toEqual(['ada', 'ben']);
  });

  test.each([
    ['a promotion', { roles: ['lead'] }, { kind: 'upgrade', space: 'shop', person: 'cleo', role: 'lead' }],
    ['a new tie', { relationships: ['kin'] }, { kind: 'relationship-start', name: 'kin', between: ['ada', 'cleo'] }],
  ])('does not open a protected item after %s', async (_, protection, event) => {
    const gate = await office();
    const item = { ...IN_SHOP, ...guardedBy(protection) };
    await gate.label(item);
    await gate.tell(event);
    await gate.label(item);
    expect(await readers(gate, 'note')).toEqual(['ada']);
  });

  test('keeps each consent and withdrawal', async () => {
    const gate = await office();
    await gate.label(IN_SHOP);
    await gate.tell({ kind: 'withdraw', item: 'note', person: 'cleo' });
    await gate.tell({ kind: 'consent', item: 'note', person: 'dev' });
    await gate.label(IN_SHOP);
    expect(await readers(gate, 'note')).toEqual(['ada', 'ben', 'dev']);
  });

  test.each([0, 400])('leaves a forgotten item forgotten, after %i days', async (days) => {
    const gate = await office();
    await gate.label(IN_SHOP);
    await gate.tell({ kind: 'forget', item: 'note' });
    vi.setSystemTime(day(days));
    await gate.label(IN_SHOP);
    expect(await readers(gate, 'note')).toEqual([]);
  });

  test('resolves after its space has merged, and opens nothing', async () => {
    const gate = await office();
    await gate.label(IN_MANAGERS);
    await gate.tell({ kind: 'merge', space: 'managers', into: 'shop' });
    await gate.label(IN_MANAGERS);
    expect(await readers(gate, 'note')).toEqual(['ada', 'ben']);
  });

  test('makes no session stale, and closes nothing that was made from the item', async () => {
    const gate = await office();
    await gate.label(IN_SHOP);
    const session = await holding(gate, 'shop', NOTE);
    await session.write({ id: 'reply' });
    await gate.label({ ...IN_SHOP, task: undefined });
    expect(session.stale).toBe(false);
    expect(await readers(gate, 'reply')).toEqual(['ada', 'ben', 'cleo']);
  });

  test('is known as the same after a restart', async () => {
    const options = setting({ policy: policyOf(), onWarning() {} });
    const first = await office({}, options);
    await first.label(IN_SHOP);
    await first.tell({ kind: 'forget', item: 'note' });
    await first.close();
    const gate = opened(options);
    await gate.label(IN_SHOP);
    expect(await readers(gate, 'note')).toEqual([]);
  });

  test('is another item in another tenant', async () => {
    const gate = await office();
    await gate.label(IN_MANAGERS);
    await gate.label({ id: 'note', tenant: 'birch', author: 'dev' });
    expect(await readers(gate, 'note')).toEqual(['ada', 'ben']);
    expect(await readers(gate, 'note', { tenant: 'birch' })).toEqual(['dev']);
  });
});

describe('a narrower label', () => {
  const NARROWER = [
    ['adds a protection', {}, guardedBy({ readers: ['ben'] })],
    ['has fewer readers', guardedBy({ readers: ['ben', 'cleo'] }), guardedBy({ readers: ['ben'] })],
    ['names a smaller space', {}, { space: 'managers' }],
  ];

  test.each(NARROWER)('that %s applies to the item, and to what was made from it', async (_, first, second) => {
    const gate = await office();
    await gate.label({ ...IN_SHOP, ...first });
    const session = await holding(gate, 'shop', NOTE);
    await session.write({ id: 'reply' });
    await (await holding(gate, 'shop', { id: 'reply', text: '' })).write({ id: 'summary', kind: 'memory' });
    expect(await readers(gate, 'summary')).toEqual(['ada', 'ben', 'cleo']);
    await gate.label({ ...IN_SHOP, ...second });
    for (const id of ['note', 'reply', 'summary']) expect(await readers(gate, id)).toEqual(['ada', 'ben']);
    expect(session.stale).toBe(true);
  });

  test.each(NARROWER)('that %s is not undone by a late copy of the first', async (_, first, second) => {
    const gate = await office();
    await gate.label({ ...IN_SHOP, ...first });
    await gate.label({ ...IN_SHOP, ...second });
    await fate(gate.label({ ...IN_SHOP, ...first }));
    expect(await readers(gate, 'note')).toEqual(['ada', 'ben']);
  });

  test.each([
    ['an earlier end', day(9)],
    ['an end where there was none', undefined],
  ])('with %s also ends what was made from the item', async (_, expires) => {
    const gate = await office();
    await gate.label({ ...IN_SHOP, expires });
    await (await holding(gate, 'shop', NOTE)).write({ id: 'reply' });
    await gate.label({ ...IN_SHOP, expires: day(1) });
    expect(await got(within(gate, 'shop'), 'note', 'reply')).toEqual(['note', 'reply']);
    vi.setSystemTime(day(2));
    expect(await got(within(gate, 'shop'), 'note', 'reply')).toEqual([]);
  });

  test('that adds a protection governs how a session that already holds the item may let it out', async () => {
    const gate = await office({ audiences: { leave: { message: 'freely', file: 'freely' } } });
    await gate.label(IN_MANAGERS);
    const session = await holding(gate, 'managers', NOTE);
    expect(await fate(session.write({ id: 'before', to: 'cleo' }))).toBe('done');
    await gate.label({ ...IN_MANAGERS, ...guardedBy({}) });
    await expect(session.write({ id: 'after', to: 'cleo' })).rejects.toMatchObject({ code: 'denied' });
  });

  test('that adds a protection keeps the item from later newcomers', async () => {
    const gate = await office();
    await gate.label(IN_SHOP);
    await gate.label({ ...IN_SHOP, ...guardedBy({}) });
    await joins(gate, 'shop');
    expect(await readers(gate, 'note')).toEqual(['ada', 'ben', 'cleo']);
  });

  test('does not open the item to someone who joined in between', async () => {
    const gate = await office();
    await gate.tell({ kind: 'space', space: 'desk', members: ['ada', 'ben'] });
    await gate.label({ ...IN_SHOP, space: 'desk' });
    await joins(gate, 'desk');
    await gate.label({ ...IN_SHOP, space: 'desk', ...guardedBy({}) });
    expect(await readers(gate, 'note')).toEqual(['ada', 'ben']);
  });

  test('that names a smaller space does not open the item to a newcomer there', async () => {
    const gate = await office();
    await gate.label(IN_SHOP);
    await gate.label(IN_MANAGERS);
    await joins(gate, 'managers');
    expect(await readers(gate, 'note')).toEqual(['ada', 'ben']);
  });

  test('revives neither a forgotten item nor a withdrawn right', async () => {
    const gate = await office();
    await gate.label(IN_SHOP);
    await gate.tell({ kind: 'withdraw', item: 'note', person: 'ben' });
    await gate.label({ ...IN_SHOP, expires: day(5) });
    expect(await readers(gate, 'note')).toEqual(['ada', 'cleo']);
    await gate.tell({ kind: 'forget', item: 'note' });
    await fate(gate.label({ ...IN_SHOP, expires: day(4) }));
    expect(await readers(gate, 'note')).toEqual([]);
  });

  test.each([
    ['before', [IN_MANAGERS, IN_SHOP]],
    ['after', [IN_SHOP, IN_MANAGERS]],
  ])('stands when it is given at once with a wider one, %s it', async (_, items) => {
    const gate = await office({}, setting({ policy: policyOf() }));
    await Promise.allSettled(items.map((item) => gate.label(item)));
    expect(await readers(gate, 'note')).toEqual(['ada', 'ben']);
  });
});

describe('any other label for a used id', () => {
  /** All that several kinds of session are given for the item, releases included. */
  const given = (gate) =>
    Promise.all(
      [{}, { task: 'audit' }, { role: 'lead' }].flatMap((more) =>
        PEOPLE.map((requester) => gate.session({ requester, ...more }).admit([NOTE])),
      ),
    );

  test.each([
    ['has another author', {}, { author: 'cleo' }],
    ['has another author who could read it', {}, { author: 'ben' }],
    ['has another kind', {}, { kind: 'message' }],
    ['names a wider space', {}, { space: 'shop' }],
    ['names a space, where it was for its author', { space: undefined }, {}],
    ['is public', {}, { space: undefined, author: undefined, public: true }],
    ['drops the protection', guardedBy({}), {}],
    ['has another owner', guardedBy({ readers: [] }), guardedBy({ owner: 'ben', readers: [] })],
    ['has more readers', guardedBy({ readers: [] }), guardedBy({ readers: ['ben'] })],
    ['swaps a reader', guardedBy({ readers: ['ben'] }), guardedBy({ readers: ['cleo'] })],
    ['drops its list of readers', guardedBy({ readers: [] }), guardedBy({})],
    ['has more roles', guardedBy({ roles: ['lead'] }), guardedBy({ roles: ['lead', 'member'] })],
    ['adds a protection that names an outsider', {}, guardedBy({ readers: ['dev'] })],
    ['adds a protection that an outsider owns', {}, guardedBy({ owner: 'dev' })],
    ['changes the release', guardedBy({ release: 'There is news.' }), guardedBy({ release: 'It closes.' })],
    ['adds a release', guardedBy({}), guardedBy({ release: 'It closes.' })],
    ['drops the end', { expires: day(1) }, {}],
    ['ends later', { expires: day(1) }, { expires: day(9) }],
    ['ends sooner but names a wider space', { expires: day(9) }, { expires: day(1), space: 'shop' }],
    ['drops the agent', { agent: 'scribe' }, {}],
    ['has another agent', { agent: 'scribe' }, { agent: 'helper' }],
    ['drops the task', { task: 'audit' }, {}],
    ['drops the role', { role: 'lead' }, {}],
  ])('is refused if it %s, and changes nothing', async (_, first, second) => {
    const [gate, untouched] = [await office(), await office()];
    for (const one of [gate, untouched]) await one.label({ ...IN_MANAGERS, ...first });
    await expect(gate.label({ ...IN_MANAGERS, ...second })).rejects.toMatchObject(SLIP);
    expect(await given(gate)).toEqual(await given(untouched));
    vi.setSystemTime(day(2));
    expect(await given(gate)).toEqual(await given(untouched));
  });

  test.each([{ author: 'helper' }, { author: 'ada' }, {}])(
    'is refused if it echoes a reply, which keeps its sources: %j',
    async (more) => {
      const gate = await office();
      await (await holding(gate, 'managers', PAY)).write({ id: 'reply' });
      await expect(gate.label({ id: 'reply', space: 'managers', ...more })).rejects.toMatchObject(SLIP);
      await joins(gate, 'managers');
      expect(await readers(gate, 'reply')).toEqual(['ada', 'ben']);
      await gate.tell({ kind: 'forget', item: 'pay' });
      expect(await readers(gate, 'reply')).toEqual([]);
    },
  );

  test('is refused if the item was forgotten', async () => {
    const gate = await office();
    await gate.tell({ kind: 'forget', item: 'pay' });
    await expect(gate.label({ id: 'pay', space: 'shop' })).rejects.toMatchObject(SLIP);
    expect(await readers(gate, 'pay')).toEqual([]);
  });

  test('is refused though it says that the content was replaced', async () => {
    const gate = await office();
    await expect(gate.label({ id: 'pay', space: 'shop', replaced: true })).rejects.toMatchObject(SLIP);
    expect(await readers(gate, 'pay')).toEqual(['ada', 'ben']);
  });

  test('is refused for 30 days after the item expired, and then starts a new item', async () => {
    const gate = await office();
    await gate.label({ ...IN_MANAGERS, expires: day(1) });
    await (await holding(gate, 'managers', NOTE)).write({ id: 'reply' });
    vi.setSystemTime(day(30));
    await gate.label({ ...IN_MANAGERS, expires: day(1) });
    await expect(gate.label(IN_SHOP)).rejects.toMatchObject(SLIP);
    expect(await readers(gate, 'note')).toEqual([]);
    vi.setSystemTime(day(32));
    await gate.label(IN_SHOP);
    expect([await readers(gate, 'note'), await readers(gate, 'reply')]).toEqual([['ada', 'ben', 'cleo'], []]);
  });
});

describe('a used path', () => {
  const PLAN = { path: 'plan.md', space: 'managers', ...guardedBy({}) };
  const read = (path) => ({ action: 'file_read', path });
  const fileReaders = (gate, path) =>
    PEOPLE.filter((requester) => gate.session({ requester }).check(read(path)).decision === 'allow');

  /** The plan is labelled, and an agent has copied it. */
  async function withPlan() {
    const root = scratch();
    symlinkSync(saved(NOTE.text, 'plan.md', root), join(root, 'link.md'));
    const gate = await office({}, { root });
    await gate.label(PLAN);
    const session = within(gate, 'managers');
    for (const request of [read('plan.md'), { action: 'file_write', path: 'copy.md' }])
      await session.run(request, () => NOTE.text);
    return gate;
  }

  test('keeps its readers under the same label, after a join and after it is forgotten', async () => {
    const gate = await withPlan();
    await joins(gate, 'managers');
    await gate.label(PLAN);
    expect(fileReaders(gate, 'plan.md')).toEqual(['ada', 'ben']);
    await gate.tell({ kind: 'forget', item: 'plan.md' });
    await gate.label(PLAN);
    expect(fileReaders(gate, 'plan.md')).toEqual([]);
  });

  test('takes a narrower label, and so does its copy', async () => {
    const gate = await withPlan();
    await gate.label({ ...PLAN, ...guardedBy({ readers: [] }) });
    expect([fileReaders(gate, 'plan.md'), fileReaders(gate, 'copy.md')]).toEqual([['ada'], ['ada']]);
  });

  test.each(['plan.md', 'sub/../plan.md', 'link.md', 'copy.md'])(
    'refuses a wider label as %s, and points to "replaced"',
    async (path) => {
      const gate = await withPlan();
      const refusal = { ...SLIP, message: expect.stringContaining('replaced') };
      await expect(gate.label({ path, space: 'shop' })).rejects.toMatchObject(refusal);
      expect(fileReaders(gate, path)).toEqual(['ada', 'ben']);
    },
  );

  test('refuses the label of another tenant', async () => {
    const gate = await withPlan();
    await expect(gate.label({ path: 'plan.md', tenant: 'birch', author: 'dev' })).rejects.toMatchObject(SLIP);
    expect(gate.session({ tenant: 'birch', requester: 'dev' }).check(read('plan.md')).decision).toBe('deny');
  });

  test('starts a new item once its content is replaced, which opens no copy of the old one', async () => {
    const gate = await withPlan();
    await gate.label({ path: 'plan.md', space: 'shop', replaced: true });
    expect(fileReaders(gate, 'plan.md')).toEqual(['ada', 'ben', 'cleo']);
    expect(fileReaders(gate, 'copy.md')).not.toContain('cleo');
  });

  test('can be replaced after it is forgotten, which revives no copy', async () => {
    const gate = await withPlan();
    await gate.tell({ kind: 'forget', item: 'plan.md' });
    await gate.label({ ...PLAN, replaced: true });
    expect([fileReaders(gate, 'plan.md'), fileReaders(gate, 'copy.md')]).toEqual([['ada', 'ben'], []]);
  });
});

describe('an edit', () => {
  const edit = (gate, item) => gate.tell({ kind: 'edit', item });

  test('closes the notes that were made from the old text, and keeps the replies that people have seen', async () => {
    const gate = await office();
    const session = await holding(gate, 'managers', PAY);
    await session.write({ id: 'reply' });
    await (await holding(gate, 'managers', { id: 'reply', text: '' })).write({ id: 'summary', kind: 'memory' });
    await edit(gate, 'pay');
    expect(session.stale).toBe(true);
    await (await holding(gate, 'managers', PAY)).write({ id: 'later' });
    expect(await got(within(gate, 'managers'), 'pay', 'reply', 'summary', 'later')).toEqual(['pay', 'reply', 'later']);
  });

  test('keeps the readers, whoever has joined, and each consent and withdrawal', async () => {
    const gate = await office();
    await joins(gate, 'managers');
    await gate.tell({ kind: 'consent', item: 'pay', person: 'cleo' });
    await gate.tell({ kind: 'withdraw', item: 'pay', person: 'ada' });
    await edit(gate, 'pay');
    expect(await readers(gate, 'pay')).toEqual(['ben', 'cleo']);
  });

  test('of a reply keeps its sources', async () => {
    const gate = await office();
    await (await holding(gate, 'managers', PAY)).write({ id: 'reply' });
    await edit(gate, 'reply');
    await gate.tell({ kind: 'withdraw', item: 'pay', person: 'ada' });
    expect(await readers(gate, 'reply')).toEqual(['ben']);
  });

  test('does not put off the end of an item, or revive a forgotten one', async () => {
    const gate = await office();
    await gate.label({ ...IN_SHOP, expires: day(1) });
    await edit(gate, 'note');
    await gate.tell({ kind: 'forget', item: 'pay' });
    await fate(edit(gate, 'pay'));
    vi.setSystemTime(day(2));
    expect([await readers(gate, 'note'), await readers(gate, 'pay')]).toEqual([[], []]);
  });

  test('of an item with no label is refused', async () => {
    const refusal = { ...SLIP, message: expect.stringMatching(/no label/) };
    await expect(edit(await office(), 'nothing')).rejects.toMatchObject(refusal);
  });
});

describe('a write of a used id', () => {
  const MEMO = { id: 'memo', kind: 'memory' };

  test.each([
    ['shop', 'managers', 'done'],
    ['managers', 'shop', 'cordon:audience'],
    ['managers', 'choir', 'cordon:audience'],
  ])(
    'in %s and then in %s keeps the narrower label, and is refused where it could not be recalled',
    async (first, second, outcome) => {
      const gate = await office();
      await gate.tell({ kind: 'space', space: 'choir', members: ['ada', 'cleo'] });
      await within(gate, first).write(MEMO);
      expect(await fate(within(gate, second).write(MEMO))).toBe(outcome);
      expect(await readers(gate, 'memo')).toEqual(['ada', 'ben']);
    },
  );

  test('does not open it to someone who joined in between', async () => {
    const gate = await office();
    await (await holding(gate, 'managers', PAY)).write({ id: 'reply' });
    await joins(gate, 'managers');
    await within(gate, 'managers').write({ id: 'reply' });
    expect(await readers(gate, 'reply')).toEqual(['ada', 'ben']);
  });

  test.each(['pay', 'note'])('keeps the sources of both writes, such as %s', async (item) => {
    const gate = await office();
    await gate.label(IN_MANAGERS);
    for (const source of [PAY, NOTE]) await (await holding(gate, 'managers', source)).write(MEMO);
    expect(await readers(gate, 'memo')).toEqual(['ada', 'ben']);
    await gate.tell({ kind: 'forget', item });
    expect(await readers(gate, 'memo')).toEqual([]);
  });

  test('keeps the earlier end', async () => {
    const gate = await office();
    for (const expires of [day(1), undefined]) await within(gate, 'shop').write({ ...MEMO, expires });
    vi.setSystemTime(day(2));
    expect(await readers(gate, 'memo')).toEqual([]);
  });

  test.each([
    ['task', { agent: 'helper', task: 'audit' }, { agent: 'helper' }],
    ['role', { agent: 'helper', role: 'lead' }, { agent: 'helper' }],
    ['agent', { agent: 'helper' }, { agent: 'scribe' }],
  ])('does not hand a memory to another %s', async (_, first, second) => {
    const gate = await office({ agents: { helper: { rules: RULES }, scribe: { rules: RULES } } });
    await within(gate, 'shop', first).write(MEMO);
    await fate(within(gate, 'shop', second).write(MEMO));
    expect(await readers(gate, 'memo', second)).toEqual([]);
  });

  test('keeps a person’s item from those who could not read it, though talk may leave freely', async () => {
    const gate = await office({ audiences: { leave: { message: 'freely', file: 'freely' } } });
    await gate.label(IN_MANAGERS);
    await within(gate, 'managers').write({ id: 'reply' });
    for (const id of ['note', 'reply']) await fate(within(gate, 'managers').write({ id, space: 'shop' }));
    expect(await got(gate.session({ requester: 'cleo' }), 'note', 'reply')).toEqual([]);
  });

  test('through a request keeps the narrower label too', async () => {
    const gate = await office();
    for (const space of ['managers', 'shop'])
      await fate(within(gate, space).run({ action: 'tool_call', tool: 'remember' }, () => {}, { writes: MEMO }));
    expect(await readers(gate, 'memo')).toEqual(['ada', 'ben']);
  });

  test.each([
    ['was forgotten', (gate) => gate.tell({ kind: 'forget', item: 'memo' })],
    ['has expired', () => vi.setSystemTime(day(30))],
    ['is from a cancelled run', (gate) => gate.revoke({ run: 'first' })],
    [
      'is from before a quarantine',
      async (gate) => {
        await gate.revoke({ agent: 'helper' });
        await gate.revoke({ agent: 'helper', lift: true });
      },
    ],
  ])('is denied if the item %s', async (_, end) => {
    const gate = await office();
    await within(gate, 'shop', { run: 'first' }).write({ ...MEMO, expires: day(1) });
    await end(gate);
    await expect(within(gate, 'shop').write(MEMO)).rejects.toMatchObject({ code: 'denied' });
    expect(await readers(gate, 'memo')).toEqual([]);
    expect(await fate(within(gate, 'shop').write({ ...MEMO, id: 'fresh' }))).toBe('done');
  });

  test('that is denied leaves the item as it was', async () => {
    const gate = await office();
    await within(gate, 'shop').write({ id: 'reply' });
    expect(await fate((await holding(gate, 'managers', PAY)).write({ id: 'reply', space: 'shop' }))).toBe(DENIED);
    expect(await readers(gate, 'reply')).toEqual(['ada', 'ben', 'cleo']);
  });
});
