/** What one group of people may read at one moment. It remembers its answers. */
import { AGENTS, CANCELLED_RUNS, isVoid } from '../epochs.ts';
import type { Reader } from '../state/store.ts';
import { DELETIONS, type Label, mayRead } from './labels.ts';
import { Fold, pastOf, sourcesOf } from './lineage.ts';
import { type History, Spaces } from './spaces.ts';

/** `anyone` is an outside party, or people whom the gate cannot name. */
export type People = readonly string[] | 'anyone';

/** Labels never change, so a view's answers stand until this differs or the view has lapsed. */
export function basisOf(state: Reader, tenant: string | undefined, people: People): string {
  const revoked = [state.rows(AGENTS), state.rows(CANCELLED_RUNS)];
  return JSON.stringify([tenant, people, new Spaces(state, tenant).tick, state.get(DELETIONS, ''), revoked]);
}

export class View {
  readonly #tenant?: string;
  readonly #readers?: readonly (readonly [person: string, History])[];
  readonly #readable: Fold;
  readonly #sound: Fold;
  #until = Infinity;

  constructor(state: Reader, tenant: string | undefined, people: People) {
    const spaces = new Spaces(state, tenant);
    this.#tenant = tenant;
    this.#readers = people === 'anyone' ? undefined : people.map((person) => [person, spaces.historyOf(person)]);
    const readable = (label?: Label): boolean => {
      this.#until = Math.min(this.#until, label?.until ?? Infinity);
      return label !== undefined && this.reads(label);
    };
    this.#readable = new Fold(state, readable, sourcesOf);
    this.#sound = new Fold(state, (label) => !label?.by || !isVoid(state, label.tenant, label.by), pastOf);
  }

  /** Whether all of them may read the item and its sources, and nothing in its past is from a quarantined agent or a cancelled run. */
  admits(id: string): boolean {
    return this.#readable.holdsFor(id) && this.#sound.holdsFor(id);
  }

  /** Whether a label that it has judged has expired since. */
  get lapsed(): boolean {
    return Date.now() >= this.#until;
  }

  /** By the label alone. */
  reads(label: Label): boolean {
    if (label.tenant !== this.#tenant) return false;
    return this.#readers ? this.#readers.every(([person, history]) => mayRead(label, person, history)) : !label.readers;
  }
}
