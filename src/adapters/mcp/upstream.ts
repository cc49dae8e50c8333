/** One connection to the server, which matches its answers to what it was asked. */
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import type {
  JSONRPCErrorResponse,
  JSONRPCMessage,
  JSONRPCNotification,
  JSONRPCRequest,
  RequestId,
  Result,
} from '@modelcontextprotocol/sdk/types.js';
import { CordonError } from '../../format/errors.ts';
import { kindOf } from '../../gate/index.ts';

const TERMINATE_MS = 1000;

export type RpcRequest = Pick<JSONRPCRequest, 'method' | 'params'> & { readonly id?: RequestId };
export type Answer = { readonly result: Result } | Pick<JSONRPCErrorResponse, 'error'>;

/** The server may or may not have acted. The message holds nothing from the server, its address or its headers. */
export class Unanswered extends Error {}

export class Upstream {
  /** Gets the server's own requests and notifications. */
  onmessage?: (message: JSONRPCRequest | JSONRPCNotification) => void;
  /** Called if the server goes away before the proxy closes it. */
  onlost?: (reason: string) => void;
  readonly #transport: Transport;
  readonly #warn: (text: string) => void;
  readonly #waiting = new Map<RequestId, (answer: Answer | Unanswered) => void>();
  /**
   * Starts the ids of the proxy's requests. A client that could guess one could have its own answer taken for the
   * proxy's.
   */
  readonly #prefix = randomBytes(9).toString('base64url');
  #asked = 0;
  /** Every message waits for this before it is sent. */
  #ready: Promise<unknown> = Promise.resolve();
  #ended?: string;
  #probing = false;

  constructor(transport: Transport, warn: (text: string) => void) {
    this.#transport = transport;
    this.#warn = warn;
    transport.onmessage = (message) => this.#hear(message);
    transport.onclose = () => this.#lose('The server has stopped.');
    transport.onerror = (error) => this.#trouble(error);
  }

  async start(): Promise<void> {
    const started = this.#transport.start();
    this.#ready = started.catch(() => {});
    await started.catch((cause) => {
      const reason = `The server's command cannot be started (${kindOf(cause)}).`;
      this.#lose(reason);
      throw new CordonError('usage', reason, { cause });
    });
  }

  /** It rejects only with `Unanswered`. Fields in the signal's reason go to the server with the cancellation. */
  ask({ id = this.#newId(), method, params }: RpcRequest, signal?: AbortSignal): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.#ended || signal?.aborted) return reject(new Unanswered(this.#ended ?? 'It was cancelled.'));
      const settle = (answer: Answer | Unanswered): void => {
        this.#waiting.delete(id);
        signal?.removeEventListener('abort', cancel);
        if (answer instanceof Unanswered) return void reject(answer);
        const version = method === 'initialize' && 'result' in answer && answer.result.protocolVersion;
        if (typeof version === 'string') this.#transport.setProtocolVersion?.(version);
        resolve(answer);
      };
      const cancel = (): void => {
        this.send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { ...signal?.reason, requestId: id } });
        settle(new Unanswered('The server did not answer in time.'));
      };
      this.#waiting.set(id, settle);
      signal?.addEventListener('abort', cancel);
      this.#deliver({ jsonrpc: '2.0', id, method, params }).catch((error) =>
        this.#waiting.get(id)?.(new Unanswered(`The request to the server failed (${causeOf(error)}).`)),
      );
    });
  }

  /** For a notification, or the answer to one of the server's requests. */
  send(message: JSONRPCMessage): void {
    const sent = this.#deliver(message).catch(() => {});
    // Over HTTP a later request could overtake it, and some servers refuse those that do.
    if ('method' in message && message.method === 'notifications/initialized') this.#ready = sent;
  }

  /** Gives up on all answers at once, and resolves when the process or the HTTP session has ended. */
  async close(): Promise<void> {
    const alive = this.#end('The proxy is closing.');
    if (alive && this.#transport instanceof StreamableHTTPClientTransport)
      await Promise.race([this.#transport.terminateSession().catch(() => {}), sleep(TERMINATE_MS, 0, { ref: false })]);
    await this.#transport.close();
  }

  #newId(): string {
    return `${this.#prefix}-${this.#asked++}`;
  }

  async #deliver(message: JSONRPCMessage): Promise<void> {
    await this.#ready;
    if (!this.#ended) await this.#transport.send(message);
  }

  #hear(message: JSONRPCMessage): void {
    if (this.#ended) return;
    if ('method' in message) this.onmessage?.(message);
    else if (message.id !== undefined)
      this.#waiting.get(message.id)?.('result' in message ? { result: message.result } : { error: message.error });
  }

  #trouble(error: Error): void {
    if (this.#ended || this.#probing || 'syscall' in error) return;
    if (error instanceof SyntaxError || 'issues' in error)
      return void this.#warn('The server sent something that is not a JSON-RPC message. It is dropped.');
    this.#warn(`The connection to the server had a fault (${causeOf(error)}).`);
    if (this.#transport instanceof StreamableHTTPClientTransport) void this.#probe();
  }

  /** HTTP does not show that a server has gone, so this pings it. */
  async #probe(): Promise<void> {
    this.#probing = true;
    await this.#deliver({ jsonrpc: '2.0', id: this.#newId(), method: 'ping' }).catch((error) => {
      if (!(error instanceof StreamableHTTPError)) this.#lose(`The server cannot be reached (${causeOf(error)}).`);
      else if (this.#transport.sessionId && (error.code === 400 || error.code === 404))
        this.#lose('The server has ended the session.');
    });
    this.#probing = false;
  }

  #lose(reason: string): void {
    if (this.#end(reason)) this.onlost?.(reason);
  }

  /** False if it had ended already. */
  #end(reason: string): boolean {
    if (this.#ended) return false;
    this.#ended = reason;
    for (const settle of [...this.#waiting.values()]) settle(new Unanswered(reason));
    return true;
  }
}

/** Leaves out the error's message, since a server can echo a secret header in it. */
function causeOf(error: unknown): string {
  if (error instanceof StreamableHTTPError) return error.code === -1 ? 'not JSON or events' : `HTTP ${error.code}`;
  return kindOf(Object(error).cause ?? error);
}
