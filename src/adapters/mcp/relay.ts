/** Carries messages between one client and its server. Those that the gate does not check pass unchanged. */
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import {
  ErrorCode,
  type JSONRPCMessage,
  type JSONRPCNotification,
  type JSONRPCRequest,
  type RequestId,
  type Result,
} from '@modelcontextprotocol/sdk/types.js';
import { messageOf } from '../../format/errors.ts';
import { isObject } from '../../format/objects.ts';
import { type Connection, Guard } from './guard.ts';
import { CALL, folded, READ } from './requests.ts';
import { unlabelled } from './results.ts';
import { type Answer, Unanswered } from './upstream.ts';

const MAX_OPEN = 1000;
const LIST = 'tools/list';
const INITIALIZE = 'initialize';
const WATCHED = [CALL, READ, LIST, INITIALIZE];

interface Open {
  readonly request: JSONRPCRequest;
  readonly cancel: AbortController;
  readonly answered: Promise<void>;
}

export class Relay {
  /** Resolves when either side has gone. If the server went, it gives the reason. */
  readonly ended: Promise<string | undefined>;
  readonly #client: Transport;
  readonly #connection: Connection;
  readonly #guard: Guard;
  /** By the id as text, since some peers take 1 and "1" for the same. */
  readonly #open = new Map<string, Open>();
  #closing?: Promise<void>;

  constructor(client: Transport, connection: Connection) {
    this.#client = client;
    this.#connection = connection;
    this.#guard = new Guard(connection);
    client.onmessage = (message) => this.#fromClient(message);
    connection.upstream.onmessage = (message) => this.#fromServer(message);
    this.ended = new Promise((resolve) => {
      client.onclose = () => resolve(undefined);
      connection.upstream.onlost = resolve;
    });
  }

  async start(): Promise<void> {
    await this.#connection.upstream.start();
    await this.#client.start();
  }

  /** Call it when the client will send no more. It resolves once every open request is answered. */
  async drain(): Promise<void> {
    this.#guard.leave();
    await Promise.all([...this.#open.values()].map(({ answered }) => answered));
  }

  /** Answers what is open with an error, and ends both sides. */
  close(reason = 'The proxy is closing.'): Promise<void> {
    this.#closing ??= this.#close(reason);
    return this.#closing;
  }

  async #close(reason: string): Promise<void> {
    this.#guard.leave();
    const closed = this.#connection.upstream.close();
    for (const { request, cancel } of this.#open.values()) {
      this.#reply(request.id, failed(ErrorCode.ConnectionClosed, reason));
      cancel.abort();
    }
    await this.#client.close();
    await closed;
  }

  #fromClient(message: JSONRPCMessage): void {
    if (this.#closing) return;
    if (!('method' in message)) this.#connection.upstream.send(message);
    else if ('id' in message) this.#take(message as JSONRPCRequest);
    else if (message.method === 'notifications/cancelled') this.#cancel(message.params);
    else if (message.method === CALL || message.method === READ) void this.#guard.drop(message);
    else if (!WATCHED.includes(folded(message.method))) this.#connection.upstream.send(message);
  }

  #take(request: JSONRPCRequest): void {
    const key = String(request.id);
    if (this.#open.has(key) || this.#open.size >= MAX_OPEN) {
      const cause = this.#open.has(key) ? 'A request with this id is' : `${MAX_OPEN} requests are`;
      return void this.#reply(request.id, failed(ErrorCode.InvalidRequest, `${cause} still open.`));
    }
    const cancel = new AbortController();
    const answered = this.#answer(request, cancel.signal)
      .catch((error) => this.#failure(error))
      .then((answer) => {
        if (cancel.signal.aborted) return;
        this.#open.delete(key);
        this.#reply(request.id, answer);
      });
    this.#open.set(key, { request, cancel, answered });
  }

  #cancel(params: JSONRPCNotification['params']): void {
    const key = String(params?.requestId);
    this.#open.get(key)?.cancel.abort(params);
    this.#open.delete(key);
  }

  async #answer({ id, method, params }: JSONRPCRequest, signal: AbortSignal): Promise<Answer> {
    const { upstream, catalogue } = this.#connection;
    if (method === CALL || method === READ) return this.#guard.pass({ method, params }, signal);
    const watched = WATCHED.includes(method);
    if (!watched && WATCHED.includes(folded(method))) return failed(ErrorCode.MethodNotFound, 'Method not found');
    const answer = unlabelled(await upstream.ask({ id: watched ? undefined : id, method, params }, signal));
    if ('error' in answer) return answer;
    if (method === LIST) return { result: await catalogue.page(answer.result, params?.cursor === undefined) };
    if (method === INITIALIZE)
      return { result: withoutToolTasks(await catalogue.checkInstructions(answer.result, params)) };
    return answer;
  }

  #failure(error: unknown): Answer {
    if (error instanceof Unanswered) return failed(ErrorCode.InternalError, error.message);
    this.#connection.warn(messageOf(error));
    return failed(ErrorCode.InternalError, 'The gate has failed. Its cause is on the standard error of "cordon mcp".');
  }

  #fromServer(message: JSONRPCRequest | JSONRPCNotification): void {
    if (message.method === 'notifications/tools/list_changed') this.#connection.catalogue.changed();
    // Over HTTP the message must travel on some request's stream, and the server does not say which.
    const open = [...this.#open.values()].map(({ request }) => request);
    const token = message.params?.progressToken;
    const related = open.findLast(({ params }) => token === undefined || params?._meta?.progressToken === token);
    this.#send(message, related?.id);
  }

  #reply(id: RequestId, answer: Answer): void {
    this.#send({ jsonrpc: '2.0', id, ...answer });
  }

  /** Errors are ignored, since the client may have stopped listening. */
  #send(message: JSONRPCMessage, relatedRequestId?: RequestId): void {
    this.#client.send(message, { relatedRequestId }).catch(() => {});
  }
}

function failed(code: number, message: string): Answer {
  return { error: { code, message } };
}

/** A call that runs as a task is denied, so the client is not told that it can make one. */
function withoutToolTasks(result: Result): Result {
  const { capabilities } = result;
  if (!isObject(capabilities) || !isObject(capabilities.tasks) || !isObject(capabilities.tasks.requests)) return result;
  const { tools: _, ...requests } = capabilities.tasks.requests;
  return { ...result, capabilities: { ...capabilities, tasks: { ...capabilities.tasks, requests } } };
}
