/** One request, from its decision to its recorded outcome. */
import canonicalize from 'canonicalize';
import { CordonError, messageOf } from '../format/errors.ts';
import type { DecisionEntry } from '../format/gate-records.ts';
import { seekApproval, termsOf } from './approvals.ts';
import type { Core } from './core.ts';
import type { Identity } from './identity.ts';
import { isAction, type Request } from './request.ts';
import type { Judgement } from './rules/judgement.ts';
import { Unclear } from './unclear.ts';
import { denial, failure, kindOf, type Verdict } from './verdict.ts';
import { lockForWriting } from './write-locks.ts';

const NO_LEDGER = denial(
  'shared-resource',
  'Writes to this shared resource must be recorded, and the gate has no ledger.',
);
const BUSY = denial('shared-resource', 'The shared resource could not be locked for writing. Try again later.');
const CHANGED = denial('changed', 'What the request would do changed while it waited. Make it again.');
const PLAIN_NAME = /^[\w.:@/ -]{1,100}$/;

export type Ruling = Pick<Judgement, 'verdict' | 'shared'>;

export class Attempt {
  readonly #core: Core;
  readonly #who: Identity;
  readonly #request: Request;
  readonly #judge: () => Ruling;
  /** The request as it first stood. Absent if it is not JSON. */
  readonly #text?: string;
  readonly #digest: string;
  #ruling: Ruling;
  #asked?: { readonly cause: number; readonly by?: string };

  constructor(core: Core, who: Identity, request: Request, judge: () => Ruling) {
    this.#core = core;
    this.#who = who;
    this.#request = request;
    this.#judge = judge;
    this.#text = canonical(request);
    this.#digest = core.digestOf(this.#text ?? '');
    this.#ruling = this.#text ? judge() : { verdict: failure(new Unclear('it is not plain JSON data')), shared: [] };
  }

  /** `effect` gets the sequence number of the decision. */
  async run<Result>(effect: (decision: number) => Result | Promise<Result>): Promise<Result> {
    const { observing } = this.#core;
    const first = this.#ruling;
    if (first.verdict.decision === 'ask' && !observing) await this.#ask();
    const unlock =
      first.shared.length > 0 && this.#ruling.verdict.decision === 'allow' ? await this.#lock() : undefined;
    try {
      if (this.#asked || unlock) this.#judgeAgain(first);
      const decision = await this.#recordDecision();
      const { verdict } = this.#ruling;
      if (verdict.decision !== 'allow' && !observing)
        throw new CordonError('denied', verdict.reason, { rule: verdict.rule });
      return await this.#carryOut(effect, decision);
    } finally {
      unlock?.();
    }
  }

  async #ask(): Promise<void> {
    const cause = await this.#recordDecision();
    const terms = termsOf(this.#core, this.#who, this.#digest);
    const { verdict, by } = await seekApproval(
      this.#core,
      this.#who,
      JSON.parse(this.#text ?? ''),
      terms,
      this.#ruling.verdict,
    ).catch((error) => ({ verdict: failure(error), by: undefined }));
    this.#asked = { cause, by };
    this.#rule(verdict);
  }

  async #lock(): Promise<(() => void) | undefined> {
    const { shared } = this.#ruling;
    if (!this.#core.log && shared.some(({ resource }) => resource.audited)) return this.#rule(NO_LEDGER);
    return lockForWriting(shared.map(({ path }) => path)).catch(() => this.#rule(BUSY));
  }

  /** In a wait, a rule can expire, a link can move, and the caller can change the request. */
  #judgeAgain(first: Ruling): void {
    if (this.#ruling.verdict.decision !== 'allow') return;
    const { verdict, shared } = this.#judge();
    const locked = shared.every(({ path }) => first.shared.some((one) => one.path === path));
    if (verdict.decision === 'deny') this.#rule(verdict);
    else if (
      !locked ||
      canonical(this.#request) !== this.#text ||
      (verdict.decision === 'ask' && verdict.rule !== first.verdict.rule)
    )
      this.#rule(CHANGED);
  }

  #rule(verdict: Verdict): undefined {
    this.#ruling = { shared: this.#ruling.shared, verdict };
  }

  #recordDecision(): Promise<number> {
    const { policy, observing, raw } = this.#core;
    const { agent, run, tenant, requester, parent } = this.#who;
    const { verdict, shared } = this.#ruling;
    const { action, tool, target } = Object(this.#request);
    const name = action === 'tool_call' ? tool : action === 'agent_invoke' ? target : undefined;
    const entry: DecisionEntry = {
      type: 'decision',
      agent,
      run,
      tenant,
      requester,
      parent,
      cause: this.#asked?.cause,
      action: isAction(action) ? action : undefined,
      name: typeof name === 'string' && PLAIN_NAME.test(name) ? name : undefined,
      digest: this.#digest,
      decision: verdict.decision,
      rule: verdict.rule,
      reason: verdict.decision === 'allow' && !this.#asked ? undefined : verdict.reason,
      by: this.#asked?.by,
      resources: shared.length > 0 ? [...new Set(shared.map(({ resource }) => resource.path))] : undefined,
      policy: policy.hash.slice(0, 12),
      observed: observing || undefined,
      request: raw && this.#text ? JSON.parse(this.#text) : undefined,
    };
    return this.#core.record(entry);
  }

  async #carryOut<Result>(effect: (decision: number) => Result | Promise<Result>, cause: number): Promise<Result> {
    const { agent, run, tenant } = this.#who;
    let error: string | undefined;
    try {
      return await effect(cause);
    } catch (thrown) {
      error = kindOf(thrown);
      throw thrown;
    } finally {
      await this.#core.record({ type: 'outcome', agent, run, tenant, cause, ok: !error, error }).catch(unrecorded);
    }
  }
}

export function canonical(request: unknown): string | undefined {
  try {
    return canonicalize(request);
  } catch {
    return undefined;
  }
}

function unrecorded(cause: unknown): never {
  throw new CordonError('evidence', `The action ran, but its outcome is not recorded. ${messageOf(cause)}`, { cause });
}
