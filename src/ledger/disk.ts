/** Writes that a crash cannot undo or leave half done. */
import {
  appendFileSync,
  closeSync,
  fdatasync,
  fdatasyncSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';

const QUICK_MS = 1;

const flushInPool = promisify(fdatasync);
let lastFlushMs = Infinity;

/** On a quick disk, the trip to the thread pool costs as much as the flush. On a slow one, the event loop must not wait. */
async function flush(descriptor: number, busy: boolean): Promise<void> {
  if (busy) return flushInPool(descriptor);
  const start = performance.now();
  if (lastFlushMs < QUICK_MS) fdatasyncSync(descriptor);
  else await flushInPool(descriptor);
  lastFlushMs = performance.now() - start;
}

/** Appends to a file of `size` bytes. If that fails, none of it stays. `busy` says that the event loop has other work. */
export async function appendDurably(descriptor: number, size: number, bytes: Buffer, busy = false): Promise<void> {
  try {
    appendFileSync(descriptor, bytes);
    await flush(descriptor, busy);
  } catch (error) {
    ftruncateSync(descriptor, size);
    throw error;
  }
}

/** Makes a file's creation or new name durable. */
export function syncFolderOf(file: string): void {
  const descriptor = openSync(dirname(file), 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function readRange(descriptor: number, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
}
