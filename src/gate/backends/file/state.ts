/** State in a folder that several processes share. Updates that arrive together share one commit. */
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { FileLock } from '../../../ledger/lock.ts';
import { lastStampIn } from '../../../ledger/tail.ts';
import type { Facts, State, Transaction } from '../../ports.ts';
import { MemoryEngine } from '../memory/engine.ts';
import { END, type Engine, entriesOf, factsOf, revisionOf, transact } from '../store.ts';
import type { Database } from './database.ts';
import { DATA, evidenceError, inFolder, MARKER, OWNER_ONLY, PRIVATE_FOLDER } from './folder.ts';
import { checkReleasedLedger, migrate } from './migrate.ts';
import { mustFollow, NOTHING_STORED, parseStamp, type Stamp, stampText } from './stamp.ts';
import { createStore, markerError, markerIn, openStore, sizeOf } from './store-files.ts';

const LOCK_WAIT_MS = 30_000;
const EMPTY = new MemoryEngine();

interface Update {
  change(transaction: Transaction): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export class FileState implements State {
  readonly #folder: string;
  readonly #marker: string;
  readonly #data: string;
  readonly #ledger?: string;
  readonly #lock: FileLock;
  #database?: Database;
  #markerSize = 0;
  /** The last stamp in the ledger, and the last that this gate saw. The store may never fall behind either. */
  #recorded = NOTHING_STORED;
  #seen = NOTHING_STORED;
  #waiting: Update[] = [];
  #committing: Promise<void> = Promise.resolve();

  constructor(folder: string, ledger: string | undefined) {
    [this.#folder, this.#marker, this.#data] = [folder, join(folder, MARKER), join(folder, DATA)];
    this.#ledger = ledger;
    this.#lock = new FileLock(this.#marker, OWNER_ONLY);
    try {
      // The ledger is read first. Otherwise another process could commit and record between the two reads.
      const stamp = this.#readLedger();
      this.#refresh();
      if (ledger && stamp === null) checkReleasedLedger(folder, ledger);
    } catch (error) {
      this.#release();
      throw evidenceError(folder, error);
    }
  }

  read(): Facts {
    const { revision } = inFolder(this.#folder, () => this.#refresh());
    return factsOf(this.#database ?? EMPTY, revision);
  }

  update<Result>(change: (transaction: Transaction) => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#waiting.push({ change, resolve, reject }) === 1)
        this.#committing = this.#committing.then(() => this.#commitWaiting());
    });
  }

  /** The stamp for the ledger's next records. `last` is that of its last record. */
  stampAfter(last: string | undefined): string {
    if (last) this.#recorded = parseStamp(last);
    return stampText(inFolder(this.#folder, () => this.#refresh()));
  }

  /** Resolves once no update waits. */
  async settled(): Promise<void> {
    do await this.#committing;
    while (this.#waiting.length > 0);
  }

  async close(): Promise<void> {
    await this.settled();
    this.#release();
  }

  #refresh(): Stamp {
    this.#database ??= this.#open();
    const stamp = this.#database?.refresh() ?? NOTHING_STORED;
    mustFollow(stamp, this.#recorded, 'the ledger records');
    mustFollow(stamp, this.#seen, 'this gate has seen');
    if (this.#database && sizeOf(this.#marker) !== this.#markerSize && !markerIn(this.#folder))
      throw markerError(this.#folder);
    this.#seen = stamp;
    return stamp;
  }

  /** Undefined while nothing is stored. */
  #open(): Database | undefined {
    if (!existsSync(this.#data)) {
      if (sizeOf(this.#marker) === 0) return undefined;
      if (!markerIn(this.#folder)) migrate(this.#folder, this.#lock, this.#ledger);
    }
    this.#markerSize = sizeOf(this.#marker);
    return openStore(this.#folder);
  }

  #readLedger(): string | null | undefined {
    const stamp = this.#ledger && lastStampIn(this.#ledger);
    if (stamp) this.#recorded = parseStamp(stamp);
    return stamp;
  }

  async #commitWaiting(): Promise<void> {
    await setImmediate();
    let updates: Update[] | undefined;
    try {
      await this.#acquire();
      updates = this.#waiting.splice(0);
      for (const settle of this.#commit(updates)) settle();
    } catch (cause) {
      for (const { reject } of updates ?? this.#waiting.splice(0)) reject(evidenceError(this.#folder, cause));
    } finally {
      this.#lock.release();
    }
  }

  async #acquire(): Promise<void> {
    if (!this.#database) this.#readLedger();
    // Checked first, since taking the lock would put an empty marker in the place of a deleted one.
    this.#refresh();
    if (!this.#database) mkdirSync(this.#folder, PRIVATE_FOLDER);
    const { size } = await this.#lock.acquire(LOCK_WAIT_MS);
    // Another process stored something in the meantime.
    if (!this.#database && size > 0) await this.#acquire();
  }

  /** Returns, for each update, the function that tells its caller the outcome. */
  #commit(updates: readonly Update[]): (() => void)[] {
    const { revision } = this.#refresh();
    const engine = this.#database ?? new MemoryEngine();
    let outcomes: (() => void)[] = [];
    const run = (): void => {
      outcomes = updates.map((update) => attempt(engine, update));
    };
    if (this.#database) this.#database.commit(run);
    else {
      // The first updates run in memory, so that no store is made unless they write.
      run();
      if (revisionOf(engine) > revision) createStore(this.#folder, Boolean(this.#ledger), (to) => copy(engine, to));
    }
    this.#refresh();
    return outcomes;
  }

  #release(): void {
    this.#database?.release();
    this.#database = undefined;
    this.#lock.close();
  }
}

function attempt(engine: Database | MemoryEngine, { change, resolve, reject }: Update): () => void {
  try {
    let result: unknown;
    engine.atomically(() => {
      result = transact(engine, change);
    });
    return () => resolve(result);
  } catch (error) {
    return () => reject(error);
  }
}

function copy(from: Engine, to: Engine): void {
  for (const [key, text] of entriesOf(from, '', END)) to.put(key, text);
}
