/** Applies what the host says of items: their labels, consents, edits and deletions. */
import canonicalize from 'canonicalize';
import { digest } from '../../format/digest.ts';
import { CordonError } from '../../format/errors.ts';
import type { GateEvent, Item } from '../../format/gate/request.ts';
import { newId } from '../ids.ts';
import type { Facts, Transaction } from '../ports.ts';
import { type Audience, CONSENTS, groupOf, groupTest } from './audience.ts';
import {
  descendants,
  forget,
  type ItemName,
  LABELS,
  type Label,
  NAMES,
  nameKey,
  ownerOf,
  putLabel,
  restrict,
  taintOf,
  type Versions,
} from './labels.ts';
import { mustBeOpen, mustNotBeMisspelt } from './membership-events.ts';
import { ACCESS_CHANGES, advanceClock, clockOf, MEMBERS, MEMBERSHIPS } from './spaces.ts';
import { UNTAINTED } from './taint.ts';

export type ItemEvent = Extract<GateEvent, { item: string }>;

const PARTITIONS = ['agent', 'task', 'role'] as const;

/** Returns the label's id and what was done, or undefined if the item already has this very label. */
export function labelItem(
  state: Transaction,
  name: ItemName,
  item: Item,
): { readonly id: string; readonly kind: 'label' | 'narrow' } | undefined {
  const { tenant, space, author, protected: protection, agent, task, role } = item;
  const { kind = name.onDisk ? 'file' : 'message' } = item;
  const id = newId();
  const taint = { ...UNTAINTED, until: item.expires?.getTime() };
  const label = {
    ...name,
    id,
    item: id,
    kind,
    space,
    author,
    protected: protection,
    agent,
    task,
    role,
    taint,
    sources: [],
  };
  const versions = item.replaced ? undefined : state.get(NAMES, nameKey(name));
  if (versions?.given?.terms === termsOf(label, item.public)) return undefined;
  if (space !== undefined) mustBeOpen({ state, tenant }, space);
  if (versions) return { id: narrow(state, versions, label, item.public), kind: 'narrow' };
  const audience = item.public ? undefined : audienceFor(label, clockOf(state, tenant).tick);
  putLabel(state, { ...label, audience }, termsOf(label, item.public));
  return { id, kind: 'label' };
}

/** Equal for labels that the host gave in the same words, apart from the order of lists. */
export function termsOf(label: Omit<Label, 'audience'>, isPublic = false): string {
  const { tenant, kind, space, author, agent, task, role, taint } = label;
  const protection = Object.entries(label.protected ?? {}).map(([key, one]) => [
    key,
    Array.isArray(one) ? one.toSorted() : one,
  ]);
  const terms = [tenant, kind, space, author, agent, task, role, taint.until, Object.fromEntries(protection), isPublic];
  return digest(canonicalize(terms) ?? '').slice(0, 24);
}

/** A protected message is also for all who were present, since they have seen it. */
export function audienceFor(label: Label, tick: number): Audience {
  const { kind, space, item, protected: protection } = label;
  const { readers: people, roles, relationships } = protection ?? {};
  const forAll = space !== undefined && (kind === 'message' || !(people || roles || relationships));
  const members = !forAll ? undefined : protection ? 'present' : 'history';
  return {
    kind: protection ? 'protected' : kind,
    space,
    tick,
    members,
    people,
    roles,
    relationships,
    owner: ownerOf(label),
    item,
  };
}

