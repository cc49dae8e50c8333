import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { call, opened, recordsIn, setting } from '../../../support/gate/ledgers.ts';
import { fate, got, holding, office, PAY, policyOf, within } from './office.ts';

const onDisk = (more = {}) => setting({ policy: policyOf(), onWarning() {}, ...more });

test('neither a denial nor the ledger holds protected text or the name of an item', async () => {
  const options = onDisk();
  const gate = await office({}, options);
  const scan = { id: 'oncology-scan', text: 'Ben has a melanoma.' };
  await gate.label({ id: scan.id, space: 'managers', protected: { owner: 'ben' } });
  await gate.label({ path: 'oncology.md', space: 'managers' });
  const session = await holding(gate, 'managers', scan);
  await session.write({ id: 'oncology-note', kind: 'memory', text: scan.text });
  const denials = [
    await session.write({ id: 'oncology-dm', to: 'cleo', text: scan.text }).catch(String),
    await session.run(call('search', { query: scan.text }), () => {}).catch(String),
    within(gate, 'shop').check({ action: 'file_read', path: 'oncology.md' }).reason,
    await gate.tell({ kind: 'consent', item: scan.id, person: 'cleo', by: 'ada' }).catch(String),
  ];
  await gate.tell({ kind: 'withdraw', item: scan.id, person: 'ada', by: 'ben' });
  await gate.close();
  expect(denials).toEqual(Array(4).fill(expect.stringMatching(/may read|owner/)));
  expect(recordsIn(options.ledger, 'decision')).toHaveLength(3);
  expect([...denials, readFileSync(options.ledger, 'utf8')].join('\n')).not.toMatch(/oncology|melanoma/);
});

test('observe mode stops nothing, and records what it would have stopped', async () => {
  const options = onDisk({ mode: 'observe' });
  const gate = await office({}, options);
  expect(await within(gate, 'shop').admit([PAY])).toEqual([PAY]);
  expect(await fate(within(gate, 'managers').write({ id: 'dm', to: 'cleo' }))).toBe('done');
  expect(recordsIn(options.ledger, 'admit')).toMatchObject([{ withheld: 1, observed: true }]);
  expect(recordsIn(options.ledger, 'decision')).toMatchObject([{ decision: 'deny', observed: true }]);
});

test('labels and events survive a restart', async () => {
  const options = onDisk();
  const first = await office({}, options);
  await (await holding(first, 'managers', PAY)).write({ id: 'note', kind: 'memory' });
  await first.tell({ kind: 'consent', item: 'pay', person: 'cleo', by: 'ben' });
  await first.close();
  const gate = opened(options);
  expect(await got(within(gate, 'managers'), 'pay', 'note')).toEqual(['pay', 'note']);
  expect(await got(within(gate, 'shop'), 'pay', 'note')).toEqual(['pay']);
});

test('two gates on one state folder see each other’s labels and events', async () => {
  const options = onDisk();
  const [first, second] = [await office({}, options), opened(options)];
  const session = within(second, 'managers');
  expect(await got(session, 'pay')).toEqual(['pay']);
  await first.tell({ kind: 'withdraw', item: 'pay', person: 'ada', by: 'ben' });
  expect(session.stale).toBe(true);
});

test('a conversation of 2,000 turns can be carried on, rebuilt and closed', async () => {
  const gate = await office();
  let session = await holding(gate, 'managers', PAY);
  const history = [];
  for (let turn = 0; turn < 2000; turn++) {
    const [asked, reply] = ['ask', 'reply'].map((kind) => ({ id: `${kind}${turn}`, text: `${kind} ${turn}` }));
    await gate.label({ id: asked.id, space: 'managers', author: 'ada' });
    session = within(gate, 'managers', { continues: session });
    await session.admit([asked]);
    await session.write(reply);
    history.push(asked, reply);
  }
  expect(await within(gate, 'managers').admit(history)).toHaveLength(4000);
  await gate.tell({ kind: 'forget', item: 'pay' });
  expect(session.stale).toBe(true);
  expect(await within(gate, 'managers').admit(history)).toHaveLength(2000);
});

describe('bad input', () => {
  test.each([
    [{ kind: 'jion', space: 'shop', person: 'dev' }, /Unknown event "jion".*"join"/],
    [undefined, /Unknown event/],
    [{ kind: 'join', space: 'shop' }, /person/],
    [{ kind: 'join', space: 'shop', person: 'dev', tennant: 'acme' }, /unknown key "tennant"/],
    [{ kind: 'remove', space: 'attic', person: 'ada' }, /no open space "attic"/],
    [{ kind: 'merge', space: 'shop', into: 'shop' }, /into itself/],
    [{ kind: 'split', space: 'shop', into: 'managers', people: ['cleo'] }, /is or was a space "managers"/],
    [{ kind: 'consent', item: 'nothing', person: 'cleo' }, /no label/],
  ])('the event %j is refused', async (event, message) => {
    await expect((await office()).tell(event)).rejects.toThrow(message);
  });

  test('the name of a merged space cannot be used again', async () => {
    const gate = await office();
    await gate.tell({ kind: 'merge', space: 'managers', into: 'shop' });
    await expect(gate.tell({ kind: 'space', space: 'managers', members: [] })).rejects.toThrow(/is or was/);
  });

  test.each([
    [{ id: 'a', protect: { owner: 'ben' } }, /unknown key "protect".*"protected"/],
    [{ id: 'a', protected: { readers: ['ben'] } }, /owner/],
    [{ id: 'a', path: 'a.md' }, /either "id" or "path"/],
    [{ id: 'a', space: 'attic' }, /no open space "attic"/],
    [{ id: 'a', expires: 'tomorrow' }, /expires/],
  ])('the item %j is refused', async (item, message) => {
    await expect((await office()).label(item)).rejects.toThrow(message);
  });

  test.each([
    [{ id: 'a', too: 'cleo' }, /unknown key "too"/],
    [{ text: 'Hello.' }, /id: is missing/],
    [{ id: 'a', kind: 'note' }, /kind: "note" is not allowed/],
    [{ id: 'a', expires: new Date(Number.NaN) }, /expires: must be a valid date/],
    [{ id: 'a', space: 'attic' }, /not one that this session can reach/],
  ])('the output %j is refused', async (output, message) => {
    await expect(within(await office(), 'shop').write(output)).rejects.toThrow(message);
  });

  test.each([[PAY], [['pay']], [[{ id: 'pay' }]]])('admit refuses %j', async (items) => {
    await expect(within(await office(), 'shop').admit(items)).rejects.toThrow(/a list of items/);
  });
});
