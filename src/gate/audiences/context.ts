/** What a model has taken in. Sessions that continue one another share it. */
import type { Identity } from '../identity.ts';
import type { Reader } from '../state/store.ts';
import { type Label, newId } from './labels.ts';
import { Spaces } from './spaces.ts';
import { basisOf, type People, View } from './view.ts';

/** For each origin. */
const MAX_VALUES = 256;

export interface Held {
  readonly label: Label;
  readonly text: string;
  /** It is here only because the policy let it in for this owner, at this moment. */
  readonly letIn?: { readonly owner: string; readonly tick: number };
}

/** Text or data that has no label: what the requester said, a tool's result, or a value that a sender vouched for. */
export interface Unlabelled {
  /** `user`, `tool:<name>` and so on. */
  readonly origin: string;
  readonly value: unknown;
  /** With `user`, which person. */
  readonly person?: string;
  /** With a tool, what it was called with, and the decision on that. */
  readonly args?: unknown;
  readonly decision?: number;
  /** It vouches for nothing, but its wording can still be copied. */
  readonly doubted?: boolean;
  /** Only the whole value counts, and no part of it. */
  readonly exact?: boolean;
}

export function audienceOf(state: Reader, { tenant, space, requester }: Identity): People {
  const members = space === undefined ? [] : new Spaces(state, tenant).membersOf(space)?.map(({ person }) => person);
  const people = members && [...new Set([...members, ...(requester === undefined ? [] : [requester])])];
  return people?.length ? people : 'anyone';
}

export class Context {
  readonly id = newId();
  readonly held = new Map<string, Held>();
  readonly values: Unlabelled[] = [];
  /** The origins of which it has dropped old values. */
  readonly overflowed = new Set<string>();
  /** The narrowest audience for which it has taken something in. */
  #audience?: People;
  /** Kept between checks, so that a turn need not walk the whole conversation again. */
  #checked?: { readonly basis: string; readonly view: View };
  readonly #frontier = new Set<string>();
  readonly #implied = new Set<string>();

  /** Puts a label on all that it writes from now on. */
  carry({ id, sources }: Label): void {
    if (!this.#implied.has(id)) this.#frontier.add(id);
    for (const source of sources) {
      this.#implied.add(source);
      this.#frontier.delete(source);
    }
  }

  hold(held: Held): void {
    const { id } = held.label;
    this.carry(held.label);
    const earlier = this.held.get(id);
    if (!earlier?.text.includes(held.text))
      this.held.set(id, { ...held, text: earlier ? `${earlier.text}\n${held.text}` : held.text });
  }

  note(value: Unlabelled): void {
    const alike = this.values.filter(({ origin }) => origin === value.origin);
    if (!value.exact && alike.length >= MAX_VALUES) {
      this.values.splice(this.values.indexOf(alike[0] as Unlabelled), 1);
      this.overflowed.add(value.origin);
    }
    this.values.push(value);
  }

  /** Call it before anything enters, and only if the context is not stale. */
  serve(audience: People): void {
    this.#audience = audience;
  }

  /**
   * Any newcomer makes it stale, whatever it holds: otherwise being stale or not would itself tell them something.
   * So does any change for its people once an item is let in, since that item can steer what else it takes in.
   */
  isStale(state: Reader, who: Identity): boolean {
    const before = this.#audience;
    if (before === undefined) return false;
    const now = audienceOf(state, who);
    if (before !== 'anyone' && (now === 'anyone' || now.some((person) => !before.includes(person)))) return true;
    const basis = basisOf(state, who.tenant, now);
    if (this.#checked?.basis !== basis || this.#checked.view.lapsed)
      this.#checked = { basis, view: new View(state, who.tenant, now) };
    const { view } = this.#checked;
    const spaces = new Spaces(state, who.tenant);
    return [...this.held].some(([id, { letIn }]) => {
      if (!letIn) return !view.admits(id);
      const people = [letIn.owner, ...(now === 'anyone' ? [] : now)];
      const changed = people.some((person) => (spaces.historyOf(person).at(-1)?.tick ?? 0) > letIn.tick);
      return changed || !new View(state, who.tenant, [letIn.owner]).admits(id);
    });
  }

  /** The fewest held labels from which all the others follow. */
  frontier(): string[] {
    return [...this.#frontier];
  }
}
