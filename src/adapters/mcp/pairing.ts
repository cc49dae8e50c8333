import type { GateEntry } from '../../format/gate/records.ts';
import { Core } from '../../gate/core.ts';

const LINGER_MS = 10;

/**
 * Keeps an outcome for a moment, so that it can share a flush with the next call's decision. A flush costs as much as a
 * quick call. Records keep their order, and a decision never waits.
 */
export class PairingCore extends Core {
  readonly #kept: (() => void)[] = [];
  #timer?: NodeJS.Timeout;

  override record(entry: GateEntry): Promise<number> {
    if (entry.type !== 'outcome') {
      this.#release();
      return super.record(entry);
    }
    this.#timer ??= setTimeout(() => this.#release(), LINGER_MS);
    return new Promise((resolve) => this.#kept.push(() => resolve(super.record(entry))));
  }

  #release(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const record of this.#kept.splice(0)) record();
  }
}
