/** The proxy as a streamable HTTP server on this machine. */
import { randomUUID, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import type { JSONRPCMessage, RequestId } from '@modelcontextprotocol/sdk/types.js';
import { digest } from '../../format/digest.ts';
import { messageOf } from '../../format/errors.ts';
import type { McpProxy } from './proxy.ts';
import { MAX_MESSAGE_BYTES } from './server.ts';

export const PATH = '/mcp';
const MAX_HELD = 100;

export interface FrontOptions {
  /** The bearer token that every request must carry, if any. */
  readonly token?: string;
  readonly maxSessions?: number;
  /** A session ends once it has had no HTTP request open for this long. */
  readonly idleMs?: number;
}

/** One MCP session. */
class Seat extends StreamableHTTPServerTransport {
  open = 0;
  expiry?: NodeJS.Timeout;
  /** What the server said while the client had no stream for it, such as the `roots/list` that follows `initialize`. */
  readonly #held: JSONRPCMessage[] = [];
  #listeners = 0;

  override async handleRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const handled = super.handleRequest(request, response);
    if (request.method === 'GET') setImmediate(() => this.#listenOn(response));
    await handled;
  }

  override async send(message: JSONRPCMessage, options?: { relatedRequestId?: RequestId }): Promise<void> {
    if (this.#listeners > 0 || options?.relatedRequestId !== undefined || !('method' in message))
      await super.send(message, options);
    else if (this.#held.push(message) > MAX_HELD) this.#held.shift();
  }

  #listenOn(response: ServerResponse): void {
    if (response.closed || response.statusCode !== 200) return;
    this.#listeners++;
    response.once('close', () => this.#listeners--);
    for (const message of this.#held.splice(0)) this.send(message).catch(() => {});
  }
}

export class HttpFront {
  readonly #proxy: McpProxy;
  readonly #token?: Buffer;
  readonly #maxSessions: number;
  readonly #idleMs: number;
  /** The one that was used longest ago comes first. */
  readonly #seats = new Map<string, Seat>();

  constructor(proxy: McpProxy, { token, maxSessions = 32, idleMs = 30 * 60_000 }: FrontOptions) {
    this.#proxy = proxy;
    this.#token = token === undefined ? undefined : Buffer.from(digest(token));
    this.#maxSessions = maxSessions;
    this.#idleMs = idleMs;
  }

  /** It never rejects. */
  async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const refusal = this.#refusalOf(request);
    if (refusal) return refuse(response, ...refusal);
    const id = request.headers['mcp-session-id'];
    if (id === undefined && !this.#hasRoom()) return refuse(response, 503, `${this.#maxSessions} sessions are in use.`);
    const seat = id === undefined ? this.#newSeat() : this.#seats.get(String(id));
    if (!seat) return refuse(response, 404, 'There is no such session. Start a new one.');
    seat.open++;
    clearTimeout(seat.expiry);
    response.once('close', () => this.#release(seat));
    await seat.handleRequest(request, response).catch((error) => {
      this.#proxy.warn(`A request failed: ${messageOf(error)}`);
      response.destroy();
    });
  }

  /** A web page can reach this port too, under a name of its own or from its own origin. */
  #refusalOf({ headers, socket, url = '' }: IncomingMessage): [status: number, message: string] | undefined {
    const { host = '', origin, authorization = '' } = headers;
    const own = ['127.0.0.1', 'localhost'].map((name) => `${name}:${socket.localPort}`);
    if (!own.includes(host.toLowerCase())) return [403, 'The Host header must be that of this machine and port.'];
    if (origin !== undefined && !own.some((one) => origin === `http://${one}`)) return [403, 'That origin is refused.'];
    const [, given = ''] = /^Bearer +(.+)$/i.exec(authorization) ?? [];
    if (this.#token && !timingSafeEqual(this.#token, Buffer.from(digest(given))))
      return [401, 'Send CORDON_TOKEN as "Authorization: Bearer <token>".'];
    return url.split('?', 1)[0] === PATH ? undefined : [404, `MCP is served at ${PATH}.`];
  }

  #hasRoom(): boolean {
    return this.#seats.size < this.#maxSessions || this.#idlest() !== undefined;
  }

  #idlest(): Seat | undefined {
    return [...this.#seats.values()].find(({ open }) => open === 0);
  }

  /** It costs nothing until a valid `initialize` has been read. */
  #newSeat(): Seat {
    const seat: Seat = new Seat({
      sessionIdGenerator: randomUUID,
      maxRequestBodySize: MAX_MESSAGE_BYTES,
      onsessioninitialized: (id) => (this.#hasRoom() ? this.#admit(id, seat) : seat.close()),
    });
    return seat;
  }

  async #admit(id: string, seat: Seat): Promise<void> {
    // Many clients leave without ending their session.
    if (this.#seats.size >= this.#maxSessions) this.#end(this.#idlest());
    try {
      const relay = this.#proxy.relayFor(seat);
      this.#seats.set(id, seat);
      relay.start().catch(() => {});
      void relay.parted.then((reason) => {
        this.#seats.delete(id);
        if (reason) this.#proxy.warn(`A session has ended. ${reason}`);
      });
    } catch (error) {
      this.#proxy.warn(`A session cannot start: ${messageOf(error)}`);
      await seat.close();
    }
  }

  #release(seat: Seat): void {
    const id = seat.sessionId ?? '';
    if (--seat.open > 0 || !this.#seats.delete(id)) return;
    this.#seats.set(id, seat);
    seat.expiry = setTimeout(() => this.#end(seat), this.#idleMs).unref();
  }

  #end(seat: Seat | undefined): void {
    clearTimeout(seat?.expiry);
    this.#seats.delete(seat?.sessionId ?? '');
    void seat?.close();
  }
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    ...(status === 401 && { 'www-authenticate': 'Bearer' }),
  });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }));
}
