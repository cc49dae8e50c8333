/** Revocation deletes no evidence and no label. It marks a source as void, and every later decision reads the mark. */
import { CordonError } from '../format/errors.ts';
import type { RevocationEntry } from '../format/gate/records.ts';
import type { Consumed, Revocation } from '../format/gate/request.ts';
import { LABELS, type Label } from './audiences/labels.ts';
import { lineage, pastOf } from './audiences/lineage.ts';
import { chainOf, GRANTS } from './delegation/grants.ts';
import { rotateKey } from './delegation/keys.ts';
import { AGENTS, CANCELLED_RUNS, epochOf } from './epochs.ts';
import { mustBe } from './inputs.ts';
import { CONSUMED } from './standing.ts';
import type { Reader, Store, Transaction } from './state/store.ts';

export async function revoke(
  store: Store,
  what: Revocation,
): Promise<{ consumed: Consumed[]; entry: RevocationEntry }> {
  mustBe('revocation', what);
  const { run, tenant, agent, lift, grant }: Partial<RevocationEntry> = what;
  const consumed = await store.update((state) =>
    run !== undefined
      ? cancel(state, run, tenant)
      : agent !== undefined
        ? quarantine(state, agent, lift)
        : end(state, grant ?? ''),
  );
  return { consumed, entry: { type: 'revocation', ...what, consumed: consumed.length } };
}

function cancel(state: Transaction, run: string, within?: string): Consumed[] {
  state.set(CANCELLED_RUNS, run, [...(state.get(CANCELLED_RUNS, run) ?? []), within ?? null]);
  return consumedFrom(state, ({ by, tenant }) => by?.run === run && tenant === (within ?? tenant));
}

function quarantine(state: Transaction, agent: string, lift = false): Consumed[] {
  if (lift && !state.get(AGENTS, agent)?.quarantined)
    throw new CordonError('input', `The agent "${agent}" is not in quarantine.`);
  state.set(AGENTS, agent, { epoch: epochOf(state, agent) + 1, quarantined: !lift });
  if (lift) return [];
  rotateKey(state, agent);
  return consumedFrom(state, ({ by }) => by?.agent === agent).filter(({ by }) => by !== agent);
}

function end(state: Transaction, grant: string): Consumed[] {
  if (!state.get(GRANTS, grant)) throw new CordonError('input', `There is no live grant "${grant}".`);
  const ended = state.rows(GRANTS).filter(([id]) => chainOf(state, id)?.some((link) => link.grant.id === grant));
  state.set(GRANTS, grant, null);
  return consumedFrom(state, ({ id }) => ended.some(([, { label }]) => label === id));
}

function consumedFrom(state: Reader, isSource: (label: Label) => boolean): Consumed[] {
  return state.rows(CONSUMED).flatMap(([, { label, ...taken }]) => {
    const item = state.get(LABELS, label)?.name;
    return item !== undefined && lineage(state, [label], pastOf).some(isSource) ? [{ item, ...taken }] : [];
  });
}
