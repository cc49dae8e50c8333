/** Puts one client's tool calls and resource reads to the gate, and forwards those that pass. */
import { CordonError, messageOf } from '../../format/errors.ts';
import { partsOf } from '../../format/gate/native.ts';
import type { Request } from '../../format/gate/request.ts';
import { scalarsIn } from '../../format/objects.ts';
import {
  answerQuestion,
  begin,
  canonical,
  type Decision,
  denial,
  finish,
  gateOn,
  isNamed,
  kindOf,
  type Outcome,
  pendingQuestions,
  type RequestPermit,
  type Runtime,
  type SessionState,
  STALE,
  sessionOn,
} from '../../gate/index.ts';
import { type Catalogue, REDEFINED } from './catalogue.ts';
import type { Pin } from './pins.ts';
import { CALL, READ, type Reading, readingOf, twinRefusal, unclear } from './requests.ts';
import { hasFailed, labelled, outcomeOf, refused, valueIn } from './results.ts';
import { type Answer, type Question, Unanswered, type Upstream } from './upstream.ts';

const CANCELLED = denial('cancelled', 'The client cancelled this, or left, before it could run.');
const UNNAMED: Decision = { decision: 'allow', rule: 'cordon:resource', reason: 'No rule is about such resources.' };

/** What the guard of one MCP session works with. */
export interface Post {
  readonly runtime: Runtime;
  readonly session: SessionState;
  readonly upstream: Upstream;
  readonly catalogue: Catalogue;
  /** How many questions the gate has put to people so far. */
  asks(): number;
  warn(text: string): void;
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
      const permit = await this.#begin(method, request);
      let outcome: Outcome | undefined;
      try {
        signal.removeEventListener('abort', withdraw);
        await this.#confirm(request, pin, this.#post.asks() > asks, signal);
        sent = true;
        const answer = await this.#post.upstream.ask({ method, params }, signal);
        deliver(await this.#label(request.tool, permit.record, answer));
        outcome = outcomeOf(answer);
      } catch (error) {
        if (!(error instanceof Unanswered)) outcome = { ok: false, error: kindOf(error) };
        throw error;
      } finally {
        await finish(this.#post.runtime, permit, outcome);
      }
    } catch (error) {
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

  async #find(tool: string): Promise<Pin | Decision> {
    try {
      await this.#post.catalogue.update();
    } catch (error) {
      if (error instanceof Unanswered) return denial('unlisted', `The tool cannot be checked. ${error.message}`);
      throw error;
    }
    return this.#post.catalogue.find(tool);
  }

  /** A resource that is no file or web address is the policy's business only if a rule names `resources/read`. */
  #begin(method: string, request: Request): Promise<RequestPermit> {
    const { runtime, session } = this.#post;
    const byPolicy = method === CALL || partsOf(request) || isNamed(runtime.scopeOf(session), READ);
    return begin(runtime, session, request, { decision: byPolicy ? undefined : UNNAMED });
  }

  /** Records one of the proxy's own denials. It rejects, unless the gate only observes. */
  async #record(request: Request, decision: Decision): Promise<undefined> {
    const { runtime, session } = this.#post;
    await finish(runtime, await begin(runtime, session, request, { decision }));
  }

  async #label(tool: string, record: number, answer: Answer): Promise<Answer> {
    const { runtime, session } = this.#post;
    const { run, tenant, space, requester } = session.principal;
    const item = (space ?? requester) === undefined ? undefined : `mcp/${run}/${record}`;
    if (item) {
      // As a message, it would count as the requester's own words.
      await gateOn(runtime).label({ id: item, kind: 'file', tenant, space, author: requester });
      const text = scalarsIn('error' in answer ? answer : [answer.result.content, valueIn(answer.result)]).join('\n');
      // Admitting a private item would make the session guarded, and that is for the policy or --space to choose.
      const items = runtime.scopeOf(session).guarded ? [{ id: item, text }] : [];
      const admitted = await sessionOn(runtime, session).admit(items);
      if (admitted.length < items.length) throw new CordonError('denied', STALE.reason);
    }
    const origin = hasFailed(answer) ? undefined : `tool:${tool}`;
    return labelled(answer, { origin, run, record: runtime.backend.ledger ? record : undefined, item });
  }

  /** Refuses questions that nobody waits on any more, so that no person is asked in vain. Of two alike, neither is. */
  #withdraw(request?: Request): void {
    const { runtime, session } = this.#post;
    const work = async (): Promise<void> => {
      const open = (await pendingQuestions(runtime.backend)).filter(
        (one) => one.run === session.principal.run && (!request || canonical(one.request) === canonical(request)),
      );
      for (const pending of request && open.length > 1 ? [] : open)
        await answerQuestion(runtime.backend, pending, { approved: false });
    };
    runtime.during(work).catch(() => {});
  }

  /** Only a denial's own words are safe for the agent. */
  #reasonFor(error: unknown): string {
    if (error instanceof CordonError && error.code === 'denied') return error.message;
    this.#post.warn(messageOf(error));
    return 'The gate cannot use its ledger or its state, so it denies everything. Tell a person.';
  }
}
