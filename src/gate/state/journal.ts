/** A store that several processes share. The file is a version line, then a line for each transaction. */
import {
  closeSync,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import pLimit from 'p-limit';
import { CordonError, messageOf } from '../../format/errors.ts';
import { appendDurably, readRange, syncFolderOf } from '../../ledger/disk.ts';
import { FileLock, type Held, type OpenFile } from '../../ledger/lock.ts';
import { Store, type Transaction, type Write } from './store.ts';

const HEADER = '{"state":1}\n';
/** It holds the agents' keys. */
const OWNER_ONLY = 0o600;
const LOCK_WAIT_MS = 30_000;
const COMPACT_BYTES = 1024 * 1024;

export class Journal extends Store {
  readonly #file: string;
  readonly #lock: FileLock;
  readonly #inTurn = pLimit(1);
  /** Held open, so that no new file can take its inode number. */
  #source?: OpenFile;
  #read = 0;
  /** The last line that was read. Its writer takes it back if the flush fails. */
  #last: Buffer = Buffer.alloc(0);
  /** The file whose name is known to be on the disk. */
  #named?: OpenFile;
  #compactAt = COMPACT_BYTES;
  #writing = false;
  #fresh = false;

  constructor(file: string) {
    super();
    this.#file = file;
    this.#lock = new FileLock(file, OWNER_ONLY);
  }

  override refresh(): void {
    if (!this.#fresh) this.#catchUp();
  }

  override refreshForTurn(): void {
    if (this.#fresh) return;
    this.#catchUp();
    this.#fresh = true;
    setImmediate(() => {
      this.#fresh = false;
    });
  }

  #catchUp(): void {
    if (this.#writing) return;
    const stats = statSync(this.#file, { throwIfNoEntry: false, bigint: true });
    if (!stats && this.#read > 0) throw this.#fault('it was deleted while in use');
    if (!stats) return;
    if (stats.ino !== this.#source?.inode || !this.#lastStands(this.#source)) this.#reopen();
    else if (Number(stats.size) === this.#read) return;
    const { descriptor = -1 } = this.#source ?? {};
    const bytes = readRange(descriptor, this.#read, Math.max(this.#read, fstatSync(descriptor).size));
    const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    const text = whole.toString();
    if (this.#read === 0 && text !== '' && !text.startsWith(HEADER))
      throw this.#fault('it is not gate state of version 1');
    for (const line of text
      .slice(this.#read === 0 ? HEADER.length : 0)
      .split('\n')
      .slice(0, -1))
      this.apply(this.#parse(line));
    this.#advance(whole);
  }

  override update<Result>(change: (transaction: Transaction) => Result): Promise<Result> {
    return this.#inTurn(async () => {
      // Taking the lock would put an empty file in the place of a deleted one.
      if (this.#read > 0) this.#catchUp();
      const held = await this.#acquire();
      try {
        this.#catchUp();
        const { result, writes } = this.stage(change);
        if (writes.length > 0) await this.#commit(held, writes);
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

  async #acquire(): Promise<Held> {
    try {
      if (this.#read === 0) mkdirSync(dirname(this.#file), { recursive: true, mode: 0o700 });
      return await this.#lock.acquire(LOCK_WAIT_MS);
    } catch (error) {
      throw this.#fault(messageOf(error));
    }
  }

  async #commit({ file, size }: Held, writes: readonly Write[]): Promise<void> {
    const line = JSON.stringify(writes);
    const bytes = Buffer.from(`${this.#read === 0 ? HEADER : ''}${line}\n`);
    this.#writing = true;
    try {
      // What lies past the last whole line was left by a writer that was killed.
      if (size > this.#read) ftruncateSync(file.descriptor, this.#read);
      if (file !== this.#named) syncFolderOf(this.#file);
      this.#named = file;
      await appendDurably(file.descriptor, this.#read, bytes);
      this.apply(this.#parse(line));
      this.#advance(bytes);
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
    const draft = `${this.#file}.new`;
    try {
      writeFileSync(draft, text, { flush: true, mode: OWNER_ONLY });
      renameSync(draft, this.#file);
    } catch {
      // The transaction is already durable, so it must not fail for this.
      this.#compactAt = this.#read + COMPACT_BYTES;
      if (statSync(draft, { throwIfNoEntry: false })?.isFile()) rmSync(draft);
    }
  }

  #advance(lines: Buffer): void {
    this.#read += lines.length;
    if (lines.length > 0) this.#last = Buffer.from(lines.subarray(lines.lastIndexOf('\n', -2) + 1));
  }

  #lastStands({ descriptor }: OpenFile): boolean {
    return readRange(descriptor, this.#read - this.#last.length, this.#read).equals(this.#last);
  }

  #reopen(): void {
    this.#forget();
    const descriptor = openSync(this.#file, 'r');
    this.#source = { descriptor, inode: fstatSync(descriptor, { bigint: true }).ino };
  }

  #forget(): void {
    if (this.#source) closeSync(this.#source.descriptor);
    this.#source = undefined;
    this.#read = 0;
    this.#last = Buffer.alloc(0);
    this.clear();
  }

  #parse(line: string): Write[] {
    try {
      const writes = JSON.parse(line);
      if (writes.every(Array.isArray)) return writes;
    } catch {
      // Reported below, as JSON of another shape is.
    }
    throw this.#fault('a line in it is damaged');
  }

  #fault(cause: string): CordonError {
    return new CordonError('evidence', `Cannot use the gate's state in ${this.#file}: ${cause}.`);
  }
}
