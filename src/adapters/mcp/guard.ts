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
  toolOf,
} from '../../gate/index.ts';
import { reasonIn } from '../limited.ts';
import { type Catalogue, REDEFINED } from './catalogue.ts';
import type { Pin } from './pins.ts';
import { CALL, caseVariantRefusal, type ParsedRequest, parseRequest, READ, unclear } from './requests.ts';
import { hasFailed, labelled, outcomeOf, refused, valueIn } from './results.ts';
import { type Answer, type RpcRequest, Unanswered, type Upstream } from './upstream.ts';

const CANCELLED = denial('cancelled', 'The client cancelled this, or left, before it could run.');
const UNNAMED: Decision = { decision: 'allow', rule: 'cordon:resource', reason: 'No rule is about such resources.' };

/** The parts of one MCP session. */
export interface Connection {
  readonly runtime: Runtime;
  readonly session: SessionState;
  readonly upstream: Upstream;
  readonly catalogue: Catalogue;
  /** How many questions the gate has put to people so far. */
  asks(): number;
  warn(text: string): void;
}

export class Guard {
  readonly #connection: Connection;
  #left = false;

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Resolves to the client's answer before the outcome is on the disk. It rejects only if the server gives no answer. */
  pass(question: RpcRequest, signal: AbortSignal): Promise<Answer> {
    return new Promise((deliver, fail) => void this.#pass(question, signal, deliver).catch(fail));
  }

  async #pass({ method, params }: RpcRequest, signal: AbortSignal, deliver: (answer: Answer) => void): Promise<void> {
    const parsed = parseRequest(method, params);
    const { request } = parsed;
    const asks = this.#connection.asks();
    const withdraw = (): void => this.#withdraw(request);
    let sent = false;
    signal.addEventListener('abort', withdraw);
    try {
      const pin = await this.#examine(method, parsed);
      const permit = await this.#begin(method, request);
      let outcome: Outcome | undefined;
      try {
        signal.removeEventListener('abort', withdraw);
        await this.#confirm(request, pin, this.#connection.asks() > asks, signal);
        sent = true;
        const answer = await this.#connection.upstream.ask({ method, params }, signal);
        deliver(await this.#label(request.tool, permit.record, answer));
        outcome = outcomeOf(answer);
      } catch (error) {
        if (!(error instanceof Unanswered)) outcome = { ok: false, error: kindOf(error) };
        throw error;
      } finally {
        await finish(this.#connection.runtime, permit, outcome);
      }
    } catch (error) {
      if (error instanceof Unanswered) throw error;
      const reason = this.#reasonFor(error);
      deliver(refused(method, sent ? `The server has acted, but its result is withheld. ${reason}` : reason));
    }
  }

  /** Records and drops a call that came as a notification. A lax server would carry it out. */
  async drop({ method, params }: RpcRequest): Promise<void> {
    const { request } = parseRequest(method, params);
    await this.#record(request, unclear('it has no id')).catch((error) => this.#reasonFor(error));
  }

  /** The client has gone. Nothing that needs an approval will run. */
  leave(): void {
    this.#left = true;
    this.#withdraw();
  }

  /** Runs the proxy's own checks, before the policy's. Resolves to the tool's pin if they pass. */
  async #examine(method: string, { request, refusal }: ParsedRequest): Promise<Pin | undefined> {
    if (refusal) return this.#record(request, refusal);
    if (method !== CALL) return undefined;
    const found = await this.#find(request.tool);
    if ('decision' in found) return this.#record(request, found);
    const variant = caseVariantRefusal(request.args, found.definition);
    return variant ? this.#record(request, variant) : found;
  }

  /**
   * Checks the pin again just before forwarding. An approval covers only the definition that the tool had when it was
   * called.
   */
  async #confirm(
    request: ParsedRequest['request'],
    pin: Pin | undefined,
    asked: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    if (pin) {
      if (asked) this.#connection.catalogue.invalidate();
      const now = await this.#find(request.tool);
      if ('decision' in now || now.digest !== pin.digest)
        await this.#record(request, 'decision' in now ? now : REDEFINED);
    }
    if (signal.aborted || (asked && this.#left)) await this.#record(request, CANCELLED);
  }

  async #find(tool: string): Promise<Pin | Decision> {
    try {
      await this.#connection.catalogue.update();
    } catch (error) {
      if (error instanceof Unanswered) return denial('unlisted', `The tool cannot be checked. ${error.message}`);
      throw error;
    }
    return this.#connection.catalogue.find(tool);
  }

  /** The policy decides on a resource that is not a file or a web address only if it names `resources/read`. */
  #begin(method: string, request: Request): Promise<RequestPermit> {
    const { runtime, session } = this.#connection;
    const isAboutReads = (scope = runtime.scopeOf(session)): boolean =>
      isNamed(scope, READ) || toolOf(scope.own, READ)?.returns !== undefined;
    const byPolicy = method === CALL || partsOf(request) || isAboutReads();
    return begin(runtime, session, request, { decision: byPolicy ? undefined : UNNAMED });
  }

  /** Records one of the proxy's own denials. It rejects, unless the gate only observes. */
  async #record(request: Request, decision: Decision): Promise<undefined> {
    const { runtime, session } = this.#connection;
    await finish(runtime, await begin(runtime, session, request, { decision }));
  }

  async #label(tool: string, record: number, answer: Answer): Promise<Answer> {
    const { runtime, session } = this.#connection;
    const { run, tenant, space, requester } = session.principal;
    const item = (space ?? requester) === undefined ? undefined : `mcp/${run}/${record}`;
    if (item) {
      // With the kind `message`, the result would count as the requester's own words.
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

  /**
   * Refuses the session's pending questions, or the one for `request`, since nobody waits for the answer. If two match
   * `request`, it cannot tell which was cancelled, and leaves both.
   */
  #withdraw(request?: Request): void {
    const { runtime, session } = this.#connection;
    const work = async (): Promise<void> => {
      const open = (await pendingQuestions(runtime.backend)).filter(
        (one) => one.run === session.principal.run && (!request || canonical(one.request) === canonical(request)),
      );
      for (const pending of request && open.length > 1 ? [] : open)
        await answerQuestion(runtime.backend, pending, { approved: false });
    };
    runtime.during(work).catch(() => {});
  }

  /** Any other error's message may name the gate's files, so the agent is not shown it. */
  #reasonFor(error: unknown): string {
    if (error instanceof CordonError && error.code === 'denied') return reasonIn(error);
    this.#connection.warn(messageOf(error));
    return 'The gate cannot use its ledger or its state, so it denies everything. Tell a person.';
  }
}
