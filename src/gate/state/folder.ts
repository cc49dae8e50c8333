/** The folder that holds a gate's keys and state. */
import { createPublicKey, generateKeyPairSync, randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CordonError } from '../../format/errors.ts';
import { syncFolderOf } from '../../ledger/disk.ts';
import { Journal } from './journal.ts';

export const SIGNING_KEY = 'signing-key.pem';

export function stateFolderOf(ledger: string): string {
  return `${ledger}.state`;
}

/** For a command, which is given a state folder or the ledger beside it. */
export function findStateFolder(path: string): string {
  const folder = [stateFolderOf(path), path].find((one) => statSync(one, { throwIfNoEntry: false })?.isDirectory());
  if (folder && ['digest-key', 'state.jsonl'].some((name) => existsSync(join(folder, name)))) return folder;
  throw new CordonError('input', `${path}: no gate keeps its state here. Give the gate's ledger, or its state folder.`);
}

export function openJournal(folder: string): Journal {
  return new Journal(join(folder, 'state.jsonl'));
}

/** The path of the private key. `public-key.pem` stands beside it. */
export function signingKeyIn(folder: string): string {
  const newKey = (): string =>
    generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
  const pem = createOnce(folder, SIGNING_KEY, newKey);
  createOnce(folder, 'public-key.pem', () => createPublicKey(pem).export({ type: 'spki', format: 'pem' }).toString());
  return join(folder, SIGNING_KEY);
}

export function digestKeyIn(folder: string | undefined): Buffer {
  const newKey = (): string => randomBytes(32).toString('hex');
  const key = Buffer.from(folder ? createOnce(folder, 'digest-key', newKey) : newKey(), 'hex');
  // With a short key, requests could be guessed from their digests.
  if (key.length < 32) throw new Error('digest-key is damaged');
  return key;
}

/** Of several processes that start at once, all get what the first one wrote. */
function createOnce(folder: string, name: string, content: () => string): string {
  const file = join(folder, name);
  if (!existsSync(file)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const draft = `${file}.${randomUUID()}`;
    try {
      writeFileSync(draft, content(), { mode: 0o600, flush: true });
      linkSync(draft, file);
      syncFolderOf(file);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    } finally {
      rmSync(draft, { force: true });
    }
  }
  return readFileSync(file, 'utf8');
}
