import sortedBtree from 'sorted-btree';
import type { Engine, Entry } from '../store.ts';

/** The package is CommonJS. Node gives its exports as the default, and bundlers give the class itself. */
const BTree = sortedBtree.default ?? sortedBtree;

export class MemoryEngine implements Engine {
  #tree = new BTree<string, string>(undefined, (a, b) => (a < b ? -1 : a === b ? 0 : 1));

  get(key: string): string | undefined {
    return this.#tree.get(key);
  }

  range(start: string, end: string, limit: number): Entry[] {
    return this.#tree.getRange(start, end, false, limit).slice(0, limit);
  }

  put(key: string, text: string | undefined): void {
    if (text === undefined) this.#tree.delete(key);
    else this.#tree.set(key, text);
  }

  /** If `work` throws, none of its writes happen. */
  atomically<Result>(work: () => Result): Result {
    const before = this.#tree.clone();
    try {
      return work();
    } catch (error) {
      this.#tree = before;
      throw error;
    }
  }
}
