/** Revocation deletes no evidence and no label. It marks a source as void, and every later decision reads the mark. */
import { CordonError } from '../format/errors.ts';
import type { RevocationEntry } from '../format/gate/records.ts';
import type { Consumed, Revocation } from '../format/gate/request.ts';
import { LABELS, type Label } from './audiences/labels.ts';
import { lineage, pastOf } from './audiences/lineage.ts';
import { chainOf, GRANTS } from './delegation/grants.ts';
import { rotateKey } from './delegation/keys.ts';
import { AGENTS, CANCELLED_RUNS, epochOf } from './epochs.ts';
import { CONSUMED } from './standing.ts';
import type { Reader, Store, Transaction } from './state/store.ts';

export async function revoke(
  store: Store,
  what: Revocation,
): Promise<{ consumed: Consumed[]; entry: RevocationEntry }> {
  const named = ['run', 'agent', 'grant'].filter((key) => Reflect.get(Object(what), key) !== undefined);
  if (named.length !== 1 || !named.every((key) => typeof Reflect.get(what, key) === 'string'))
    throw new CordonError('usage', 'Name one thing to revoke: a run, an agent or a grant.');
  const consumed = await store.update((state) => apply(state, what, named[0] ?? ''));
  return { consumed, entry: { type: 'revocation', ...what, consumed: consumed.length } };
}

function apply(state: Transaction, what: Revocation, kind: string): Consumed[] {
  if (kind === 'run' && 'run' in what) {
    state.set(CANCELLED_RUNS, what.run, [...(state.get(CANCELLED_RUNS, what.run) ?? []), what.tenant ?? null]);
    return consumedFrom(state, ({ by, tenant }) => by?.run === what.run && tenant === what.tenant);
  }
  if (kind === 'agent' && 'agent' in what) {
    const { agent, lift = false } = what;
    state.set(AGENTS, agent, { epoch: epochOf(state, agent) + (lift ? 0 : 1), quarantined: !lift });
    if (lift) return [];
    rotateKey(state, agent);
    return consumedFrom(state, ({ by }) => by?.agent === agent).filter(({ by }) => by !== agent);
  }
  const { grant } = what as { grant: string };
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
