/** The engine of the file backend: one LMDB database, which any number of processes share. */
import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { RootDatabase } from 'lmdb';
import { messageOf } from '../../../format/errors.ts';
import { lockByte, whileLocked } from '../../../ledger/lock.ts';
import { type Engine, type Entry, revisionOf } from '../store.ts';
import { Damage, evidenceError, inFolder } from './folder.ts';
import { allocateLock, checkData, checkOpen, lockError, MappedFile, regrowLock, staleLock } from './lmdb-files.ts';
import { NOTHING_STORED, type Stamp } from './stamp.ts';

/** The key of the store's random id. */
export const ID = 'id';
/** A long transaction writes pages before it commits, so room is made after this many writes too. */
const WRITES_PER_ALLOCATION = 4096;

const SAME_PROCESS_ID =
  'another thread of this process has it open, or a process with the same id in another container. ' +
  'Use it from one thread, and put containers that share it in one PID namespace';

/** Backends on one folder share one of these, since LMDB allows a process to open a database only once. */
const opened = new Set<Database>();

export class Database implements Engine {
  readonly #folder: string;
  readonly #data: MappedFile;
  readonly #lock: MappedFile;
  readonly #lmdb: RootDatabase<string, string>;
  /** The lock file's device and inode, by which lmdb-js tells databases apart. */
  readonly #key: string;
  #users = 1;
  /** Why it is closed. */
  #closed?: unknown;
  /** The id of the commit that `#stamp` was read from. */
  #transaction = -1;
  #stamp = NOTHING_STORED;
  #reading?: NodeJS.Timeout;
  #writes = 0;
  #bytes = 0;

  /** Each call needs one call of `release`. */
  static open(path: string, create = false): Database {
    const key = lockKeyOf(path);
    const earlier = [...opened].filter((one) => one.#key === key || one.#folder === dirname(path));
    const shared = earlier.find((one) => one.#isSound() && one.#key === key);
    if (!shared) return new Database(path, create);
    shared.#users++;
    return shared;
  }

  private constructor(path: string, create: boolean) {
    this.#folder = dirname(path);
    this.#data = new MappedFile(path, create);
    let lock: MappedFile | undefined;
    try {
      if (!create) checkData(this.#data);
      if (!lockByte(this.#data.descriptor, process.pid)) throw new Error(SAME_PROCESS_ID);
      this.#lock = lock = new MappedFile(`${path}-lock`, true);
      allocateLock(lock);
      // Loaded late, so that a gate which stores nothing needs no native code.
      const { open } = createRequire(import.meta.url)('lmdb') as typeof import('lmdb');
      // The last process to close destroys LMDB's mutexes, which would crash one that is opening at that moment.
      this.#lmdb = whileLocked(this.#data.descriptor, () => open({ path, encoding: 'string', overlappingSync: false }));
    } catch (error) {
      this.#data.close();
      lock?.close();
      throw error;
    }
    // LMDB locks this byte to stop others from resetting the file. Its own lock is lost if the process reads the file.
    lockByte(lock.descriptor, 0, true);
    this.#key = lockKeyOf(path);
    opened.add(this);
    if (opened.size === 1) process.on('exit', Database.#closeAll);
  }

  /** Otherwise lmdb-js closes them as the process exits, without the precautions of `#close`. */
  static #closeAll(): void {
    for (const database of opened) database.#close(new Error('the process is exiting'));
  }

  /** Checks the files, and moves reads on to the newest commit. After any damage it stays closed. */
  refresh(): Stamp {
    if (this.#closed) throw this.#closed;
    try {
      const transaction = checkOpen(this.#data, this.#lock);
      if (transaction < this.#transaction) throw staleLock(this.#lock);
      // lmdb-js ends a read on a timer of its own. This one runs first, in case the lock file is cut until then.
      this.#reading ??= setTimeout(() => this.#endRead()).unref();
      if (transaction > this.#transaction) {
        this.#lmdb.resetReadTxn();
        this.#stamp = { id: this.get(ID) ?? '', revision: revisionOf(this) };
        this.#transaction = transaction;
      }
      return this.#stamp;
    } catch (error) {
      this.#close(error);
      throw error;
    }
  }

  get(key: string): string | undefined {
    try {
      return this.#lmdb.get(key);
    } catch (error) {
      throw this.#unreadable(error);
    }
  }

  range(start: string, end: string, limit: number): Entry[] {
    try {
      return Array.from(this.#lmdb.getRange({ start, end, limit }), ({ key, value }) => [key, value]);
    } catch (error) {
      throw this.#unreadable(error);
    }
  }

  put(key: string, text: string | undefined): void {
    inFolder(this.#folder, () => {
      if (text !== undefined) this.#bytes += Buffer.byteLength(key) + Buffer.byteLength(text);
      if (++this.#writes % WRITES_PER_ALLOCATION === 0) this.#allocate();
      if (text === undefined) this.#lmdb.removeSync(key);
      else this.#lmdb.putSync(key, text);
    });
  }

  /** Inside `commit`: if `work` throws, none of its writes happen. */
  atomically(work: () => void): void {
    this.#lmdb.transactionSync(() => void work());
  }

  /** Returns once the writes of `work` are durable. The caller holds the folder's lock. */
  commit(work: () => void): void {
    this.refresh();
    [this.#writes, this.#bytes] = [0, 0];
    this.atomically(() => {
      if (this.#lmdb.getWriteTxnId() !== checkData(this.#data).transaction + 1) throw staleLock(this.#lock);
      work();
      if (this.#writes > 0) this.#allocate();
    });
  }

  /** Gives back the room that a large commit did not need. No other process may have the database open. */
  trim(): void {
    this.#data.resize(checkData(this.#data).used);
  }

  release(): void {
    if (--this.#users === 0) this.#close(new Error('it is closed'));
  }

  /** Makes room for the pages that the commit copies, for its new rows on half-empty pages, and for its free list. */
  #allocate(): void {
    const { used, pageSize } = checkData(this.#data);
    const needed = used + Math.min(used, 4 * pageSize * this.#writes) + 3 * this.#bytes + 32 * pageSize;
    if (this.#data.size >= needed) return;
    // A process that was killed while reading keeps old pages from being used again.
    this.#lmdb.readerCheck();
    this.#data.allocate(needed);
  }

  #endRead(): void {
    this.#reading = undefined;
    regrowLock(this.#lock);
    this.#lmdb.resetReadTxn();
  }

  #isSound(): boolean {
    try {
      return Boolean(this.refresh());
    } catch {
      return false;
    }
  }

  #unreadable(error: unknown): Error {
    const cause = messageOf(error).includes('MDB_BAD_RSLOT')
      ? lockError(`${this.#lock.name} was changed while in use, or this process copied it and so lost its lock`)
      : new Damage(`${this.#data.name} cannot be read (${messageOf(error)})`);
    return evidenceError(this.#folder, cause);
  }

  #close(reason: unknown): void {
    if (this.#closed) return;
    this.#closed = reason;
    clearTimeout(this.#reading);
    opened.delete(this);
    if (opened.size === 0) process.off('exit', Database.#closeAll);
    regrowLock(this.#lock);
    void whileLocked(this.#data.descriptor, () => this.#lmdb.close());
    this.#data.close();
    this.#lock.close();
  }
}

function lockKeyOf(path: string): string {
  const stats = statSync(`${path}-lock`, { bigint: true, throwIfNoEntry: false });
  return `${stats?.dev}:${stats?.ino}`;
}
