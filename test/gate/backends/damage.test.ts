import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, readFileSync, renameSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { segmentName } from '../../../src/ledger/segments.ts';
import { jsonLines } from '../../support/cli.ts';
import { COUNTS, ENTRY, evidence, get, place, set, start } from './harness.ts';

const ROWS = 40;
const garbage = (length) => createHash('shake256', { outputLength: length }).digest();
const overwrite = (file, from) =>
  writeFileSync(file, Buffer.concat([readFileSync(file).subarray(0, from), garbage(readFileSync(file).length - from)]));

/** A store whose ledger has recorded its last change, and a copy of the folder from before that change. */
async function used(more = {}) {
  const setting = place(more);
  const backend = setting.open();
  await backend.state.update((transaction) => {
    for (let n = 0; n < ROWS; n++) transaction.set(COUNTS, ['rows', n], 'x'.repeat(900));
  });
  await backend.ledger?.append(ENTRY);
  cpSync(setting.folder, `${setting.folder}.old`, { recursive: true });
  await set(backend, 'removed', true);
  await backend.ledger?.append(ENTRY);
  return { ...setting, backend, old: (name = '') => `${setting.folder}.old/${name}` };
}

async function expectWhole(backend) {
  expect([get(backend, 'removed'), [...backend.state.read().list(COUNTS, ['rows'])].length]).toEqual([true, ROWS]);
  await set(backend, 'after', true);
}

async function expectRefusal(backend, message) {
  await expect(set(backend, 'after', true)).rejects.toEqual(evidence(message));
  expect(() => backend.state.read()).toThrow(evidence(message));
  await expect(backend.ledger.append(ENTRY)).rejects.toEqual(evidence(message));
}

const DAMAGE = {
  emptied: (file) => truncateSync(file),
  cut: (file) => truncateSync(file, Math.min(9000, readFileSync(file).length >> 1)),
  overwritten: (file) => overwrite(file, 0),
  'overwritten after its header': (file) => overwrite(file, 8192),
  deleted: (file) => rmSync(file),
  'overwritten by an older copy': (file, old) => writeFileSync(file, readFileSync(old)),
  'replaced by an older copy': (file, old) => renameSync(old, file),
};
const HARMLESS = undefined;

describe.each([
  // The file, its damage, and the error if the gate is closed and if it is open.
  ['state.mdb', 'emptied', /emptied.*restore/, /emptied/],
  ['state.mdb', 'cut', /cut short.*restore/, /cut short/],
  ['state.mdb', 'overwritten', /overwritten.*restore/, /overwritten/],
  ['state.mdb', 'overwritten after its header', /overwritten/, /overwritten/],
  ['state.mdb', 'deleted', /state.mdb is missing.*restore/, /deleted/],
  ['state.mdb', 'overwritten by an older copy', /older copy.*move the ledger aside/, /older copy/],
  ['state.mdb', 'replaced by an older copy', /older copy/, /replaced/],
  ['state.mdb-lock', 'emptied', HARMLESS, /(emptied|cut).*start them again/],
  ['state.mdb-lock', 'cut', HARMLESS, /cut/],
  ['state.mdb-lock', 'overwritten', HARMLESS, /overwritten/],
  ['state.mdb-lock', 'deleted', HARMLESS, /deleted/],
  ['state.mdb-lock', 'overwritten by an older copy', HARMLESS, /replaced/],
  ['state.mdb-lock', 'replaced by an older copy', HARMLESS, /replaced/],
  ['state.jsonl', 'emptied', /state.jsonl was cut.*make it the line/, /state.jsonl was cut/],
  ['state.jsonl', 'cut', /state.jsonl was cut/, /state.jsonl was cut/],
  ['state.jsonl', 'overwritten', /overwritten/, HARMLESS],
  ['state.jsonl', 'deleted', /state.jsonl is missing/, /state.jsonl is missing/],
  ['state.jsonl', 'replaced by an older copy', HARMLESS, HARMLESS],
])('%s is %s', (name, damage, whenClosed, whenOpen) => {
  test(`while the gate is closed: ${whenClosed ? 'refused' : 'harmless'}`, async () => {
    const { backend, open, file, old } = await used();
    await backend.close();
    DAMAGE[damage](file(name), old(name));
    if (whenClosed) expect(open).toThrow(evidence(whenClosed));
    else await expectWhole(open());
  });

  test(`while the gate is open: ${whenOpen ? 'refused' : 'harmless'}`, async () => {
    const { backend, file, old } = await used();
    DAMAGE[damage](file(name), old(name));
    await (whenOpen ? expectRefusal(backend, whenOpen) : expectWhole(backend));
  });
});

