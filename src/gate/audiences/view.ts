/** What one group of people may read at one moment. Make a new view for each decision. */
import { isVoid } from '../epochs.ts';
import type { Reader } from '../state/store.ts';
import { type Label, mayRead } from './labels.ts';
import { Fold, pastOf, sourcesOf } from './lineage.ts';
import { type History, Spaces } from './spaces.ts';

/** `anyone` is an outside party, or people whom the gate cannot name. */
export type People = readonly string[] | 'anyone';

export class View {
  readonly #tenant?: string;
  readonly #readers?: readonly (readonly [person: string, History])[];
  readonly #readable: Fold;
  readonly #sound: Fold;

  constructor(state: Reader, tenant: string | undefined, people: People) {
    const spaces = new Spaces(state, tenant);
    this.#tenant = tenant;
    this.#readers = people === 'anyone' ? undefined : people.map((person) => [person, spaces.historyOf(person)]);
    this.#readable = new Fold(state, (label) => label !== undefined && this.reads(label), sourcesOf);
    this.#sound = new Fold(state, (label) => !label?.by || !isVoid(state, label.tenant, label.by), pastOf);
  }

  /** Whether all of them may read the item and its sources, and nothing in its past is from a quarantined agent or a cancelled run. */
  admits(id: string): boolean {
    return this.#readable.holdsFor(id) && this.#sound.holdsFor(id);
  }

  /** By the label alone. */
  reads(label: Label): boolean {
    if (label.tenant !== this.#tenant) return false;
    return this.#readers ? this.#readers.every(([person, history]) => mayRead(label, person, history)) : !label.readers;
  }
}
