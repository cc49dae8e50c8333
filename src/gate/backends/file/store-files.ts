/**
 * Creates and finds a folder's store. A store is built as a draft. Putting the marker in place commits it, and any
 * process can then give the draft its real name. So a crash leaves either the folder as it was, or a whole store.
 */
import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { syncFolderOf } from '../../../ledger/disk.ts';
import type { Engine } from '../store.ts';
import { Database, ID } from './database.ts';
import { DATA, Damage, MARKER, OWNER_ONLY } from './folder.ts';

export const OLD_JOURNAL = 'state.v1.jsonl';
const DRAFT = `${DATA}.new`;
const MARKER_TEXT = '{"state":2}\n';
/** For a store that was made without a ledger at hand, so that nothing compared it with one. */
export const UNCHECKED_MARKER_TEXT = '{"state":2,"unchecked":true}\n';

export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** The marker's text, or undefined if the file is missing or is something else. */
export function markerIn(folder: string): string | undefined {
  const size = sizeOf(join(folder, MARKER));
  const text = size > 0 && size <= UNCHECKED_MARKER_TEXT.length && readFileSync(join(folder, MARKER), 'utf8');
  return text === MARKER_TEXT || text === UNCHECKED_MARKER_TEXT ? text : undefined;
}

/** For a folder that has a marker or a data file. */
export function openStore(folder: string): Database {
  if (!markerIn(folder)) throw markerError(folder);
  const data = join(folder, DATA);
  try {
    if (!existsSync(data)) renameSync(join(folder, DRAFT), data);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    if (!existsSync(data)) throw new Damage(`${DATA} is missing`);
  }
  return Database.open(data);
}

/** The caller holds the folder's lock. `checked` says that the state was compared with its ledger. */
export function createStore(folder: string, checked: boolean, fill: (engine: Engine) => void): void {
  const [marker, draft] = [join(folder, MARKER), join(folder, DRAFT)];
  const remove = (...files: string[]): void => files.forEach((file) => void rmSync(file, { force: true }));
  remove(draft, `${draft}-lock`);
  try {
    build(draft, fill);
    writeFileSync(`${marker}.new`, checked ? MARKER_TEXT : UNCHECKED_MARKER_TEXT, { mode: OWNER_ONLY, flush: true });
  } catch (error) {
    remove(draft, `${marker}.new`);
    throw error;
  } finally {
    remove(`${draft}-lock`);
  }
  if (sizeOf(marker) > 0) {
    remove(join(folder, OLD_JOURNAL));
    linkSync(marker, join(folder, OLD_JOURNAL));
  }
  syncFolderOf(marker);
  renameSync(`${marker}.new`, marker);
  syncFolderOf(marker);
  syncFolderOf(folder);
}

export function markerError(folder: string): Error {
  const marker = join(folder, MARKER);
  const what = !existsSync(marker) ? 'is missing' : 'was cut, overwritten or replaced by a journal of version 1';
  return new Error(`${MARKER} ${what}. To go on with the state in ${DATA}, make it the line ${MARKER_TEXT.trim()}`);
}

function build(path: string, fill: (engine: Engine) => void): void {
  const database = Database.open(path, true);
  try {
    database.commit(() => {
      database.put(ID, randomBytes(6).toString('hex'));
      fill(database);
    });
    database.trim();
  } finally {
    database.release();
  }
}