test('a data file that is cut at any length is refused, unless only unused room is lost', async () => {
  const { backend, open, file } = await used();
  await backend.close();
  const whole = readFileSync(file('state.mdb'));
  const inUse = whole.findLastIndex((byte) => byte !== 0);
  for (let length = 1; length < inUse; length += length < 200 ? 13 : 1021) {
    writeFileSync(file('state.mdb'), whole.subarray(0, length));
    expect(open).toThrow(evidence(/cut short/));
  }
  writeFileSync(file('state.mdb'), whole.subarray(0, -1));
  await expectWhole(open());
});

test.each([
  ['during a read', false, ['evidence']],
  ['just before the process exits', true, []],
])('a lock file that is emptied %s does not crash the process', async (_, exits, lines) => {
  const { backend, options } = await used();
  await backend.close();
  expect(await start({ job: 'cutLock', options, exits }).done).toEqual({ ending: 0, lines });
});

test('a lock file that is emptied just after a commit never crashes the process', async () => {
  for (let round = 0; round < 60; round++) {
    const { open, file } = place();
    const backend = open();
    for (const key of ['a', 'b']) await set(backend, key, true);
    await backend.ledger.append(ENTRY);
    truncateSync(file('state.mdb-lock'));
    await expect(set(backend, 'c', true)).rejects.toEqual(evidence(/emptied|cut/));
  }
});

test('a row that is no longer JSON is refused', async () => {
  const { backend, open, file } = await used();
  await backend.close();
  writeFileSync(file('state.mdb'), readFileSync(file('state.mdb'), 'latin1').replaceAll(' true', ' tru?'), 'latin1');
  expect(() => get(open(), 'removed')).toThrow(evidence(/row.*damaged/));
});

test('a damaged key is refused where it is needed', async () => {
  const { open, file } = await used();
  for (const name of ['digest-key', 'signing-key.pem']) writeFileSync(file(name), 'abcd');
  const { keys, ledger } = open();
  expect(keys.digestKey).toThrow(evidence(/digest-key is damaged/));
  await expect(ledger.checkpoint()).rejects.toEqual(evidence(/signing-key.pem/));
});

describe('state and its ledger', () => {
  const restore = (folder, copy) => {
    rmSync(folder, { recursive: true });
    cpSync(copy, folder, { recursive: true });
  };

  test('each record but a checkpoint names the store and its revision, or 0 before there is one', async () => {
    const { open, ledger } = place();
    const backend = open();
    await backend.ledger.append(ENTRY);
    await set(backend, 'a', 1);
    await backend.ledger.append(ENTRY);
    await backend.close();
    expect(jsonLines(ledger).map(({ state }) => state)).toEqual([
      '0',
      '0',
      expect.stringMatching(/^\w+:1$/),
      undefined,
    ]);
  });

  test('a folder that is deleted, or is that of another gate, is refused', async () => {
    const [{ backend, open, folder }, other] = [await used(), await used()];
    await backend.close();
    restore(folder, other.folder);
    expect(open).toThrow(evidence(/another store/));
    rmSync(folder, { recursive: true });
    expect(open).toThrow(evidence(/it is missing.*restore its newest copy.*move the ledger aside/));
  });

  test('an older copy is refused just after a rotation too, and is accepted once the ledger is moved aside', async () => {
    const { backend, open, folder, ledger, old } = await used();
    await backend.close();
    restore(folder, old());
    const segment = segmentName(ledger, jsonLines(ledger).length);
    renameSync(ledger, segment);
    expect(open).toThrow(evidence(/older copy, at revision 1, and the ledger records revision 2/));
    rmSync(segment);
    expect(open().state.read().revision).toBe(1);
  });

  test('the newest copy is accepted', async () => {
    const { backend, open, folder } = await used();
    cpSync(folder, `${folder}.new`, { recursive: true });
    restore(folder, `${folder}.new`);
    await expectRefusal(backend, /replaced/);
    await expectWhole(open());
  });

  test.each(['update', 'append'])('a gate that never saw the store learns of its loss on its next %s', async (how) => {
    const { open, folder } = place();
    const [idle, busy] = [open(), open()];
    await set(busy, 'a', 1);
    await busy.ledger.append(ENTRY);
    await busy.close();
    rmSync(folder, { recursive: true });
    await expect(how === 'update' ? set(idle, 'b', 1) : idle.ledger.append(ENTRY)).rejects.toEqual(evidence(/missing/));
    await expectRefusal(idle, /missing/);
  });

  test('a ledger with a damaged end opens, and refuses to append', async () => {
    const { backend, open, ledger } = await used();
    await backend.close();
    appendFileSync(ledger, 'junk\n');
    await expect(open().ledger.append(ENTRY)).rejects.toEqual(evidence(/not a ledger record/));
  });
});
