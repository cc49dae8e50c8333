/** The agent's own rules, and which condition was the cause when they deny. */
import type { Request } from '../../format/gate/request.ts';
import { type Decision, denial } from '../decision.ts';
import type { RequestContext } from './request-context.ts';
import type { CameFrom } from './rules/conditions.ts';
import { Evaluation } from './rules/evaluation.ts';
import type { AgentPolicy } from './rules/policy.ts';

const ORIGIN = denial(
  'origin',
  'An argument did not come from a source that the policy trusts for it. Use a value from one that it does, or ask the person.',
);
const OTHER_TENANT = denial('tenant', "An argument must be this session's own tenant, and is not.");

export function checkRules(
  { policy, principal: { agent }, cameFrom }: RequestContext,
  { rules, settings }: AgentPolicy,
  request: Request,
): Pick<Evaluation, 'decision' | 'parts' | 'shared'> {
  const evaluate = (origins: CameFrom): Evaluation =>
    new Evaluation(policy, { agent, rules, settings, cameFrom: origins }, request);
  const evaluation = evaluate(cameFrom);
  const { decision, parts, shared } = evaluation;
  if (decision.decision !== 'deny' || policy.origins.length === 0) return evaluation;

  const passes = (origins: CameFrom): boolean => evaluate(origins).decision.decision !== 'deny';
  if (!passes((_, __, how) => how !== 'copied')) return evaluation;
  const onlyTenant = passes((value, origin, how) => (!how && origin === 'tenant') || cameFrom(value, origin, how));
  const cause: Decision = onlyTenant ? OTHER_TENANT : ORIGIN;
  return { parts, shared, decision: decision.rule ? { ...cause, reason: decision.reason } : cause };
}
