/** Who is where, and each person's history of changes. An event touches no label: labels are read against that history. */
import { CordonError } from '../../format/errors.ts';
import type { GateEvent } from '../../format/gate/request.ts';
import { keyIn } from '../identity.ts';
import type { Reader, Table, Transaction } from '../state/store.ts';

export interface Member {
  readonly person: string;
  readonly role: string;
}

interface Space {
  readonly members: readonly Member[];
  readonly sharedHistory: boolean;
  /** The closed spaces whose items it holds. */
  readonly absorbed: readonly string[];
}

export type Change =
  | { readonly kind: 'join'; readonly space: string }
  | { readonly kind: 'leave'; readonly spaces: readonly string[] }
  | { readonly kind: 'upgrade' | 'downgrade'; readonly spaces: readonly string[]; readonly role: string }
  | { readonly kind: 'unrelated'; readonly name: string; readonly other: string }
  | { readonly kind: 'consent' | 'withdraw'; readonly labels: readonly string[] };

export type History = readonly (Change & { readonly tick: number })[];

const SPACES: Table<Space> = { name: 'spaces' };
const MERGED: Table<true> = { name: 'merged' };
const RELATED: Table<readonly string[]> = { name: 'related' };
const CHANGES: Table<History> = { name: 'changes' };
const CLOCK: Table<number> = { name: 'clock' };

export type SpaceEvent = Exclude<GateEvent, { kind: 'consent' | 'withdraw' | 'forget' }>;

export class Spaces {
  protected readonly state: Reader;
  readonly tenant?: string;

  constructor(state: Reader, tenant: string | undefined) {
    this.state = state;
    this.tenant = tenant;
  }

  /** Counts the changes so far. */
  get tick(): number {
    return this.state.get(CLOCK, keyIn(this.tenant)) ?? 0;
  }

  /** Undefined for a space that is unknown or closed. */
  membersOf(space: string): readonly Member[] | undefined {
    return this.state.get(SPACES, keyIn(this.tenant, space))?.members;
  }

  roleOf(person: string | undefined, space: string): string | undefined {
    return this.membersOf(space)?.find((member) => member.person === person)?.role;
  }

  relatedTo(person: string, name: string): readonly string[] {
    return this.state.get(RELATED, keyIn(this.tenant, person, name)) ?? [];
  }

  /** Everyone who has a history of changes. */
  changed(): string[] {
    const keys = this.state.rows(CHANGES).map(([key]): [string | null, string] => JSON.parse(key));
    return keys.flatMap(([tenant, person]) => (tenant === (this.tenant ?? null) ? [person] : []));
  }

  historyOf(person: string): History {
    return this.state.get(CHANGES, keyIn(this.tenant, person)) ?? [];
  }
}

export class SpacesEditor extends Spaces {
  readonly #transaction: Transaction;

  constructor(transaction: Transaction, tenant: string | undefined) {
    super(transaction, tenant);
    this.#transaction = transaction;
  }

  apply(event: SpaceEvent): void {
    switch (event.kind) {
      case 'space':
        this.#define(event.space, event.members, event.history);
        break;
      case 'join':
        this.#join(event.space, { person: event.person, role: event.role ?? 'member' });
        break;
      case 'remove':
        this.#remove(event.space, event.person);
        break;
      case 'upgrade':
      case 'downgrade':
        this.#rerole(event.kind, event.space, { person: event.person, role: event.role });
        break;
      case 'merge':
        this.#merge(event.space, event.into);
        break;
      case 'split': {
        const { members, sharedHistory } = this.#known(event.space);
        const moving = members.filter(({ person }) => [...event.people, ...event.both].includes(person));
        this.#mustBeNew(event.into);
        this.#put(event.into, { members: moving, sharedHistory, absorbed: [] });
        for (const person of event.people) this.#remove(event.space, person);
        break;
      }
      case 'relationship-start':
      case 'relationship-end':
        this.#relate(event.kind === 'relationship-start', event.name, ...event.between);
        this.#relate(event.kind === 'relationship-start', event.name, event.between[1], event.between[0]);
        break;
    }
  }

