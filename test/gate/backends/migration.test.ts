import { appendFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mustCoverLedger } from '../../../src/gate/backends/file/ledger-v1.ts';
import { readJournal } from '../../../src/gate/backends/file/migrate.ts';
import { Log } from '../../../src/ledger/log.ts';
import { verifyLog } from '../../../src/ledger/verify-log.ts';
import { editLines } from '../../support/gate/ledgers.ts';
import { saved } from '../../support/scenarios.ts';
import { ENTRY, evidence, place, set } from './harness.ts';
import { expectMigrated, JOURNAL, released } from './released.ts';

test('a released folder is migrated when it is opened, and its ledger goes on', async () => {
  const setting = released();
  expectMigrated(setting);
  rmSync(setting.file('state.v1.jsonl'));
  const backend = setting.open();
  await backend.ledger.append(ENTRY);
  await backend.close();
  expect(await verifyLog(setting.ledger)).toMatchObject({ flaw: undefined, head: { count: 10 } });
});

test('a journal is read without its deleted rows, expired rows and torn last line, and shares equal readers', () => {
  const label = { readers: [['é'.repeat(700_000), 'named']] };
  const lines = [
    { state: 1 },
    ['kept', 'deleted', 'expired'].map((key) => ['rows', key, 1, 8e12]),
    [['rows', 'deleted', null]],
    [['rows', 'expired', 2, 1]],
    ['a', 'b'].map((id) => ['labels', id, label]),
  ];
  const tables = readJournal(saved(`${lines.map((line) => JSON.stringify(line)).join('\n')}\n[["rows","torn",1]]`));
  expect([...tables.get('rows')]).toEqual([['kept', { value: 1, until: 8e12 }]]);
  const [a, b] = [...tables.get('labels').values()].map(({ value }) => value);
  expect(a).toEqual(label);
  expect(a.readers).toBe(b.readers);
});

test.each(['{"sta', '{"state":1}\n[["cou'])('a journal that was torn in its first write, %j, is empty', (text) => {
  const { open, folder, file } = place();
  mkdirSync(folder);
  writeFileSync(file('state.jsonl'), text);
  expect(open().state.read().revision).toBe(0);
});

test.each([
  ['has a damaged line', (file) => appendFileSync(file, 'junk\n'), /line 7 .* damaged/],
  ['has JSON of another shape', (file) => appendFileSync(file, '["abc"]\n'), /line 7 .* damaged/],
  ['is of a later version', (file) => writeFileSync(file, '{"state":3}\n'), /version 1 or 2/],
  ['is deleted', (file) => rmSync(file), /missing or empty.*"space"/],
  ['is emptied', (file) => writeFileSync(file, ''), /missing or empty/],
  ['is cut', (file) => editLines(file, (lines) => lines.slice(0, -1)), /cut, or is an older copy.*record 6/],
])('a released journal that %s is refused, and is not migrated', (_, damage, message) => {
  const { open, file } = released();
  damage(file('state.jsonl'));
  expect(open).toThrow(evidence(message));
  expect(existsSync(file('state.mdb'))).toBe(false);
});

test('a cut journal that was migrated without its ledger is refused once the ledger is given', async () => {
  const { open, file } = released();
  editLines(file('state.jsonl'), (lines) => lines.slice(0, -1));
  await open({ ledger: undefined }).close();
  expect(open).toThrow(evidence(/older copy.*record 6/));
});

test('a journal that is put back is refused, with or without the store beside it', async () => {
  const { open, file } = released();
  const backend = open();
  await set(backend, 'removed', true);
  await backend.ledger.append(ENTRY);
  await backend.close();
  writeFileSync(file('state.jsonl'), JOURNAL);
  expect(open).toThrow(evidence(/journal of version 1/));
  rmSync(file('state.mdb'));
  expect(open).toThrow(evidence(/older copy, of version 1/));
});

const event = (kind, more) => ({ type: 'event', kind, space: 's', ...more });
const space = (id) => ['spaces', `[null,"${id}"]`, {}];
const changes = (...list) => ['changes', '[null,"bo"]', list];
const LEFT = { kind: 'leave', spaces: ['s'] };
const REMOVAL = event('remove', { person: 'bo' });

test.each([
  // The records, the rows that they leave, and those of an older state.
  ['a second removal', [REMOVAL, REMOVAL], [changes(LEFT, LEFT)], [changes(LEFT, { ...LEFT, spaces: ['t'] })]],
  ['a shorter list', [['al', 'bo'], ['al']].map((members) => event('space', { members })), [changes(LEFT)], []],
  ['a split', [event('split', { into: 't', people: ['bo'] })], [space('t'), changes(LEFT)], [space('t')]],
  ['a merge', [event('merge', { into: 't' })], [['merged', '[null,"s"]', true]], []],
  ['a demotion', [event('downgrade', { person: 'bo' })], [changes({ ...LEFT, kind: 'downgrade' })], [changes(LEFT)]],
  ['withdrawn consent', [event('withdraw', { person: 'bo' })], [changes({ kind: 'withdraw' })], []],
  ['an ended relationship', [event('relationship-end', { between: ['bo'] })], [changes({ kind: 'unrelated' })], []],
  ['a forgotten item', [event('forget', { item: 'i' })], [], [['labels', 'i', {}]]],
  ['a quarantine', [{ type: 'revocation', agent: 'a' }], [['agents', 'a', { epoch: 1 }]], []],
  ['a revoked grant', [{ type: 'revocation', grant: 'g' }], [], [['grants', 'g', {}]]],
])('released state that lacks %s is refused', async (_, records, newer, older) => {
  const { ledger } = place();
  const log = new Log(ledger, {});
  for (const record of records) await log.append(record);
  await log.close();
  const check = (rows) => () =>
    mustCoverLedger(readJournal(saved(`{"state":1}\n${JSON.stringify([space('s'), ...rows])}\n`)), ledger);
  expect(check(newer)).not.toThrow();
  expect(check(older)).toThrow('older copy');
});
