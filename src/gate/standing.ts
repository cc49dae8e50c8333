/** Whether an agent and a run may still act. */
import type { Consumed } from '../format/gate/request.ts';
import type { Label } from './audiences/labels.ts';
import { Spaces } from './audiences/spaces.ts';
import { UNKNOWN_AGENT } from './checks/rules/judgement.ts';
import { AGENTS, isCancelled } from './epochs.ts';
import { type Identity, keyIn } from './identity.ts';
import type { Party } from './party.ts';
import type { Store, Table } from './state/store.ts';
import { denial, type Verdict } from './verdict.ts';

const QUARANTINED = denial('revoked', 'This agent has been quarantined, and may do nothing in this session.');
const CANCELLED = denial('revoked', 'This work has been cancelled. Stop, and start nothing more.');
const NO_SPACE = denial('audience', "The gate knows no open space of this name in this session's tenant.");
const OTHER_TENANT = denial('tenant', 'This agent does not serve this tenant.');

export const CONSUMED: Table<Omit<Consumed, 'item'> & { readonly label: string }> = { name: 'consumed' };

/** Why the session may do nothing at all, if that is so. */
export function standingOf({ core: { store }, who, own }: Party): Verdict | undefined {
  if (!own) return UNKNOWN_AGENT;
  if (own.tenants && !own.tenants.includes(who.tenant ?? '')) return OTHER_TENANT;
  if (who.space !== undefined && !new Spaces(store, who.tenant).membersOf(who.space)) return NO_SPACE;
  if (store.isEmpty) return undefined;
  const { epoch = 0, quarantined } = store.get(AGENTS, who.agent) ?? {};
  if (quarantined || epoch !== (who.epoch ?? epoch)) return QUARANTINED;
  const stopped =
    isCancelled(store, who.tenant, who.run) || who.above.some((agent) => store.get(AGENTS, agent)?.quarantined);
  return stopped ? CANCELLED : undefined;
}

/** Notes what a session took in from another agent or run, for a later revocation to list. */
export async function noteConsumed(
  store: Store,
  { agent, run, tenant }: Identity,
  labels: readonly Label[],
): Promise<void> {
  const key = ({ id }: Label): string => keyIn(tenant, id, agent);
  const foreign = labels.filter(
    (label) => label.by && (label.by.agent !== agent || label.by.run !== run) && !store.get(CONSUMED, key(label)),
  );
  if (foreign.length === 0) return;
  await store.update((state) => {
    for (const label of foreign) state.set(CONSUMED, key(label), { label: label.id, by: agent, run, tenant });
  });
}
