import type { Context } from './audiences/context.ts';
import { originsFor } from './checks/origins/origins.ts';
import type { CameFrom } from './checks/rules/conditions.ts';
import { type AgentPolicy, policyOf } from './checks/rules/policy.ts';
import type { Core } from './core.ts';
import type { Identity } from './identity.ts';

/** All that the layers know of one session. */
export interface Party {
  readonly core: Core;
  readonly who: Identity;
  /** Absent for an unknown agent. */
  readonly own?: AgentPolicy;
  readonly context: Context;
  readonly cameFrom: CameFrom;
  /** Whether what leaves the session is judged by audience. */
  readonly guarded: boolean;
}

export function partyOf(core: Core, who: Identity, context: Context): Party {
  const own = policyOf(core.policy, who.agent);
  const guarded =
    who.space !== undefined ||
    [...who.above, who.agent].some((agent) => policyOf(core.policy, agent)?.settings.audiences);
  return { core, who, own, context, guarded, cameFrom: originsFor(context, who, own?.owner) };
}
