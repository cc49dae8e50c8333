/** Applies what the host tells the gate. */
import { CordonError } from '../../format/errors.ts';
import type { GateEvent, Item } from '../../format/gate/request.ts';
import type { Core } from '../core.ts';
import type { Reader, Transaction } from '../state/store.ts';
import { nameOnDisk } from './disk.ts';
import { eventOf, itemOf } from './inputs.ts';
import { deleteLabel, LABELS, labelFor, ownerOf, putLabel, versionsOf } from './labels.ts';
import { Spaces, SpacesEditor } from './spaces.ts';

export async function tell(core: Core, given: GateEvent): Promise<void> {
  const event = eventOf(given);
  const item = await core.store.update((state) => apply(core, state, event));
  // A relationship's name can itself be a secret.
  await core.record({ type: 'event', ...event, ...('name' in event && { name: core.digestOf(event.name) }), item });
}

export async function label(core: Core, given: Item): Promise<void> {
  const item = itemOf(given);
  const name = item.id ?? nameOnDisk(item.path ?? '', core.policy.root.real);
  await core.store.update((state) =>
    putLabel(state, labelFor(item, name, new Spaces(state, item.tenant)), item.expires?.getTime()),
  );
}

/** Returns the label that the event is about, if any. */
function apply(core: Core, state: Transaction, event: GateEvent): string | undefined {
  const spaces = new SpacesEditor(state, event.tenant);
  if (!('item' in event)) return void spaces.apply(event);
  const labels = labelsNamed(core, state, event);
  const owners = labels.flatMap((one) => state.get(LABELS, one) ?? []).flatMap((one) => (one.by ? [] : [ownerOf(one)]));
  if (event.kind === 'forget') for (const one of labels) deleteLabel(state, one);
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
  const onDisk = (): readonly string[] =>
    versionsOf(state, { name: nameOnDisk(item, core.policy.root.real), onDisk: true });
  const labels = named.length > 0 ? named : onDisk().filter((one) => state.get(LABELS, one)?.tenant === tenant);
  if (labels.length === 0) throw new CordonError('usage', 'The gate has no label for that item.');
  return labels;
}
