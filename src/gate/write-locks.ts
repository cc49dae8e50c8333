/** One writer at a time for a shared file. The lock stands beside it, so that every gate that can write it finds the same one. */
import { mkdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { digest } from '../format/digest.ts';
import { FileLock } from '../ledger/lock.ts';
import { LOCK_SUFFIX } from './rules/own-files.ts';
import { fold } from './rules/real-path.ts';

const WAIT_MS = 60_000;

/** Resolves to what releases them. They are taken in one order, so that two writers cannot wait for each other. */
export async function lockForWriting(paths: readonly string[]): Promise<() => void> {
  const files = paths.map((path) => join(dirname(path), `.${digest(fold(basename(path))).slice(0, 16)}${LOCK_SUFFIX}`));
  const releases: (() => void)[] = [];
  const releaseAll = (): void => {
    for (const release of releases.splice(0).reverse()) release();
  };
  try {
    for (const file of [...new Set(files)].sort()) {
      const lock = new FileLock(file);
      releases.push(() => lock.close());
      mkdirSync(dirname(file), { recursive: true });
      await lock.acquire(WAIT_MS);
      releases.push(() => rmSync(file, { force: true }));
    }
    return releaseAll;
  } catch (error) {
    releaseAll();
    throw error;
  }
}
