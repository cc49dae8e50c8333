/** Each quarantine of an agent, and its end, starts a new epoch. What it signed, granted or wrote in an earlier one is void. */
import type { Writer } from './audiences/labels.ts';
import type { Reader, Table } from './state/store.ts';

export const AGENTS: Table<{ readonly epoch: number; readonly quarantined: boolean }> = { name: 'agents' };
/** The tenants in which a run of this id is cancelled. Null is every tenant. */
export const CANCELLED_RUNS: Table<readonly (string | null)[]> = { name: 'cancelled' };

export function epochOf(state: Reader, agent: string): number {
  return state.get(AGENTS, agent)?.epoch ?? 0;
}

export function isVoid(state: Reader, tenant: string | undefined, { agent, run, epoch }: Writer): boolean {
  return epochOf(state, agent) !== epoch || isCancelled(state, tenant, run);
}

export function isCancelled(state: Reader, tenant: string | undefined, run: string): boolean {
  return state.get(CANCELLED_RUNS, run)?.some((within) => within === null || within === tenant) === true;
}
