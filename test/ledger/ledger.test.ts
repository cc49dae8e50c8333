import { generateKeyPairSync } from 'node:crypto';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flawOf, readLedger } from '../../src/ledger/read.ts';
import { createSigner, readKeyId } from '../../src/ledger/signing.ts';
import { openLedger } from '../../src/ledger/write.ts';
import { saved, scratch } from '../support/scenarios.ts';

function written(texts = ['one', 'två\u2028\n', 'three'], signer = createSigner()) {
  const file = join(scratch(), 'ledger.jsonl');
  const ledger = openLedger(file, signer);
  for (const text of texts) ledger.append({ type: 'note', text });
  return { file, head: ledger.seal().hash };
}

const flaw = async (file, anchor = {}) => flawOf(await readLedger(file), anchor);

test('a sealed ledger gives back its records, however long they are', async () => {
  const texts = ['short', 'é'.repeat(200_000), '\ud800 lone'];
  const { file, head } = written(texts);
  const records = [];
  expect(flawOf(await readLedger(file, (record) => records.push(record)), { head })).toBeUndefined();
  expect(records.map(({ type, text }) => text ?? type)).toEqual(['open', ...texts, 'checkpoint']);
});

test('any changed, added or removed byte fails against the head', async () => {
  const { file, head } = written();
  const bytes = readFileSync(file);
  const place = fc.nat(bytes.length - 1);
  const damage = fc.oneof(
    fc
      .tuple(place, fc.integer({ min: 1, max: 255 }))
      .map(([at, mask]) => bytes.map((byte, index) => (index === at ? byte ^ mask : byte))),
    fc
      .tuple(place, fc.constantFrom(' ', '\n', '0'))
      .map(([at, char]) => Buffer.concat([bytes.subarray(0, at + 1), Buffer.from(char), bytes.subarray(at + 1)])),
    place.map((at) => bytes.subarray(0, at)),
  );
  await fc.assert(
    fc.asyncProperty(damage, async (damaged) => {
      writeFileSync(file, damaged);
      expect(await flaw(file, { head })).toBeDefined();
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each([
  ['edited', (lines) => lines.with(1, lines[1].replace('one', 'eno')), /line 3 does not follow from line 2/],
  ['dropped', (lines) => lines.toSpliced(1, 1), /line 2 holds record 2/],
  ['moved', (lines) => [lines[0], lines[2], lines[1], ...lines.slice(3)], /line 2 holds record 2/],
  ['cut from the end', (lines) => [...lines.slice(0, 3), ''], /ends after line 3 with no checkpoint/],
  ['added to the checkpoint', (lines) => lines.with(4, lines[4].replace('{', '{"note":1,')), /signature on line 5/],
  ['given CRLF', (lines) => lines.map((line) => line && `${line}\r`), /line 1 ends in CRLF/],
  ['of a later version', (lines) => lines.with(0, lines[0].replace('"ledger":1', '"ledger":2')), /ledger version 2/],
  [
    'backdated in the checkpoint',
    (lines) => lines.with(4, lines[4].replace('"at":"2', '"at":"1')),
    /signature on line 5/,
  ],
])('a record %s is named by its place', async (_, change, message) => {
  const { file } = written();
  writeFileSync(file, change(readFileSync(file, 'utf8').split('\n')).join('\n'));
  expect(await flaw(file)).toMatch(message);
});

test('a record that the next line shows to be changed is not handed on', async () => {
  const { file } = written();
  writeFileSync(file, readFileSync(file, 'utf8').replace('three', 'forged'));
  const texts = [];
  await readLedger(file, ({ text }) => texts.push(text));
  expect(texts).toEqual([undefined, 'one', 'två\u2028\n']);
});

test('a rebuilt ledger is consistent, but fails against the head or a trusted key', async () => {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const keyIds = [readKeyId(saved(publicKey.export({ type: 'spki', format: 'pem' }), 'public.pem'))];
  const real = written(
    ['true'],
    createSigner(saved(privateKey.export({ type: 'pkcs8', format: 'pem' }), 'private.pem')),
  );
  const forged = written(['false']);
  expect(await flaw(real.file, { head: real.head, keyIds })).toBeUndefined();
  expect(await flaw(forged.file)).toBeUndefined();
  expect(await flaw(forged.file, { head: real.head })).toMatch(/not the saved head/);
  expect(await flaw(forged.file, { keyIds })).toMatch(/not by the trusted key/);
});

test('going on after a kill in mid-write records the torn tail and loses nothing', async () => {
  const { file } = written(['kept']);
  appendFileSync(file, '{"seq":3,"pr');
  openLedger(file, createSigner(), await readLedger(file)).seal();
  const records = [];
  expect(flawOf(await readLedger(file, (record) => records.push(record)))).toBeUndefined();
  expect(records.flatMap(({ text }) => text ?? [])).toEqual(['kept', '{"seq":3,"pr']);
});

test('a new ledger never replaces a file, and a sealed one takes no more', () => {
  expect(() => openLedger(written().file, createSigner())).toThrow(/Cannot store evidence/);
  const ledger = openLedger(join(scratch(), 'a.jsonl'), createSigner());
  ledger.seal();
  expect(() => ledger.append({ type: 'late' })).toThrow(/is sealed/);
});

test('a file that is no Ed25519 key is refused', () => {
  expect(() => createSigner(saved('not a key', 'key.pem'))).toThrow(/not an Ed25519 private key/);
});
