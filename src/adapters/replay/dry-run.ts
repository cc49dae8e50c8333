/** The real gate, with its state in memory, no ledger and nobody to ask. */
import type { Request, Verdict } from '../../format/gate/request.ts';
import { canonical } from '../../gate/attempt.ts';
import type { Policy } from '../../gate/checks/rules/policy.ts';
import { Core } from '../../gate/core.ts';
import type { Party } from '../../gate/party.ts';
import { failingClosed, type Ruling, ruleOnRequest } from '../../gate/ruling.ts';
import { Unclear } from '../../gate/unclear.ts';

export function coreFor(policy: Policy): Core {
  return new Core({ policy: [] }, { policy, record: () => 0 });
}

export function ruleOn(party: Party, request: Request): Ruling {
  return failingClosed(party, () => {
    if (!canonical(request)) throw new Unclear('it is not plain JSON data');
    return ruleOnRequest(party, request, undefined);
  });
}

/** Charges an allowed request to the budgets. A store in memory changes at once, so there is nothing to wait for. */
export function carryOut({ core }: Party, { verdict, commit }: Ruling): Verdict {
  if (verdict.decision === 'allow' && commit) void core.store.update(commit);
  return verdict;
}
