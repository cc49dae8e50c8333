/** Which messages began a turn of which agent. */
import type { Facts, Table, Transaction } from '../ports.ts';
import type { Principal } from './grants.ts';
import { type Label, labelOf } from './labels.ts';

/** The turn's run, by agent and item. */
const REQUESTS: Table<string> = { name: 'requests' };

export function noteRequest(state: Transaction, turn: Pick<Principal, 'tenant' | 'agent' | 'run'>, name: string): void {
  const label = labelOf(state, { tenant: turn.tenant, name });
  if (label) state.set(REQUESTS, [turn.agent, label.item], turn.run, label.taint.until);
}

/** Undefined unless the item began a turn of this agent. */
export function runFor(facts: Facts, { agent }: Principal, { item }: Label): string | undefined {
  return facts.get(REQUESTS, [agent, item]);
}
