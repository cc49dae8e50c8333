/** Checks and applies what the host tells the gate. */
import { z } from 'zod';
import { CordonError } from '../../format/errors.ts';
import type { GateEvent, Item } from '../../format/gate/request.ts';
import { parseShape, strict } from '../../format/shape.ts';
import { suggest } from '../../format/suggest.ts';
import type { Core } from '../core.ts';
import { fold, resolvePath } from '../rules/real-path.ts';
import type { Reader, Transaction } from '../state/store.ts';
import { LABELS, labelFor, ownerOf, putLabel, versionsOf } from './labels.ts';
import { Spaces, SpacesEditor } from './spaces.ts';

const id = z.string().min(1);
const ids = z.array(id);
const optional = id.optional();
const membership = { space: id, person: id };
const relationship = { name: id, between: z.tuple([id, id]) };
const permission = { item: id, person: id, by: optional };

const FIELDS: Readonly<Record<GateEvent['kind'], z.ZodRawShape>> = {
  space: {
    space: id,
    members: z.array(z.union([id, strict({ person: id, role: id })])),
    history: z.enum(['shared', 'private']).optional(),
  },
  join: { ...membership, role: optional },
  remove: membership,
  upgrade: { ...membership, role: id },
  downgrade: { ...membership, role: id },
  merge: { space: id, into: id },
  split: { space: id, into: id, people: ids, both: ids.default([]) },
  'relationship-start': relationship,
  'relationship-end': relationship,
  consent: permission,
  withdraw: permission,
  forget: { item: id },
};

const EVENTS = new Map(
  Object.entries(FIELDS).map(([kind, shape]) => [kind, strict({ kind: id, tenant: optional, ...shape })]),
);

/** A misspelt `protected` would leave an item open, so unknown keys are refused. */
const itemSchema = strict({
  id: optional,
  path: optional,
  tenant: optional,
  kind: z.enum(['message', 'file', 'memory']).optional(),
  space: optional,
  author: optional,
  protected: strict({
    owner: id,
    readers: ids.optional(),
    roles: ids.optional(),
    relationships: ids.optional(),
    release: z.string().optional(),
  }).optional(),
  agent: optional,
  task: optional,
  role: optional,
  expires: z.date().optional(),
}).refine((item) => !item.id !== !item.path, 'give either "id" or "path".');

export async function tell(core: Core, given: GateEvent): Promise<void> {
  const schema = EVENTS.get(given?.kind);
  if (!schema)
    throw new CordonError('usage', `Unknown event "${given?.kind}". ${suggest(`${given?.kind}`, EVENTS.keys())}`);
  const event = parseShape(schema, given, 'event') as unknown as GateEvent;
  const item = await core.store.update((state) => apply(core, state, event));
  await core.record({ type: 'event', ...event, item });
}

export async function label(core: Core, given: Item): Promise<void> {
  const item = parseShape(itemSchema, given, 'item');
  const name = item.id ?? realName(core, item.path ?? '');
  await core.store.update((state) =>
    putLabel(state, labelFor(item, name, new Spaces(state, item.tenant)), item.expires?.getTime()),
  );
}

/** Returns the label that the event is about, if any. */
function apply(core: Core, state: Transaction, event: GateEvent): string | undefined {
  const spaces = new SpacesEditor(state, event.tenant);
  if (event.kind === 'merge' && event.space === event.into)
    throw new CordonError('usage', 'A space cannot merge into itself.');
  if (!('item' in event)) return void spaces.apply(event);
  const labels = labelsNamed(core, state, event);
  const owners = labels.flatMap((one) => state.get(LABELS, one) ?? []).flatMap((one) => (one.by ? [] : [ownerOf(one)]));
  if (event.kind === 'forget') for (const one of labels) state.set(LABELS, one, null);
  else if (event.by !== undefined && event.by !== owners.at(-1))
    throw new CordonError('denied', "Only an item's owner can give or withdraw consent.", { rule: 'cordon:audience' });
  else spaces.note(event.person, { kind: event.kind, labels });
  return labels.at(-1);
}

function labelsNamed(
  core: Core,
  state: Reader,
  { tenant, item }: { tenant?: string; item: string },
): readonly string[] {
  const named = versionsOf(state, { tenant, name: item });
  const onDisk = (): readonly string[] => versionsOf(state, { name: realName(core, item), onDisk: true });
  const labels = named.length > 0 ? named : onDisk().filter((one) => state.get(LABELS, one)?.tenant === tenant);
  if (labels.length === 0) throw new CordonError('usage', 'The gate has no label for that item.');
  return labels;
}

function realName(core: Core, path: string): string {
  return fold(resolvePath(path, core.policy.root.real).reals[0] ?? '');
}
