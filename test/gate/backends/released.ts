/** A copy of a state folder and ledger that the first release wrote. */
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { place } from './harness.ts';

const SAMPLE = 'test/compatibility/v1/gate/audit.jsonl';
export const JOURNAL = readFileSync(`${SAMPLE}.state/state.jsonl`, 'utf8');

export function released() {
  const setting = place();
  cpSync(SAMPLE, setting.ledger);
  cpSync(`${SAMPLE}.state`, setting.folder, { recursive: true });
  return setting;
}

/** A migration is one transaction, so revision 1 means that it is whole and ran once. */
export function expectMigrated({ open, folder, file }) {
  expect(open().state.read().revision).toBe(1);
  expect(readFileSync(file('state.v1.jsonl'), 'utf8')).toBe(JOURNAL);
  expect(readFileSync(file('state.jsonl'), 'utf8')).toBe('{"state":2}\n');
  const names = readdirSync(folder).filter((name) => name.startsWith('state'));
  expect(names.sort()).toEqual(['state.jsonl', 'state.mdb', 'state.mdb-lock', 'state.v1.jsonl']);
}
