/**
 * Checks LMDB's two files by plain reads, before LMDB touches them. It maps both into memory and trusts them, so a file
 * that is cut or overwritten would crash the process, and so would a disk that fills up.
 */
import { appendFileSync, closeSync, constants, fstatSync, ftruncateSync, openSync, readSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { Damage, OWNER_ONLY } from './folder.ts';

/** Offsets in a meta page and in the lock file, from LMDB's `mdb.c`, on a 64-bit little-endian machine. */
const META = { magic: 24, pageSize: 48, root: 136, lastPage: 144, transaction: 152 };
const LOCK = { magic: 0, transaction: 8 };
const MAGIC = 0xbeefc0de;
/** Room for about 500 processes. */
const LOCK_BYTES = 32 * 1024;
const ZEROS = Buffer.alloc(256 * 1024);
const page = Buffer.alloc(160);

interface Header {
  readonly transaction: number;
  readonly pageSize: number;
  /** The bytes of the data file that are in use. */
  readonly used: number;
  readonly root: number;
}

/** A file that is held open, so that no other can take its inode number. */
export class MappedFile {
  readonly #path: string;
  readonly descriptor: number;
  readonly #inode: bigint;
  readonly name: string;

  constructor(path: string, create: boolean) {
    this.#path = path;
    this.descriptor = openSync(path, create ? 'a+' : constants.O_RDWR | constants.O_APPEND, OWNER_ONLY);
    this.#inode = fstatSync(this.descriptor, { bigint: true }).ino;
    this.name = basename(path);
  }

  /** The bytes are valid until the next call. */
  readAt(position: number): Buffer {
    return page.fill(0, readSync(this.descriptor, page, 0, page.length, position));
  }

  /** Why the path no longer leads to this file, with at least `least` bytes in it. */
  flaw(least: number): string | undefined {
    const stats = statSync(this.#path, { bigint: true, throwIfNoEntry: false });
    if (stats?.ino !== this.#inode) return `${this.name} was ${stats ? 'replaced' : 'deleted'} while in use`;
    return stats.size < least ? `${this.name} was ${stats.size > 0 ? 'cut short' : 'emptied'}` : undefined;
  }

  /** Grows the file with real zeros, so that a full disk fails here and not inside LMDB. */
  allocate(bytes: number, step = ZEROS.length): void {
    while (this.size < bytes) appendFileSync(this.descriptor, ZEROS.subarray(0, step));
  }

  get size(): number {
    return fstatSync(this.descriptor).size;
  }

  resize(bytes: number): void {
    ftruncateSync(this.descriptor, bytes);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

/** The newer of the data file's two meta pages. Throws if the file is not safe to map. */
export function checkData(data: MappedFile, retry = true): Header {
  const first = metaAt(data, 0);
  const second = first && metaAt(data, first.pageSize);
  const header = second && (second.transaction > first.transaction ? second : first);
  const flaw = data.flaw(header?.used ?? 2 * (first?.pageSize ?? page.length));
  if (!flaw && header && hasRoot(data, header)) return header;
  // Another process may have committed between two of the reads.
  if (retry) return checkData(data, false);
  throw new Damage(flaw ?? `${data.name} was overwritten`);
}

/** Checks both files while LMDB has them open, and returns the id of the newest transaction that readers can see. */
export function checkOpen(data: MappedFile, lock: MappedFile): number {
  const visible = transactionIn(lock);
  const header = checkData(data);
  if (header.transaction < visible) throw new Damage(`${data.name} was replaced by an older copy while in use`);
  // A commit reaches the data file just before it reaches the lock file.
  if (header.transaction > visible + 1 && header.transaction > transactionIn(lock) + 1) throw staleLock(lock);
  return visible;
}

export function allocateLock(lock: MappedFile): void {
  lock.allocate(LOCK_BYTES, LOCK_BYTES);
}

/** LMDB writes to the lock file when a read ends and when it closes, which would crash if the file had been cut. */
export function regrowLock(lock: MappedFile): void {
  if (lock.size >= LOCK_BYTES) return;
  // Emptying it first makes every other process notice the damage too.
  lock.resize(0);
  lock.resize(LOCK_BYTES);
}

export function staleLock(lock: MappedFile): Error {
  return lockError(`${lock.name} does not match the data, so one of them was replaced while in use`);
}

export function lockError(what: string): Error {
  return new Error(`${what}. Stop every gate that uses the folder, then start them again`);
}

function transactionIn(lock: MappedFile): number {
  const flaw = lock.flaw(LOCK_BYTES);
  if (!flaw && lock.readAt(0).readUInt32LE(LOCK.magic) === MAGIC) return numberAt(LOCK.transaction);
  throw lockError(flaw ?? `${lock.name} was cut or overwritten while in use`);
}

function metaAt(data: MappedFile, position: number): Header | undefined {
  const pageSize = data.readAt(position).readUInt32LE(META.pageSize);
  if (page.readUInt32LE(META.magic) !== MAGIC || pageSize < page.length) return undefined;
  const used = (numberAt(META.lastPage) + 1) * pageSize;
  return { transaction: numberAt(META.transaction), pageSize, used, root: numberAt(META.root) };
}

/** Each page starts with its own number. A database with no transaction yet has no root page. */
function hasRoot(data: MappedFile, { transaction, root, pageSize, used }: Header): boolean {
  return transaction === 0 || (root * pageSize < used && data.readAt(root * pageSize).readUIntLE(0, 6) === root);
}

function numberAt(offset: number): number {
  return page.readUIntLE(offset, 6);
}
