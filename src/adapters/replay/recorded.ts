/** Decides a recorded request again, as far as a ledger keeps what the decision needs. */
import type { DecisionEntry } from '../../format/gate/records.ts';
import type { Request, Verdict } from '../../format/gate/request.ts';
import { Context } from '../../gate/audiences/context.ts';
import type { CameFrom } from '../../gate/checks/rules/conditions.ts';
import { Judgement } from '../../gate/checks/rules/judgement.ts';
import { type Policy, policyOf } from '../../gate/checks/rules/policy.ts';
import type { Core } from '../../gate/core.ts';
import { keyIn } from '../../gate/identity.ts';
import { type Party, partyOf } from '../../gate/party.ts';
import { failingClosed, type Ruling } from '../../gate/ruling.ts';
import { carryOut, coreFor, ruleOn } from './dry-run.ts';
import type { Gap } from './outcome.ts';

const MAX_GUESSES = 64;
/** No policy lifts these, and the replay has neither the state nor the paths that caused them. */
const STANDING = ['cordon:revoked', 'cordon:own-files'];
const BY_AUDIENCE = ['cordon:audience', 'cordon:stale'];

export type Decided = DecisionEntry & { readonly seq: number; readonly at: string };

export class Rehearing {
  /** Whether the gate has been seen to use spaces or labels. */
  labelled = false;
  readonly #core: Core;
  /** By the record of each invocation, the agents that the work has passed through. */
  readonly #chains = new Map<number, readonly string[]>();
  /** By what each budget is for: when its first request came, and whether all since could be decided. */
  readonly #accounts = new Map<string, { readonly since: number; known: boolean }>();

  constructor(policy: Policy) {
    this.#core = coreFor(policy);
  }

  /** Give it each decision in order. */
  decide(record: Decided, request: Request | undefined): Verdict | Gap {
    const { policy } = this.#core;
    const { agent, tenant, requester, run, context = run, parent = -1 } = record;
    const above = this.#chains.get(parent) ?? [];
    if (record.action === 'agent_invoke') this.#chains.set(record.seq, [...above, agent]);
    if (record.action === 'receive') this.#chains.set(record.seq, above);
    if (record.action === 'write') return 'audiences';
    if (record.action === 'receive') return 'grants';

    const { budgets } = policyOf(policy, above[0] ?? agent)?.settings ?? {};
    const scope = budgets?.per === 'session' ? context : run;
    const account = this.#accounts.get(keyIn(tenant, scope)) ?? { since: Date.parse(record.at), known: true };
    if (budgets) this.#accounts.set(keyIn(tenant, scope), account);
    // The host may have added costs of its own, and the gate's clock is not the ledger's.
    const late = Date.parse(record.at) - account.since > (budgets?.time ?? Infinity);
    const unsure = budgets !== undefined && (!account.known || late || budgets.cost !== undefined);

    const taken = Object.assign(new Context(), { id: context });
    const party = partyOf(this.#core, { agent, tenant, requester, run, above }, taken);
    const answer = request ? this.#judge(party, record, request, unsure) : 'request';
    if (typeof answer === 'string') account.known = false;
    return answer;
  }

  #judge(party: Party, record: Decided, request: Request, unsure: boolean): Verdict | Gap {
    const gap = this.#gapFor(party, record);
    const ruling = whateverTheOrigins(party, (one) => (gap ? ownRuling(one, request) : ruleOn(one, request)));
    if (ruling?.verdict.decision !== 'deny' && STANDING.includes(record.rule ?? ''))
      return { decision: 'deny', rule: record.rule, reason: record.reason ?? '' };
    if (!ruling) return 'origins';
    // The layers that are missing can only hold more back.
    if (ruling.verdict.decision !== 'allow') return ruling.verdict;
    return gap ?? (unsure ? 'budgets' : carryOut(party, ruling));
  }

  #gapFor({ core: { policy }, who, guarded }: Party, record: Decided): Gap | undefined {
    const granting = record.action === 'agent_invoke' && policy.delegating;
    if (granting || record.grant !== undefined || (record.depth ?? 0) !== who.above.length) return 'grants';
    if ([...who.above, who.agent].some((agent) => policyOf(policy, agent)?.roles)) return 'roles';
    const seen = this.labelled || record.writes !== undefined || BY_AUDIENCE.includes(record.rule ?? '');
    return guarded || seen ? 'audiences' : undefined;
  }
}

/** By the agent's own rules alone. */
function ownRuling(party: Party, request: Request): Ruling {
  const { core, who, own, cameFrom } = party;
  if (!own) return ruleOn(party, request);
  return failingClosed(party, () => new Judgement(core, { ...own, agent: who.agent, cameFrom }, request));
}

/** Tries each set of answers to what the rules ask about origins. Undefined if the decision turns on them. */
function whateverTheOrigins(party: Party, judge: (party: Party) => Ruling): Ruling | undefined {
  const guesses: boolean[][] = [[]];
  let first: Ruling | undefined;
  for (const guess of guesses) {
    const answers = new Map<string, boolean>();
    const cameFrom: CameFrom = (value, origin, how) => {
      if (origin === 'tenant') return party.cameFrom(value, origin, how);
      const question = JSON.stringify([value, origin, how]);
      if (!answers.has(question)) {
        if (answers.size >= guess.length && guesses.length <= MAX_GUESSES) guesses.push([...answers.values(), true]);
        answers.set(question, guess[answers.size] ?? false);
      }
      return answers.get(question) === true;
    };
    const ruling = judge({ ...party, cameFrom });
    first ??= ruling;
    if (ruling.verdict.decision !== first.verdict.decision || guesses.length > MAX_GUESSES) return undefined;
  }
  return first;
}
