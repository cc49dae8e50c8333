/** Limits on a whole run, set by the policy of the agent that began it. */
import type { Request } from '../format/gate/request.ts';
import { policyOf } from './checks/rules/policy.ts';
import { keyIn } from './identity.ts';
import type { Party } from './party.ts';
import type { Reader, Table, Transaction } from './state/store.ts';
import { denial, type Verdict } from './verdict.ts';

const DEFAULT_DEPTH = 4;
const KEPT_MS = 30 * 86_400_000;
const CYCLE = denial('cycle', 'That agent is already a part of this chain of work. Report back instead.');

interface Spent {
  readonly since: number;
  readonly calls: number;
  readonly cost: number;
  readonly invocations: number;
  readonly tools: readonly (readonly [tool: string, calls: number])[];
}

const SPENT: Table<Spent> = { name: 'spent' };

export interface Charge {
  readonly verdict?: Verdict;
  commit?(state: Transaction): void;
}

/** What the request would use up. Reckon it again within the transaction that commits it. */
export function charge(state: Reader, { core, who, own, context }: Party, request: Request, extra = 0): Charge {
  const { budgets } = policyOf(core.policy, who.above[0] ?? who.agent)?.settings ?? {};
  const invokes = request.action === 'agent_invoke';
  if (invokes && (budgets || core.policy.delegating || who.grant)) {
    if ([...who.above, who.agent].includes(request.target)) return { verdict: CYCLE };
    if (who.above.length >= (budgets?.depth ?? DEFAULT_DEPTH)) return over('depth of delegation');
  }
  if (!budgets) return {};

  const { calls = Infinity, cost = Infinity, time = Infinity, fan_out = Infinity } = budgets;
  const key = keyIn(who.tenant, budgets.per === 'session' ? context.id : who.run);
  const before = state.get(SPENT, key) ?? { since: Date.now(), calls: 0, cost: 0, invocations: 0, tools: [] };
  const tool = request.action === 'tool_call' ? request.tool : '';
  const limit = new Map(Object.entries(budgets.tools ?? {})).get(tool);
  const tools = new Map(before.tools);
  if (limit !== undefined) tools.set(tool, (tools.get(tool) ?? 0) + 1);
  const price = new Map(Object.entries(own?.settings.tools ?? {})).get(tool)?.cost ?? 0;
  const after = {
    ...before,
    calls: before.calls + 1,
    cost: before.cost + price + extra,
    invocations: before.invocations + Number(invokes),
    tools: [...tools],
  };

  if (Date.now() - before.since > time) return over('time');
  if (after.calls > calls) return over('calls');
  if (after.cost > cost + Number.EPSILON * after.calls * cost) return over('cost');
  if (after.invocations > fan_out) return over('invocations');
  if ((tools.get(tool) ?? 0) > (limit ?? Infinity)) return over('calls of this tool');
  return { commit: (transaction) => transaction.set(SPENT, key, after, Date.now() + KEPT_MS) };
}

function over(what: string): Charge {
  return { verdict: denial('budget', `This work has used up its budget for ${what}. Report what is done so far.`) };
}
