/** A label says who could read an item when it was written, and on what ground. It never changes. */
import { randomBytes } from 'node:crypto';
import { CordonError } from '../../format/errors.ts';
import type { Item, ItemKind } from '../../format/gate/request.ts';
import type { Protection } from '../../format/scenario/fields.ts';
import { keyIn } from '../identity.ts';
import type { Reader, Table, Transaction } from '../state/store.ts';
import type { Change, History, Spaces } from './spaces.ts';

/** `present` is for those who heard a message. `former-role` survives a promotion, and ends with any recheck. */
type Ground = 'named' | 'role' | 'former-role' | 'present' | `related:${string}`;

export interface Writer {
  readonly agent: string;
  readonly run: string;
  /** How many times the agent had been quarantined. */
  readonly epoch: number;
}

export interface Label extends Pick<Item, 'tenant' | 'space' | 'author' | 'protected' | 'agent' | 'task' | 'role'> {
  readonly id: string;
  /** The host's name for the item, or its real path. */
  readonly name: string;
  readonly onDisk?: boolean;
  readonly kind: ItemKind;
  readonly tick: number;
  /** When it expires, in milliseconds since 1970. */
  readonly until?: number;
  /** Absent if anyone may read it. */
  readonly readers?: readonly (readonly [person: string, ground: Ground])[];
  /** The rest is for what an agent wrote. */
  readonly by?: Writer;
  /** A reader must be able to read these too. */
  readonly sources: readonly string[];
  /** Sources that were declassified on the way in. They count only for its provenance. */
  readonly passed?: readonly string[];
}

export const LABELS: Table<Label> = { name: 'labels' };
export const DELETIONS: Table<number> = { name: 'deletions' };
const NAMES: Table<readonly string[]> = { name: 'names' };

const ID_BYTES = 9;
let pool = Buffer.alloc(0);
let drawn = 0;

/** Random bytes are asked for in bulk, since each request of a server needs an id. */
export function newId(): string {
  if (drawn === pool.length) [pool, drawn] = [randomBytes(ID_BYTES * 256), 0];
  drawn += ID_BYTES;
  return pool.toString('base64url', drawn - ID_BYTES, drawn);
}

/** A path is one file for every tenant. */
function nameKey({ tenant, name, onDisk }: Pick<Label, 'tenant' | 'name' | 'onDisk'>): string {
  return onDisk ? name : keyIn(tenant, name);
}

/** The ids of all the labels that a name has had, oldest first. */
export function versionsOf(state: Reader, named: Pick<Label, 'tenant' | 'name' | 'onDisk'>): readonly string[] {
  return state.get(NAMES, nameKey(named)) ?? [];
}

export function labelOf(state: Reader, tenant: string | undefined, name: string): Label | undefined {
  return state.get(LABELS, versionsOf(state, { tenant, name }).at(-1) ?? '');
}

/** The newest label that the host gave the name, whatever agents have written under it since. */
export function givenLabelOf(state: Reader, named: Pick<Label, 'tenant' | 'name' | 'onDisk'>): Label | undefined {
  const labels = versionsOf(state, named).map((id) => state.get(LABELS, id));
  return labels.findLast((label) => label && !label.by);
}

export function putLabel(state: Transaction, label: Label, until?: number): void {
  state.set(LABELS, label.id, { ...label, until }, until);
  state.set(NAMES, nameKey(label), [...versionsOf(state, label), label.id], label.onDisk ? undefined : until);
}

export function deleteLabel(state: Transaction, id: string): void {
  state.set(LABELS, id, null);
  state.set(DELETIONS, '', (state.get(DELETIONS, '') ?? 0) + 1);
}

export function ownerOf(label: Label): string | undefined {
  return label.protected?.owner ?? label.author;
}

export function labelFor(item: Item, name: string, spaces: Spaces): Label {
  const { tenant, space, author, protected: protection, agent, task, role, path } = item;
  const { kind = path === undefined ? 'message' : 'file' } = item;
  const members = space === undefined ? [] : spaces.membersOf(space);
  if (!members) throw new CordonError('usage', `The gate knows no open space "${space}".`);
  const everyone = (ground: Ground): [string, Ground][] => members.map(({ person }) => [person, ground]);
  const narrowed = protection && (protection.readers || protection.roles || protection.relationships);
  const readers = narrowed
    ? [...grounds(protection, space, spaces), ...(kind === 'message' ? everyone('present') : [])]
    : everyone('named');
  const open = space === undefined && !protection && author === undefined;
  const placed = { tenant, space, author, protected: protection, agent, task, role };
  return {
    id: newId(),
    name,
    onDisk: path !== undefined || undefined,
    kind,
    tick: spaces.tick,
    ...placed,
    readers: open ? undefined : readers,
    sources: [],
  };
}

function grounds(
  { owner, readers = [], roles = [], relationships = [] }: Protection,
  space: string | undefined,
  spaces: Spaces,
): [string, Ground][] {
  const inRole = (spaces.membersOf(space ?? '') ?? []).filter(({ role }) => roles.includes(role));
  return [
    ...readers.map((person): [string, Ground] => [person, 'named']),
    ...inRole.map(({ person }): [string, Ground] => [person, 'role']),
    ...relationships.flatMap((name) =>
      spaces.relatedTo(owner, name).map((person): [string, Ground] => [person, `related:${name}`]),
    ),
  ];
}

/** By this label alone, whatever its sources say. */
export function mayRead(label: Label, person: string, history: History): boolean {
  if (!label.readers || person === ownerOf(label)) return true;
  if ((history.at(-1)?.tick ?? 0) <= label.tick) return label.readers.some(([reader]) => reader === person);
  let held = label.readers.filter(([reader]) => reader === person).map(([, ground]) => ground);
  for (const change of history) if (change.tick > label.tick) held = groundsAfter(change, held, label);
  return held.length > 0;
}

function groundsAfter(change: Change, held: Ground[], label: Label): Ground[] {
  const { protected: protection, space = '' } = label;
  const without = (...ended: Ground[]): Ground[] => held.filter((ground) => !ended.includes(ground));
  switch (change.kind) {
    case 'join':
      // What an agent wrote never opens to a newcomer: even its being there can depend on a secret.
      return change.space === space && !protection && !label.by ? ['named'] : held;
    case 'leave':
      return change.spaces.includes(space) ? [] : held;
    case 'upgrade':
    case 'downgrade':
      if (!change.spaces.includes(space) || !protection?.roles || protection.roles.includes(change.role)) return held;
      return change.kind === 'downgrade'
        ? without('role', 'former-role')
        : held.map((ground) => (ground === 'role' ? 'former-role' : ground));
    case 'unrelated':
      return change.other === protection?.owner && protection.relationships?.includes(change.name)
        ? without(`related:${change.name}`, 'former-role')
        : held;
    case 'consent':
      return change.labels.includes(label.id) ? ['named'] : held;
    case 'withdraw':
      return change.labels.includes(label.id) ? [] : held;
  }
}