  note(person: string, change: Change): void {
    const tick = this.tick + 1;
    this.#transaction.set(CLOCK, keyIn(this.tenant), tick);
    this.#transaction.set(CHANGES, keyIn(this.tenant, person), [...this.historyOf(person), { ...change, tick }]);
  }

  /** For a known space, the difference is applied as joins, removals and demotions. */
  #define(id: string, given: readonly (string | Member)[], history?: string): void {
    const members = given.map((one) => (typeof one === 'string' ? { person: one, role: 'member' } : one));
    const known = this.state.get(SPACES, keyIn(this.tenant, id));
    const sharedHistory = history === undefined ? Boolean(known?.sharedHistory) : history === 'shared';
    if (!known) this.#mustBeNew(id);
    this.#put(id, { members, absorbed: [], ...known, sharedHistory });
    if (!known) return;
    for (const { person } of known.members) if (!members.some((one) => one.person === person)) this.#remove(id, person);
    for (const member of members) this.#join(id, member);
  }

  #join(id: string, member: Member): void {
    const space = this.#known(id);
    const role = this.roleOf(member.person, id);
    if (role !== undefined && role !== member.role) this.#rerole('downgrade', id, member);
    if (role !== undefined) return;
    this.#put(id, { ...space, members: [...space.members, member] });
    if (space.sharedHistory) this.note(member.person, { kind: 'join', space: id });
  }

  #remove(id: string, person: string): void {
    const space = this.#known(id);
    this.#put(id, { ...space, members: space.members.filter((one) => one.person !== person) });
    this.note(person, { kind: 'leave', spaces: [id, ...space.absorbed] });
  }

  #rerole(kind: 'upgrade' | 'downgrade', id: string, member: Member): void {
    const space = this.#known(id);
    this.#put(id, { ...space, members: space.members.map((one) => (one.person === member.person ? member : one)) });
    this.note(member.person, { kind, spaces: [id, ...space.absorbed], role: member.role });
  }

  #merge(id: string, target: string): void {
    if (id === target) throw new CordonError('usage', 'A space cannot merge into itself.');
    const [closing, into] = [this.#known(id), this.#known(target)];
    const [spaces, members] = [[id, ...closing.absorbed], [...into.members]];
    for (const member of closing.members) {
      // One who is in both has the role of the space that stays, and keeps what the other gave as after a promotion.
      const role = this.roleOf(member.person, target);
      if (role === undefined) members.push(member);
      else if (role !== member.role) this.note(member.person, { kind: 'upgrade', spaces, role });
    }
    this.#put(id, null);
    this.#transaction.set(MERGED, keyIn(this.tenant, id), true);
    this.#put(target, { ...into, members, absorbed: [...into.absorbed, ...spaces] });
  }

  /** Labels name their space, so a second space of that name would open the first one's items. */
  #mustBeNew(id: string): void {
    if (this.membersOf(id) || this.state.get(MERGED, keyIn(this.tenant, id)))
      throw new CordonError('usage', `There is or was a space "${id}". Give the new one another name.`);
  }

  #relate(starts: boolean, name: string, person: string, other: string): void {
    const rest = this.relatedTo(person, name).filter((one) => one !== other);
    this.#transaction.set(RELATED, keyIn(this.tenant, person, name), starts ? [...rest, other] : rest);
    if (!starts) this.note(person, { kind: 'unrelated', name, other });
  }

  #known(id: string): Space {
    const space = this.state.get(SPACES, keyIn(this.tenant, id));
    if (space) return space;
    throw new CordonError('usage', `The gate knows no open space "${id}". Tell it of one with { kind: 'space' }.`);
  }

  #put(id: string, space: Space | null): void {
    this.#transaction.set(SPACES, keyIn(this.tenant, id), space);
  }
}
