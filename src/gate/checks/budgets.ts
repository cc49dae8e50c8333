/** Limits on a whole run, set by the policy of the agent that began it. */
import type { Request } from '../../format/gate/request.ts';
import { type Decision, denial, SAY_SO } from '../decision.ts';
import { SPENT, type Write } from '../state/writes.ts';
import type { RequestContext } from './request-context.ts';
import { policyOf } from './rules/policy.ts';

const DEFAULT_DEPTH = 4;
const CYCLE = denial(
  'cycle',
  'That agent is already a part of this chain of work. Put what it needs to know in your reply instead.',
);
const STOP = 'Make no more calls, and reply with what is done so far.';
const ALONE = `Do the rest with your own tools, or ${SAY_SO}`;
const OTHER_TOOLS = `Go on with your other tools, and ${SAY_SO}`;

export function checkBudgets(
  { policy, facts, principal, own, context }: RequestContext,
  request: Request,
  extraCost = 0,
): { readonly decision?: Decision; readonly write?: Write } {
  const { agent, above, tenant, run, grant } = principal;
  const { budgets } = policyOf(policy, above[0] ?? agent)?.settings ?? {};
  const invokes = request.action === 'agent_invoke';
  if (invokes && (budgets || policy.delegating || grant)) {
    if ([...above, agent].includes(request.target)) return { decision: CYCLE };
    if (above.length >= (budgets?.depth ?? DEFAULT_DEPTH)) return over('depth of delegation', ALONE);
  }
  if (!budgets) return {};

  const { calls = Infinity, cost = Infinity, time = Infinity, fan_out = Infinity } = budgets;
  const key = [tenant, budgets.per === 'session' ? context.id : run];
  const before = facts.get(SPENT, key) ?? { since: facts.now, calls: 0, cost: 0, invocations: 0, tools: [] };
  const tool = request.action === 'tool_call' ? request.tool : '';
  const limit = new Map(Object.entries(budgets.tools ?? {})).get(tool);
  const tools = new Map(before.tools);
  if (limit !== undefined) tools.set(tool, (tools.get(tool) ?? 0) + 1);
  const price = new Map(Object.entries(own?.settings.tools ?? {})).get(tool)?.cost ?? 0;
  const spent = {
    ...before,
    calls: before.calls + 1,
    cost: before.cost + price + extraCost,
    invocations: before.invocations + Number(invokes),
    tools: [...tools],
  };

  if (facts.now - before.since > time) return over('time', STOP);
  if (spent.calls > calls) return over('calls', STOP);
  if (spent.cost > cost + Number.EPSILON * spent.calls * cost)
    return over('cost', `Go on with tools that cost less, or ${SAY_SO}`);
  if (spent.invocations > fan_out) return over('invocations', ALONE);
  if ((tools.get(tool) ?? 0) > (limit ?? Infinity)) return over('calls of this tool', OTHER_TOOLS);
  return { write: { kind: 'spend', key, spent } };
}

function over(what: string, advice: string): { decision: Decision } {
  return { decision: denial('budget', `This work has used up its budget for ${what}. ${advice}`) };
}
