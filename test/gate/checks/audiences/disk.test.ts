import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saved, scratch } from '../../../support/scenarios.ts';
import { DENIED, fate, holding, office, PAY, within } from './office.ts';

const read = (path) => ({ action: 'file_read', path });
const write = (path) => ({ action: 'file_write', path });
const shell = (command) => ({ action: 'shell_execute', command });
const run = (session, request, flow = undefined) => fate(session.run(request, () => PAY.text, flow));
const STAYS = { to: [] };

async function withFiles(settings = {}) {
  const root = scratch();
  const gate = await office(settings, { root });
  symlinkSync(saved(PAY.text, 'pay.md', root), join(root, 'link.md'));
  await gate.label({ path: 'pay.md', space: 'managers', protected: { owner: 'ben' } });
  await gate.label({ path: 'rota.md', space: 'shop' });
  return gate;
}

test.each([read('pay.md'), read('link.md'), read('sub/../pay.md'), shell('sort < pay.md'), shell('cat ./link.md')])(
  'a labelled file is read only where all may read it: %j',
  async (request) => {
    const gate = await withFiles();
    expect(await run(within(gate, 'shop'), request, STAYS)).toBe(DENIED);
    expect(await run(within(gate, 'managers'), request, STAYS)).toBe('done');
  },
);

test('a file with no label is left to the rules', async () => {
  expect(await run(within(await withFiles(), 'shop'), read('readme.md'))).toBe('done');
});

test.each([
  [[read('pay.md'), write('copy.md')]],
  [[shell('sort < pay.md > copy.md')]],
  [[shell('sort > copy.md < pay.md')]],
  [[shell('cat pay.md >> copy.md')]],
])('a written file carries what was read: %j', async (requests) => {
  const gate = await withFiles();
  const session = within(gate, 'managers');
  for (const request of requests) expect(await run(session, request, STAYS)).toBe('done');
  expect(await run(within(gate, 'shop'), read('copy.md'))).toBe(DENIED);
  expect(await run(within(gate, 'managers'), read('copy.md'))).toBe('done');
  await gate.tell({ kind: 'withdraw', item: 'pay.md', person: 'ada', by: 'ben' });
  expect(await run(within(gate, 'managers'), read('copy.md'))).toBe(DENIED);
});

test('a file that more people read cannot be written', async () => {
  const gate = await withFiles();
  expect(await run(await holding(gate, 'managers', PAY), write('rota.md'))).toBe(DENIED);
  expect(await run(within(gate, 'shop'), write('rota.md'))).toBe('done');
});

test.each(['never', 'screened'])('a command cannot send a file that it reads itself, under %s', async (way) => {
  const gate = await withFiles({ audiences: { leave: { message: 'freely', protected: way } } });
  expect(await run(within(gate, 'managers'), shell('sort < rota.md'), { to: ['cleo'] })).toBe('done');
  expect(await run(within(gate, 'managers'), shell('sort < pay.md'))).toBe(DENIED);
  expect(await run(within(gate, 'managers'), shell('sort > rota.md < pay.md'), STAYS)).toBe(DENIED);
});

test('a session with no space still labels a file with what it holds', async () => {
  const gate = await withFiles();
  const session = gate.session({ requester: 'ben' });
  for (const request of [read('pay.md'), write('copy.md')]) expect(await run(session, request)).toBe('done');
  expect(await run(gate.session({ requester: 'cleo' }), read('copy.md'))).toBe(DENIED);
});

test('to append to a forgotten file does not open it, and to replace it does', async () => {
  const gate = await withFiles();
  await gate.tell({ kind: 'forget', item: 'pay.md' });
  await run(within(gate, 'shop'), shell('date >> pay.md'), STAYS);
  expect(await run(within(gate, 'shop'), read('pay.md'))).toBe(DENIED);
  await gate.label({ path: 'pay.md', space: 'shop', replaced: true });
  expect(await run(within(gate, 'shop'), read('pay.md'))).toBe('done');
});

test("another tenant's file is neither read nor written", async () => {
  const session = (await withFiles()).session({ tenant: 'birch', requester: 'ben' });
  expect([await run(session, read('pay.md')), await run(session, write('pay.md'))]).toEqual([DENIED, DENIED]);
});

test('a session that reads a file while a secret is written to it can pass nothing on', async () => {
  const gate = await withFiles();
  const [reader, writer] = [gate.session({ requester: 'cleo' }), await holding(gate, 'managers', PAY)];
  expect(await run(reader, read('open.md'))).toBe('done');
  await reader.run(read('open.md'), () => run(writer, write('open.md')));
  expect([await run(reader, shell('date')), await fate(reader.write({ id: 'reply' }))]).toEqual(
    Array(2).fill('cordon:stale'),
  );
});
