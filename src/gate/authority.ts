/** Layers 1, 3 and 4: a request must pass the agent's own rules, its requester's, and every grant that led to it. */
import type { Request } from '../format/gate/request.ts';
import { Spaces } from './audiences/spaces.ts';
import type { CameFrom } from './checks/rules/conditions.ts';
import { type Actor, Judgement, UNKNOWN_AGENT } from './checks/rules/judgement.ts';
import { callsIn } from './checks/rules/payload.ts';
import { type AgentPolicy, ANY_AGENT, policyOf } from './checks/rules/policy.ts';
import type { Rules } from './checks/rules/rules.ts';
import { chainOf, type Link, rulesOf } from './delegation/grants.ts';
import type { Party } from './party.ts';
import { denial, isStricter, type Verdict } from './verdict.ts';

export const LAPSED = denial(
  'revoked',
  'The grant for this work has lapsed or been revoked. Stop, and start nothing more.',
);
const NOT_GRANTED = denial('grant', 'This lies outside what was granted for this task. Report back instead.');
const NOT_REQUESTER = denial(
  'requester',
  'The person who asked may not have this done. Someone who may must ask for it.',
);
const ORIGIN = denial(
  'origin',
  'An argument did not come from a source that the policy trusts for it. Use a value from one that it does, or ask the person.',
);

const OTHER_TENANT = denial('tenant', "An argument must be this session's own tenant, and is not.");

/** A list of rules that must allow the request too. */
interface Limit {
  readonly whose: string;
  readonly rules: Rules | undefined;
  readonly refusal: Verdict;
}

export interface Authority {
  readonly verdict: Verdict;
  readonly own: Judgement;
  /** The rules of others that allowed it. */
  readonly used?: readonly (readonly [string, string])[];
}

/** `issuing` is the grant that an invocation would give. */
export function judgeAuthority(party: Party, policy: AgentPolicy, request: Request, issuing?: Link): Authority {
  const { core, who, cameFrom } = party;
  const actor = { agent: who.agent, rules: policy.rules, settings: policy.settings, cameFrom };
  const own = new Judgement(core, actor, request);
  if (own.verdict.decision === 'deny') {
    const passesWith = (trust: CameFrom): boolean =>
      new Judgement(core, { ...actor, cameFrom: trust }, request).verdict.decision !== 'deny';
    if (core.policy.origins.length === 0 || !passesWith((_, __, how) => how !== 'copied'))
      return { own, verdict: own.verdict };
    const cause = passesWith((value, origin, how) => (!how && origin === 'tenant') || cameFrom(value, origin, how))
      ? OTHER_TENANT
      : ORIGIN;
    return { own, verdict: own.verdict.rule ? { ...cause, reason: own.verdict.reason } : cause };
  }
  if (!who.grant && !issuing && !policy.roles && !who.above.length) return { own, verdict: own.verdict };

  const chain = chainOf(core.store, who.grant);
  if (!chain) return { own, verdict: LAPSED };
  const used: [string, string][] = [];
  let { verdict } = own;
  const within = (limits: readonly Limit[], as: Actor, call: unknown): void => {
    for (const { whose, rules, refusal } of limits) {
      const judged = rules && new Judgement(core, { ...as, rules }, call);
      const next = !judged || judged.verdict.decision === 'deny' ? refusal : judged.verdict;
      if (isStricter(next, verdict)) verdict = next;
      for (const part of judged?.parts ?? []) if (whose && part.verdict.rule) used.push([whose, part.verdict.rule]);
    }
  };
  const [granted, requested] = [chain.flatMap((link) => limitsOf(party, link)), requesterLimits(party)];
  if (request.action !== 'agent_invoke') {
    within([...granted, ...requested], actor, request);
    return { own, verdict, used };
  }
  within(granted, actor, { ...request, payload: undefined });
  // A role need not list invocations, since what the target does is held to the role. It can still forbid them.
  const naming = requested.filter(
    ({ rules }) => !rules || rules.agent_invoke.find({ name: request.target, args: {} }).first,
  );
  within(naming, actor, { ...request, payload: undefined });
  const target = policyOf(core.policy, request.target);
  if (!target) return { own, verdict: issuing ? UNKNOWN_AGENT : verdict };
  const limits = [...(issuing ? limitsOf(party, issuing) : []), ...granted, ...requested];
  for (const call of callsIn(request.payload)) within(limits, { ...target, agent: request.target, cameFrom }, call);
  return { own, verdict, used };
}

function limitsOf({ core: { policy } }: Party, { grant: { issuer, scope } }: Link): Limit[] {
  const handedOn = { whose: issuer, rules: policyOf(policy, issuer)?.mayGrant, refusal: NOT_GRANTED };
  return scope ? [handedOn, { whose: '', rules: rulesOf(scope, policy.root), refusal: NOT_GRANTED }] : [handedOn];
}

/** By the requester's role now, under the policy of each agent that the work has passed through. */
function requesterLimits({ core, who }: Party): Limit[] {
  const role = who.space === undefined ? who.role : new Spaces(core.store, who.tenant).roleOf(who.requester, who.space);
  const tables = new Set([...who.above, who.agent].flatMap((agent) => policyOf(core.policy, agent)?.roles ?? []));
  return [...tables].map((roles) => {
    const listed = role === undefined || roles.has(role) ? role : ANY_AGENT;
    return {
      whose: `role ${listed}`,
      rules: listed === undefined ? undefined : roles.get(listed),
      refusal: NOT_REQUESTER,
    };
  });
}
