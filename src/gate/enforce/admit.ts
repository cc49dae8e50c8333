/** Lets items into a context, and records which. */
import type { Release } from '../../format/gate/api.ts';
import type { AdmitEntry, Input } from '../../format/gate/records.ts';
import { admission, isInPartition, STALE } from '../checks/audiences/admission.ts';
import { expose } from '../checks/audiences/newcomers.ts';
import { checkRevocation } from '../checks/revocation.ts';
import { errorFor } from '../decision.ts';
import type { Runtime } from '../runtime.ts';
import { addValue, type SessionState } from '../session/session.ts';
import { type Admitted, addItems, markServed } from '../session/taint.ts';
import { EXPOSURES } from '../state/exposures.ts';
import { type Label, labelOf, taintOf } from '../state/labels.ts';
import { isNewlyConsumed, noteConsumed } from '../state/revoke.ts';
import { clockOf } from '../state/spaces.ts';

/** A record of more items than this may refer to an earlier one, and list only the difference. */
const LONG_ADMISSION = 32;

type Counts = Pick<AdmitEntry, 'withheld' | 'released'>;

export async function admit<Given extends { readonly id: string; readonly text: string }>(
  runtime: Runtime,
  session: SessionState,
  items: readonly Given[],
): Promise<(Given | Release)[]> {
  const { principal, context } = session;
  const { observing } = runtime.policy;
  let scope = runtime.scopeOf(session);
  const refusal = checkRevocation(scope) ?? (scope.stale ? STALE : undefined);
  if (refusal) {
    await runtime.record({
      ...entryFor(runtime, session),
      admitted: [],
      withheld: items.length,
      released: 0,
      rule: refusal.rule,
    });
    if (!observing) throw errorFor(refusal);
    scope = runtime.scopeOf(session);
  }

  const admitted: Admitted[] = [];
  const observed: Admitted[] = [];
  const given = items.flatMap((item, index): (Given | Release)[] => {
    const label = labelOf(scope.facts, { tenant: principal.tenant, name: item.id });
    const entering = label && admission(scope, label, item.text);
    if (entering) return admitted.push(entering) ? [item] : [];
    if (label && observing) observed.push({ label, text: '', observed: true });
    const release = label && isInPartition(label, principal) ? label.protected?.release : undefined;
    if (release === undefined) return [];
    addValue(context, { origin: 'release', value: release });
    return [{ text: release, releases: index }];
  });
  const counts = { withheld: items.length - admitted.length, released: given.length - admitted.length };
  await taint(runtime, session, [...admitted, ...observed], counts);
  return observing ? [...items] : given;
}

/** Adds labels to a context at once, then records those that are new to it. */
export async function taint(
  runtime: Runtime,
  session: SessionState,
  admitted: readonly Admitted[],
  counts: Counts = { withheld: 0, released: 0 },
): Promise<void> {
  const { principal, context } = session;
  const before = runtime.state.read();
  // A context that holds nothing yet cannot hold a deleted item.
  if (context.sources.length === 0) context.opened = clockOf(before, principal.tenant).tick;
  const added = addItems(context, admitted);
  if (added.some((label) => taintOf(label).audiences.length > 0)) runtime.defaultContext.unknownTaint = true;
  const scope = runtime.scopeOf(session);
  markServed(scope.facts, session);

  const exposures = expose(scope);
  const consumed = added.filter((label) => isNewlyConsumed(scope.facts, label, principal));
  if (consumed.length + exposures.length > 0)
    await runtime.state.update((state) => {
      for (const label of consumed) noteConsumed(state, label, principal);
      for (const [key, audiences] of exposures) state.set(EXPOSURES, key, audiences);
    });
  if (added.length + counts.withheld > 0) await record(runtime, session, added, counts);
}

/** A new session for each turn admits the whole history again. To list it every time would make the ledger quadratic. */
async function record(runtime: Runtime, session: SessionState, added: readonly Label[], counts: Counts): Promise<void> {
  const { namesItems } = runtime.settings;
  const inputOf = ({ id, name, kind, author, by, space }: Label): Input => {
    return { label: id, name: namesItems ? name : undefined, kind, author: author ?? by?.agent, space };
  };
  const entry = { ...entryFor(runtime, session), admitted: added.map(inputOf), ...counts };
  if (added.length <= LONG_ADMISSION) return void (await runtime.record(entry));

  const { longAdmissions } = runtime;
  const labels = new Set(added.map(({ id }) => id));
  const key = added.find(({ id }) => longAdmissions.has(id))?.id ?? '';
  const earlier = longAdmissions.get(key);
  const except = [...(earlier?.labels ?? [])].filter((id) => !labels.has(id));
  const difference = earlier &&
    except.length < labels.size / 2 && {
      admitted: entry.admitted.filter(({ label }) => !earlier.labels.has(label)),
      repeats: { record: earlier.record, except: except.length > 0 ? except : undefined },
    };
  const sequence = await runtime.record({ ...entry, ...difference });
  longAdmissions.delete(key);
  longAdmissions.set(added[added.length >> 1]?.id ?? '', { record: sequence, labels });
}

function entryFor(
  { policy }: Runtime,
  { principal, context }: SessionState,
): Omit<AdmitEntry, 'admitted' | keyof Counts> {
  const { agent, run, tenant } = principal;
  return { type: 'admit', agent, run, tenant, context: context.id, observed: policy.observing || undefined };
}
