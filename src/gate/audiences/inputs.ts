/** Checks what the host gives this layer. A misspelt key would leave an item open, so unknown keys are refused. */
import { z } from 'zod';
import { CordonError } from '../../format/errors.ts';
import type { GateEvent, Item } from '../../format/gate/request.ts';
import { parseShape, strict } from '../../format/shape.ts';
import { suggest } from '../../format/suggest.ts';

const id = z.string().min(1);
const ids = z.array(id);
const optional = id.optional();
const kind = z.enum(['message', 'file', 'memory']).optional();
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

export const EVENTS = new Map(
  Object.entries(FIELDS).map(([kind, shape]) => [kind, strict({ kind: z.literal(kind), tenant: optional, ...shape })]),
);

export const itemFields = strict({
  id: optional,
  path: optional,
  tenant: optional,
  kind,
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
});

const itemSchema = itemFields.refine((item) => !item.id !== !item.path, 'give either "id" or "path".');

export function eventOf(given: GateEvent): GateEvent {
  const schema = EVENTS.get(given?.kind);
  if (!schema)
    throw new CordonError('usage', `Unknown event "${given?.kind}". ${suggest(`${given?.kind}`, EVENTS.keys())}`);
  return parseShape(schema, given, 'event') as unknown as GateEvent;
}

export function itemOf(given: Item): Item {
  return parseShape(itemSchema, given, 'item');
}

export function mustBeTexts(items: readonly { readonly id: string; readonly text: string }[]): void {
  if (!Array.isArray(items) || items.some((item) => typeof item?.id !== 'string' || typeof item.text !== 'string'))
    throw new CordonError('usage', 'admit takes a list of items, each with "id" and "text" as text.');
}
