/** Exclusive use of a file, among processes and within one. The kernel holds the lock, so a killed holder frees it at once. */
import { closeSync, fstatSync, openSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';

const MAX_PAUSE_MS = 20;

/** fs-native-extensions is pinned: 1.6 crashes Node 20 as it loads. */
let kernel: { tryLock(descriptor: number): boolean; unlock(descriptor: number): void } | undefined;

export interface Held {
  readonly descriptor: number;
  readonly size: number;
  /** Whether this is another file than at the last `acquire`, or the first. */
  readonly fresh: boolean;
}

/** Its holder may rename or delete the file: those who wait then lock whatever stands at the path. */
export class FileLock {
  readonly #path: string;
  #open?: { readonly descriptor: number; readonly inode: number };

  constructor(path: string) {
    this.#path = path;
  }

  /** Opens the file to read and append, creating it if need be. */
  async acquire(waitMs: number): Promise<Held> {
    // Loaded late, so that a gate which stores nothing needs no native code.
    kernel ??= createRequire(import.meta.url)('fs-native-extensions') as NonNullable<typeof kernel>;
    const deadline = performance.now() + waitMs;
    let fresh = false;
    for (let tries = 1; ; tries++) {
      fresh ||= !this.#open;
      this.#open ??= this.#openFile();
      const { descriptor, inode } = this.#open;
      if (kernel.tryLock(descriptor)) {
        const stats = statSync(this.#path, { throwIfNoEntry: false });
        if (stats?.ino === inode) return { descriptor, size: stats.size, fresh };
        this.close();
      } else if (performance.now() < deadline) await sleep(Math.min(MAX_PAUSE_MS, tries / 10));
      else throw new Error(`another writer has held it for more than ${waitMs / 1000} s`);
    }
  }

  release(): void {
    if (this.#open) kernel?.unlock(this.#open.descriptor);
  }

  close(): void {
    if (this.#open) closeSync(this.#open.descriptor);
    this.#open = undefined;
  }

  #openFile(): { descriptor: number; inode: number } {
    const descriptor = openSync(this.#path, 'a+', 0o640);
    const stats = fstatSync(descriptor);
    if (stats.isFile()) return { descriptor, inode: stats.ino };
    closeSync(descriptor);
    throw new Error('it is not a regular file');
  }
}
