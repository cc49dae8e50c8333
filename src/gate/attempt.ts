/** One request, from its decision to its recorded outcome. */
import canonicalize from 'canonicalize';
import { CordonError, messageOf } from '../format/errors.ts';
import { seekApproval } from './approvals.ts';
import { decisionEntry, type Subject } from './decision-entry.ts';
import type { Party } from './party.ts';
import { failingClosed, type Ruling } from './ruling.ts';
import { Unclear } from './unclear.ts';
import { denial, failure, kindOf, type Verdict } from './verdict.ts';
import { lockForWriting } from './write-locks.ts';

const NO_LEDGER = denial(
  'shared-resource',
  'Writes to this shared resource must be recorded, and the gate has no ledger.',
);
const BUSY = denial('shared-resource', 'The shared resource could not be locked for writing. Try again later.');
const CHANGED = denial('changed', 'What the request would do changed while it waited. Make it again.');

/** Thrown by an effect that ran elsewhere and was never heard of again. Its decision then has no outcome. */
export class Unreported extends Error {}

/** It gets the sequence number of the decision, and the ruling that stood. */
type Carry<Result> = (decision: number, ruling: Ruling) => Result | Promise<Result>;

export class Attempt {
  readonly #party: Party;
  readonly #request: Subject;
  readonly #judge: () => Ruling;
  /** The request as it first stood. Absent if it is not JSON. */
  readonly #text?: string;
  readonly #digest: string;
  readonly #first: Ruling;
  /** Of the state on which it was first judged. */
  readonly #version: number;
  #ruling: Ruling;
  #asked?: { readonly cause: number; readonly by?: string };

  constructor(party: Party, request: Subject, judge: () => Ruling) {
    this.#party = party;
    this.#request = request;
    this.#judge = () => failingClosed(party, judge);
    this.#text = canonical(request);
    this.#digest = party.core.digestOf(this.#text ?? '');
    this.#first = this.#text ? this.#judge() : { verdict: failure(new Unclear('it is not plain JSON data')) };
    this.#version = party.core.store.version;
    this.#ruling = this.#first;
  }

  async run<Result>(effect: Carry<Result>): Promise<Result> {
    const { cause, unlock } = await this.#decide();
    const { agent, run, tenant } = this.#party.who;
    let error: string | undefined;
    let known = true;
    try {
      return await effect(cause, this.#ruling);
    } catch (thrown) {
      error = kindOf(thrown);
      known = !(thrown instanceof Unreported);
      throw thrown;
    } finally {
      if (!known) unlock?.();
      else
        await this.#party.core
          .record({ type: 'outcome', agent, run, tenant, cause, ok: !error, error })
          .catch(unrecorded)
          .finally(unlock);
    }
  }

  /** For what has no effect but the gate's own. It resolves to the sequence number of the decision. */
  async settle(): Promise<{ cause: number; ruling: Ruling }> {
    const { cause, unlock } = await this.#decide();
    unlock?.();
    return { cause, ruling: this.#ruling };
  }

  /** Rejects unless the request may go ahead. */
  async #decide(): Promise<{ cause: number; unlock?: () => void }> {
    const { observing, store } = this.#party.core;
    if (this.#ruling.verdict.decision === 'ask' && !observing) await this.#ask();
    const unlock = this.#first.shared?.length && (this.#allowed || observing) ? await this.#lock() : undefined;
    try {
      if (this.#ruling.commit && (this.#allowed || observing)) {
        await store.update((state) => {
          if (this.#asked || unlock || store.version !== this.#version) this.#judgeAgain();
          if (this.#allowed || observing) this.#ruling.commit?.(state);
        });
      } else if (this.#asked || unlock) this.#judgeAgain();
      const cause = await this.#record();
      const { verdict } = this.#ruling;
      if (!this.#allowed && !observing) throw new CordonError('denied', verdict.reason, { rule: verdict.rule });
      return { cause, unlock };
    } catch (error) {
      unlock?.();
      throw error;
    }
  }

  get #allowed(): boolean {
    return this.#ruling.verdict.decision === 'allow';
  }

  async #ask(): Promise<void> {
    const cause = await this.#record();
    const { verdict, by } = await seekApproval(
      this.#party,
      JSON.parse(this.#text ?? ''),
      this.#digest,
      this.#ruling,
    ).catch((error) => ({
      verdict: failure(error),
      by: undefined,
    }));
    this.#asked = { cause, by };
    this.#rule(verdict);
  }

  async #lock(): Promise<(() => void) | undefined> {
    const { shared = [] } = this.#ruling;
    if (!this.#party.core.records && shared.some(({ resource }) => resource.audited)) return this.#rule(NO_LEDGER);
    return lockForWriting(shared.map(({ path }) => path)).catch(() => this.#rule(BUSY));
  }

  /** In a wait, a rule can expire, a link can move, a member can leave, and the caller can change the request. */
  #judgeAgain(): void {
    if (!this.#allowed) return;
    const [first, before, now] = [this.#first, this.#ruling.verdict, this.#judge()];
    const { decision, rule } = now.verdict;
    const locked = (now.shared ?? []).every(({ path }) => first.shared?.some((one) => one.path === path));
    const approved =
      this.#asked !== undefined && rule === first.verdict.rule && now.passage?.approver === first.passage?.approver;
    const same = locked && canonical(this.#request) === this.#text && (decision === 'allow' || approved);
    this.#ruling = { ...now, verdict: decision === 'deny' ? now.verdict : same ? before : CHANGED };
  }

  #rule(verdict: Verdict): undefined {
    this.#ruling = { ...this.#ruling, verdict };
  }

  #record(): Promise<number> {
    const { core } = this.#party;
    const raw = core.raw && this.#text ? JSON.parse(this.#text) : undefined;
    return core.record(decisionEntry(this.#party, this.#request, this.#ruling, this.#digest, raw, this.#asked));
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