/** The new label is added to the old one, so even a widening that the checks miss would open nothing. */
function narrow(state: Transaction, versions: Versions, given: Label, isPublic = false): string {
  const old = state.get(LABELS, [versions.given?.id ?? versions.latest]);
  const refuse = (why: string): never => {
    const instead = given.onDisk
      ? 'If the file now holds other content, add replaced: true.'
      : 'Give a new item a new id.';
    throw new CordonError('usage', `This item keeps its label, since ${why}. ${instead}`);
  };
  if (!old || old.taint.closed) return refuse('it has been forgotten or revoked, or has expired');
  if (old.by && !given.protected) refuse("an agent wrote it. Skip the agent's own output when you label");
  const tick = (old.space === given.space ? old.audience?.tick : undefined) ?? clockOf(state, given.tenant).tick;
  const audience = isPublic ? undefined : audienceFor({ ...given, item: versions.item }, tick);
  if (widens(state, old, { ...given, audience }))
    refuse("the new one is wider. Only its owner's consent can open an item");

  restrict(state, [versions.item], taintOf({ ...given, audience }));
  const partition = Object.fromEntries(PARTITIONS.flatMap((key) => (given[key] ? [[key, given[key]]] : [])));
  for (const id of new Set([old.id, versions.latest])) {
    const label = state.get(LABELS, [id]);
    if (!label) continue;
    const own = label.by ? {} : { space: given.space, protected: given.protected, audience, taint: taintOf(label) };
    state.set(LABELS, [id], { ...label, ...partition, ...own }, label.taint.until);
  }
  if (!old.by)
    state.set(NAMES, nameKey(given), { ...versions, given: { id: old.id, terms: termsOf(given, isPublic) } });
  return old.id;
}

function widens(facts: Facts, old: Label, next: Label): boolean {
  const { owner, release } = old.protected ?? {};
  if (old.tenant !== next.tenant) return true;
  if (old.audience && !groupTest(facts, old.tenant, groupOf(facts, old.tenant, next.audience))(old.audience))
    return true;
  if (PARTITIONS.some((key) => old[key] !== next[key] && old[key] !== undefined && (!old.by || next[key]))) return true;
  if (old.by) return false;
  if (old.author !== next.author || old.kind !== next.kind) return true;
  if (old.protected && (owner !== next.protected?.owner || (next.protected?.release ?? release) !== release))
    return true;
  return (next.taint.until ?? Infinity) > (old.taint.until ?? Infinity);
}

/** Returns the id of the item's latest label. `path` is the item's name as a real path, in case it is a file. */
export function applyItemEvent(state: Transaction, event: ItemEvent, path: () => string): string {
  const { tenant, item: name } = event;
  const versions =
    state.get(NAMES, nameKey({ tenant, name })) ?? state.get(NAMES, nameKey({ name: path(), onDisk: true }));
  if (!versions || versions.tenant !== tenant) throw new CordonError('usage', 'The gate has no label for that item.');
  const { item, latest, given } = versions;
  const label = state.get(LABELS, [given?.id ?? latest]);
  if ('person' in event) {
    setConsent(state, event, item, label);
    return latest;
  }
  const ids = [...descendants(state, [item], (one) => one.item === item)].map(({ id }) => id);
  forget(state, [item, ...ids]);
  // The new text gets a copy of the label. It descends from the deleted versions, so later restrictions still reach it.
  if (event.kind === 'edit' && label?.id === latest)
    putLabel(state, { ...label, id: newId(), sources: ids }, given?.terms);
  return latest;
}

function setConsent(
  state: Transaction,
  event: Extract<ItemEvent, { person: string }>,
  item: string,
  label?: Label,
): void {
  const { kind, tenant, person, by } = event;
  const owner = label && ownerOf(label);
  if (by !== undefined && by !== owner)
    throw new CordonError('denied', "Only an item's owner can give or withdraw consent.", { rule: 'cordon:audience' });
  if (!label || person === owner) return;
  const { space, people = [] } = label.audience ?? {};
  if (kind === 'withdraw' && !state.get(MEMBERSHIPS, [tenant, space, person])) {
    const readers = groupOf(state, tenant, label.audience);
    const consents = [...state.list(CONSENTS, [item])].map((one) => one.person);
    const others = readers === 'anyone' ? [] : readers.people;
    mustNotBeMisspelt(person, [...people, ...consents, ...others, ...state.list(MEMBERS, [tenant, space])]);
  }
  const tick = advanceClock(state, tenant);
  state.set(CONSENTS, [item, person], { person, tick, given: kind === 'consent' }, label.taint.until);
  state.set(ACCESS_CHANGES, [tenant, person], tick);
  if (kind === 'consent' || label.taint.audiences.some((one) => one.withdrawals && one.item === item)) return;
  const except = { kind: label.audience?.kind ?? label.kind, tick: 0, owner, item, withdrawals: true } as const;
  restrict(state, [item], { ...UNTAINTED, audiences: [except] });
}
