/** Puts one client's tool calls and resource reads to the gate, and forwards those that pass. */
import { CordonError, messageOf } from '../../format/errors.ts';
import type { Gate, Session } from '../../format/gate/api.ts';
import { partsOf } from '../../format/gate/native.ts';
import type { Request } from '../../format/gate/request.ts';
import { Attempt, canonical } from '../../gate/attempt.ts';
import { STALE } from '../../gate/audiences/admission.ts';
import { scalarsIn } from '../../gate/checks/origins/origins.ts';
import { isNamed } from '../../gate/offered.ts';
import type { Party } from '../../gate/party.ts';
import { runWatched } from '../../gate/session.ts';
import { standingOf } from '../../gate/standing.ts';
import { giveAnswer, pendingIn } from '../../gate/state/pending.ts';
import { denial, type Verdict } from '../../gate/verdict.ts';
import { type Catalogue, REDEFINED } from './catalogue.ts';
import type { Pin } from './pins.ts';
import { CALL, READ, type Reading, readingOf, twinRefusal, unclear } from './requests.ts';
import { hasFailed, labelled, refused, valueIn } from './results.ts';
import { type Answer, type Question, Unanswered, type Upstream } from './upstream.ts';

const REFUSAL_MS = 60_000;
const CANCELLED = denial('cancelled', 'The client cancelled this, or left, before it could run.');
const UNNAMED: Verdict = { decision: 'allow', rule: 'cordon:resource', reason: 'No rule is about such resources.' };

/** What the guard of one MCP session works with. */
export interface Post {
  readonly gate: Gate;
  readonly session: Session;
  readonly party: Party;
  readonly upstream: Upstream;
  readonly catalogue: Catalogue;
  /** How many questions the gate has put to people so far. */
  asks(): number;
  warn(text: string): void;
}

/** Makes the outcome a failed one. */
class ServerError extends Error {
  override readonly name = 'ServerError';
}

export class Guard {
  readonly #post: Post;
  #left = false;

  constructor(post: Post) {
    this.#post = post;
  }

