/** A store that several processes share. The file is a version line, then a line for each transaction. */
import { closeSync, fstatSync, ftruncateSync, mkdirSync, openSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import { CordonError, messageOf } from '../../format/errors.ts';
import { appendDurably, readRange, syncFolderOf } from '../../ledger/disk.ts';
import { FileLock } from '../../ledger/lock.ts';
import { Store, type Transaction, type Write } from './store.ts';

const HEADER = '{"state":1}\n';
const LOCK_WAIT_MS = 30_000;
const COMPACT_BYTES = 1024 * 1024;

export class Journal extends Store {
  readonly #file: string;
  readonly #lock: FileLock;
  readonly #inTurn = pLimit(1);
  /** Held open, so that no new file can take its inode number. */
  #source?: { readonly descriptor: number; readonly inode: number };
  #read = 0;
  #compactAt = COMPACT_BYTES;
  #writing = false;

  constructor(file: string) {
    super();
    this.#file = file;
    this.#lock = new FileLock(file);
  }

  override refresh(): void {
    if (this.#writing) return;
    const stats = statSync(this.#file, { throwIfNoEntry: false });
    if (!stats && this.#read > 0) throw this.#fault('it was deleted while in use');
    if (!stats) return;
    if (stats.ino !== this.#source?.inode || stats.size < this.#read) this.#reopen();
    else if (stats.size === this.#read) return;
    const { descriptor = -1 } = this.#source ?? {};
    const bytes = readRange(descriptor, this.#read, fstatSync(descriptor).size);
    const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    const text = whole.toString();
    if (this.#read === 0 && text !== '' && !text.startsWith(HEADER))
      throw this.#fault('it is not gate state of version 1');
    for (const line of text
      .slice(this.#read === 0 ? HEADER.length : 0)
      .split('\n')
      .slice(0, -1))
      this.apply(this.#parse(line));
    this.#read += whole.length;
  }

  override update<Result>(change: (transaction: Transaction) => Result): Promise<Result> {
    return this.#inTurn(async () => {
      if (this.#read === 0) mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
      else this.refresh();
      const { descriptor, size } = await this.#lock.acquire(LOCK_WAIT_MS).catch((error) => {
        throw this.#fault(messageOf(error));
      });
      try {
        this.refresh();
        const { result, writes } = this.stage(change);
        if (writes.length > 0) await this.#commit(descriptor, size, writes);
        return result;
      } finally {
        this.#lock.release();
      }
    });
  }

  override close(): Promise<void> {
    return this.#inTurn(() => {
      this.#lock.close();
      this.#forget();
    });
  }

  async #commit(descriptor: number, size: number, writes: readonly Write[]): Promise<void> {
    const line = JSON.stringify(writes);
    const bytes = Buffer.from(`${this.#read === 0 ? HEADER : ''}${line}\n`);
    this.#writing = true;
    try {
      // What lies past the last whole line was left by a writer that was killed.
      if (size > this.#read) ftruncateSync(descriptor, this.#read);
      if (this.#read === 0) syncFolderOf(this.#file);
      await appendDurably(descriptor, this.#read, bytes);
      this.apply(this.#parse(line));
      this.#read += bytes.length;
      if (this.#read > this.#compactAt) this.#compact();
    } catch (error) {
      throw this.#fault(messageOf(error));
    } finally {
      this.#writing = false;
    }
  }

  #compact(): void {
    const text =
      HEADER +
      this.liveRows()
        .map((row) => `${JSON.stringify([row])}\n`)
        .join('');
    this.#compactAt = Math.max(COMPACT_BYTES, 3 * text.length);
    if (2 * text.length > this.#read) return;
    writeFileSync(`${this.#file}.new`, text, { flush: true, mode: 0o640 });
    renameSync(`${this.#file}.new`, this.#file);
    syncFolderOf(this.#file);
  }

  #reopen(): void {
    this.#forget();
    const descriptor = openSync(this.#file, 'r');
    this.#source = { descriptor, inode: fstatSync(descriptor).ino };
  }

  #forget(): void {
    if (this.#source) closeSync(this.#source.descriptor);
    this.#source = undefined;
    this.#read = 0;
    this.clear();
  }

  #parse(line: string): Write[] {
    try {
      return JSON.parse(line);
    } catch {
      throw this.#fault('a line in it is damaged');
    }
  }

  #fault(cause: string): CordonError {
    return new CordonError('evidence', `Cannot use the gate's state in ${this.#file}: ${cause}.`);
  }
}
