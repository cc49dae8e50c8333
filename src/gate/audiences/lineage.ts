/** Walks from labels to those that they were made from, without recursion: a long conversation is a long chain. */
import type { Reader } from '../state/store.ts';
import { LABELS, type Label } from './labels.ts';

type Next = (label: Label) => readonly string[];

export const sourcesOf: Next = ({ sources }) => sources;

export const pastOf: Next = ({ sources, passed }) => (passed ? [...sources, ...passed] : sources);

/** The labels, and all that `next` leads to from them. */
export function lineage(state: Reader, ids: Iterable<string>, next: Next): Label[] {
  const seen = new Set(ids);
  const labels: Label[] = [];
  for (const id of seen) {
    const label = state.get(LABELS, id);
    if (!label) continue;
    labels.push(label);
    for (const earlier of next(label)) seen.add(earlier);
  }
  return labels;
}

/** A test that must hold of a label and of all its lineage. It gets undefined for one that was deleted or has expired. */
export class Fold {
  readonly #state: Reader;
  readonly #holds: (label?: Label) => boolean;
  readonly #next: Next;
  readonly #known = new Map<string, boolean>();

  constructor(state: Reader, holds: (label?: Label) => boolean, next: Next) {
    this.#state = state;
    this.#holds = holds;
    this.#next = next;
  }

  holdsFor(start: string): boolean {
    const known = this.#known;
    if (known.has(start)) return known.get(start) === true;
    const stack = [start];
    for (let id = stack.at(-1); id !== undefined; id = stack.at(-1)) {
      const label = this.#state.get(LABELS, id);
      const earlier = label && !known.has(id) ? this.#next(label) : [];
      const depth = stack.length;
      for (const one of earlier) if (!known.has(one)) stack.push(one);
      if (stack.length > depth) continue;
      stack.pop();
      if (!known.has(id)) known.set(id, earlier.every((one) => known.get(one)) && this.#holds(label));
    }
    return known.get(start) === true;
  }
}