  /** It rejects only if the server gives no answer. The client need not wait for the outcome to reach the disk. */
  pass(question: Question, signal: AbortSignal): Promise<Answer> {
    return new Promise((deliver, fail) => void this.#pass(question, signal, deliver).catch(fail));
  }

  async #pass({ method, params }: Question, signal: AbortSignal, deliver: (answer: Answer) => void): Promise<void> {
    const reading = readingOf(method, params);
    const { request } = reading;
    const asks = this.#post.asks();
    const withdraw = (): void => this.#withdraw(request);
    let sent = false;
    signal.addEventListener('abort', withdraw);
    try {
      const pin = await this.#examine(method, reading);
      await this.#run(method, request, async (record) => {
        signal.removeEventListener('abort', withdraw);
        await this.#confirm(request, pin, this.#post.asks() > asks, signal);
        sent = true;
        const answer = await this.#post.upstream.ask({ method, params }, signal);
        deliver(await this.#label(request.tool, record, answer));
        if ('error' in answer || hasFailed(answer)) throw new ServerError();
        return valueIn(answer.result);
      });
    } catch (error) {
      if (error instanceof ServerError) return;
      if (error instanceof Unanswered) throw error;
      const reason = this.#reasonFor(error);
      deliver(refused(method, sent ? `The server has acted, but its result is withheld. ${reason}` : reason));
    }
  }

  /** For one that came as a notification, which a lax server would carry out. */
  async drop({ method, params }: Question): Promise<void> {
    const { request } = readingOf(method, params);
    await this.#record(request, unclear('it has no id')).catch((error) => this.#reasonFor(error));
  }

  /** The client has gone. Nothing that needs an approval will run. */
  leave(): void {
    this.#left = true;
    this.#withdraw();
  }

  /** The checks that come before the policy's. It resolves to the pin of a tool that has passed them. */
  async #examine(method: string, { request, refusal }: Reading): Promise<Pin | undefined> {
    if (refusal) return this.#record(request, refusal);
    if (method !== CALL) return undefined;
    const found = await this.#find(request.tool);
    if ('decision' in found) return this.#record(request, found);
    const twin = twinRefusal(request.args, found.definition);
    return twin ? this.#record(request, twin) : found;
  }

  /** The same again at the last moment. An approval was for the tool as it was defined when it was called. */
  async #confirm(
    request: Reading['request'],
    pin: Pin | undefined,
    asked: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    if (pin) {
      if (asked) this.#post.catalogue.doubt();
      const now = await this.#find(request.tool);
      if ('decision' in now || now.digest !== pin.digest)
        await this.#record(request, 'decision' in now ? now : REDEFINED);
    }
    if (signal.aborted || (asked && this.#left)) await this.#record(request, CANCELLED);
  }

  async #find(tool: string): Promise<Pin | Verdict> {
    try {
      await this.#post.catalogue.update();
    } catch (error) {
      if (error instanceof Unanswered) return denial('unlisted', `The tool cannot be checked. ${error.message}`);
      throw error;
    }
    return this.#post.catalogue.find(tool);
  }

  /** A resource that is no file or web address is the policy's business only if a rule names `resources/read`. */
  #run(method: string, request: Request, effect: (record: number) => Promise<unknown>): Promise<unknown> {
    const { session, party } = this.#post;
    if (method === CALL || partsOf(request) || isNamed(party, READ))
      return runWatched(session, request, (_, { record }) => effect(record));
    const judge = (): { verdict: Verdict } => ({ verdict: standingOf(party) ?? (session.stale ? STALE : UNNAMED) });
    return party.core.during(() => new Attempt(party, request, judge).run(effect));
  }

  /** Records one of the proxy's own denials. It rejects, unless the gate only observes. */
  async #record(request: Request, verdict: Verdict): Promise<undefined> {
    const { party } = this.#post;
    await party.core.during(() => new Attempt(party, request, () => ({ verdict })).settle());
  }

  async #label(tool: string, record: number, answer: Answer): Promise<Answer> {
    const { gate, session, party } = this.#post;
    const { run, tenant, space, requester } = party.who;
    const item = (space ?? requester) === undefined ? undefined : `mcp/${run}/${record}`;
    if (item) {
      // As a message, it would count as the requester's own words.
      await gate.label({ id: item, kind: 'file', tenant, space, author: requester });
      const text = scalarsIn('error' in answer ? answer : [answer.result.content, valueIn(answer.result)]).join('\n');
      const [admitted] = await session.admit([{ id: item, text }]);
      if (!admitted) throw new CordonError('denied', STALE.reason);
    }
    const origin = hasFailed(answer) ? undefined : `tool:${tool}`;
    return labelled(answer, { origin, run, record: party.core.records ? record : undefined, item });
  }

  /** Refuses questions that nobody waits on any more, so that no person is asked in vain. Of two alike, neither is. */
  #withdraw(request?: Request): void {
    const { core, who } = this.#post.party;
    const work = async (folder: string): Promise<void> => {
      const open = pendingIn(folder, core.store).filter(
        (one) => one.run === who.run && (!request || canonical(one.request) === canonical(request)),
      );
      for (const { terms, id } of request && open.length > 1 ? [] : open)
        await giveAnswer(core.store, terms, { approved: false, id, until: Date.now() + REFUSAL_MS });
    };
    const { folder } = core;
    if (folder) core.during(() => work(folder)).catch(() => {});
  }

  /** Only a denial's own words are safe for the agent. */
  #reasonFor(error: unknown): string {
    if (error instanceof CordonError && error.code === 'denied') return error.message;
    this.#post.warn(messageOf(error));
    return 'The gate cannot use its ledger or its state, so it denies everything. Tell a person.';
  }
}
