/** All the layers on one request. */
import type { Links } from '../format/gate/records.ts';
import type { Flow, Request } from '../format/gate/request.ts';
import { Passage, type Route } from './audiences/passage.ts';
import { judgeAuthority } from './authority.ts';
import { charge } from './budgets.ts';
import type { Judgement } from './checks/rules/judgement.ts';
import { UNKNOWN_AGENT } from './checks/rules/judgement.ts';
import type { Part } from './checks/rules/tally.ts';
import type { Link } from './delegation/grants.ts';
import type { Party } from './party.ts';
import { standingOf } from './standing.ts';
import type { Transaction } from './state/store.ts';
import { failure, stricter, type Verdict } from './verdict.ts';

export interface Ruling {
  readonly verdict: Verdict;
  readonly shared?: Judgement['shared'];
  readonly parts?: readonly Part[];
  readonly passage?: Passage;
  readonly links?: Links;
  /** What must be stored before the effect, if anything. */
  readonly commit?: (state: Transaction) => void;
}

export const WITHIN: Verdict = { decision: 'allow', rule: 'cordon:audience', reason: 'Its readers may have it.' };

/** Whatever goes wrong in a layer denies the request. */
export function failingClosed({ core }: Pick<Party, 'core'>, judge: () => Ruling): Ruling {
  try {
    core.store.refresh();
    return judge();
  } catch (error) {
    return { verdict: failure(error) };
  }
}

export function ruleOnRequest(party: Party, request: Request, flow: Route | undefined, issuing?: Link): Ruling {
  const { core, own, context } = party;
  if (!own) return { verdict: UNKNOWN_AGENT };
  const stopped = standingOf(party);
  const {
    own: { shared, parts },
    used,
    ...authority
  } = judgeAuthority(party, own, request, issuing);
  let verdict = stopped ?? authority.verdict;
  if (verdict.decision === 'deny' && !(core.observing && parts.length > 0)) return { verdict, shared, parts };

  const mayMeetLabel = !core.store.isEmpty && parts.some(({ action }) => action !== 'tool_call');
  const involved =
    flow !== undefined ||
    party.guarded ||
    context.held.size > 0 ||
    mayMeetLabel ||
    context.isStale(core.store, party.who);
  const passage = involved ? new Passage(party, flow ?? {}, request, parts) : undefined;
  const cost = charge(core.store, party, request, flow?.cost);
  for (const layer of [passage, cost]) if (layer?.verdict) verdict = stricter(verdict, layer.verdict);
  const commit = (state: Transaction): void => {
    passage?.commit(state);
    cost.commit?.(state);
  };
  return {
    verdict,
    shared,
    parts,
    passage,
    links: { used },
    commit: cost.commit || passage?.stores ? commit : undefined,
  };
}

export function ruleOnWrite(party: Party, flow: Flow): Ruling {
  const passage = new Passage(party, flow);
  return { verdict: standingOf(party) ?? passage.verdict ?? WITHIN, passage, commit: (state) => passage.commit(state) };
}
