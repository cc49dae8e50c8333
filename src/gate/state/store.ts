/** Tables of small values, which change in transactions. This class keeps them in memory. */

export interface Table<Value> {
  readonly name: string;
  /** Only carries the type. */
  readonly value?: Value;
}

/** A null value deletes the row. `until` is when it lapses, in milliseconds since 1970. */
export type Write = readonly [table: string, key: string, value: unknown, until?: number];

export interface Reader {
  get<Value>(table: Table<Value>, key: string): Value | undefined;
  rows<Value>(table: Table<Value>): [key: string, value: Value][];
}

export interface Transaction extends Reader {
  set<Value>(table: Table<Value>, key: string, value: Value | null, until?: number): void;
}

const SWEEP_CHANGES = 4096;

export class Store implements Reader {
  readonly #tables = new Map<string, Map<string, Write>>();

  #changes = 0;
  #sweepAt = SWEEP_CHANGES;

  /** Differs whenever the tables may. */
  get version(): number {
    return this.#changes;
  }

  get isEmpty(): boolean {
    return this.#tables.size === 0;
  }

  get<Value>({ name }: Table<Value>, key: string): Value | undefined {
    const row = this.#tables.get(name)?.get(key);
    return row && isLive(row) ? (row[2] as Value) : undefined;
  }

  rows<Value>({ name }: Table<Value>): [string, Value][] {
    return [...(this.#tables.get(name)?.values() ?? [])].filter(isLive).map(([, key, value]) => [key, value as Value]);
  }

  /** Takes in what other processes have changed. */
  refresh(): void {}

  /**
   * For a server, as each request comes in: one look serves this whole turn of the event loop.
   * Each request of the turn was sent before that look, so none misses an earlier change.
   */
  refreshForTurn(): void {}

  /** Nothing else changes the tables while `change` runs. If it throws, none of its writes happen. */
  async update<Result>(change: (transaction: Transaction) => Result): Promise<Result> {
    const { result, writes } = this.stage(change);
    this.apply(writes);
    return result;
  }

  async close(): Promise<void> {}

  protected stage<Result>(change: (transaction: Transaction) => Result): { result: Result; writes: Write[] } {
    const writes: Write[] = [];
    const undo: Write[] = [];
    try {
      const result = change({
        get: (table, key) => this.get(table, key),
        rows: (table) => this.rows(table),
        set: ({ name }, key, value, until) => {
          const write: Write = Number.isFinite(until) ? [name, key, value, until] : [name, key, value];
          undo.push(this.#tables.get(name)?.get(key) ?? [name, key, null]);
          writes.push(write);
          this.apply([write]);
        },
      });
      return { result, writes };
    } finally {
      this.apply(undo.reverse());
    }
  }

  protected apply(writes: readonly Write[]): void {
    for (const write of writes) {
      this.#changes++;
      const [name, key, value] = write;
      const table = this.#tables.get(name) ?? new Map<string, Write>();
      this.#tables.set(name, table);
      if (value === null) table.delete(key);
      else table.set(key, write);
      if (this.#changes >= this.#sweepAt) this.#sweep();
    }
  }

  /** Drops lapsed rows, seldom enough that the cost for each change stays constant. */
  #sweep(): void {
    let rows = 0;
    for (const table of this.#tables.values()) {
      for (const [key, row] of table) if (!isLive(row)) table.delete(key);
      rows += table.size;
    }
    this.#sweepAt = this.#changes + Math.max(SWEEP_CHANGES, rows);
  }

  protected liveRows(): Write[] {
    return [...this.#tables.values()].flatMap((table) => [...table.values()].filter(isLive));
  }

  protected clear(): void {
    this.#tables.clear();
  }
}

function isLive([, , , until]: Write): boolean {
  return until === undefined || Date.now() < until;
}
