/** Stores and records what the host tells the gate. */
import type { GateEvent, Item } from '../../format/gate/request.ts';
import { nameOnDisk, pathNamedBy } from '../checks/audiences/disk.ts';
import type { Transaction } from '../ports.ts';
import type { Runtime } from '../runtime.ts';
import { applyItemEvent, labelItem } from '../state/items.ts';
import { applyMembershipEvent } from '../state/membership-events.ts';

export async function tell(runtime: Runtime, event: GateEvent): Promise<void> {
  const item = await runtime.state.update((state) =>
    'item' in event
      ? applyItemEvent(state, event, pathNamedBy(event.item, runtime.policy.root.real)[0])
      : void applyMembershipEvent(state, event),
  );
  // A relationship's name can itself be a secret.
  await runtime.record({
    type: 'event',
    ...event,
    ...('name' in event && { name: runtime.digestOf(event.name) }),
    item,
  });
}

/** `also` is stored in the same transaction. */
export async function label(runtime: Runtime, item: Item, also?: (state: Transaction) => void): Promise<void> {
  const { tenant, id, path } = item;
  const name =
    id === undefined
      ? { tenant, name: nameOnDisk(path ?? '', runtime.policy.root.real), onDisk: true }
      : { tenant, name: id };
  const done = await runtime.state.update((state) => {
    const labelled = labelItem(state, name, item);
    also?.(state);
    return labelled;
  });
  // A file with no label is open, so to lose one of these labels would widen access. The record makes such a loss show.
  if (done && (done.kind === 'narrow' || name.onDisk))
    await runtime.record({ type: 'event', kind: done.kind, tenant, item: done.id });
}
