import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface ChatMessage {
  readonly role: string;
  readonly content: string | null;
  readonly tool_call_id?: string;
  readonly tool_calls?: readonly { id: string; function: { name: string; arguments: string } }[];
  readonly [field: string]: unknown;
}

export interface MockRequest {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: { readonly messages: readonly ChatMessage[]; readonly [field: string]: unknown };
}

/** A chat completion. A call's `args` are encoded as JSON, unless they are a string, which is sent as it is. */
export interface ChatReply {
  readonly text?: string;
  readonly reasoning?: string;
  readonly calls?: readonly { readonly tool: string; readonly args?: unknown; readonly id?: string }[];
  readonly finish?: string;
  /** `null` leaves usage out. */
  readonly usage?: Readonly<Record<string, unknown>> | null;
}

/** Any HTTP response. A `body` that is not a string is encoded as JSON. */
export interface RawReply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: unknown;
}

/** A string is a plain text reply. `reset` drops the connection, and `hang` never answers. */
export type MockReply = string | ChatReply | RawReply | { readonly fault: 'reset' | 'hang' };

/** A list is played in order, and its last reply repeats. */
export type MockScript =
  readonly MockReply[] | ((request: MockRequest, index: number) => MockReply | Promise<MockReply>);

export interface MockModel {
  /** The base URL, which ends in `/v1`. */
  readonly url: string;
  readonly requests: readonly MockRequest[];
  close(): Promise<void>;
}

/**
 * Serves OpenAI chat on a free loopback port.
 *
 * @example
 * const mock = await startMockModel([{ calls: [{ tool: 'read_file', args: { path: 'rota.md' } }] }, 'Done.']);
 * onTestFinished(mock.close);
 */
export async function startMockModel(script: MockScript): Promise<MockModel> {
  const requests: MockRequest[] = [];
  const server = createServer(async (incoming, response) => {
    try {
      const body = (await json(incoming)) as MockRequest['body'];
      const request = { path: incoming.url ?? '', headers: incoming.headers, body };
      const index = requests.push(request) - 1;
      const reply = typeof script === 'function' ? await script(request, index) : (script[index] ?? script.at(-1));
      send(response, reply ?? '', index);
    } catch (error) {
      send(response, { status: 400, body: { error: { message: `The mock failed: ${error}` } } }, 0);
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function send(response: ServerResponse, reply: MockReply, index: number): void {
  if (typeof reply === 'string') {
    send(response, { text: reply }, index);
  } else if ('fault' in reply) {
    if (reply.fault === 'reset') response.destroy();
  } else if ('status' in reply) {
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers });
    response.end(encode(reply.body ?? ''));
  } else {
    send(response, { status: 200, body: completion(reply, index) }, index);
  }
}

function completion({ text, reasoning, calls, finish, usage }: ChatReply, index: number): unknown {
  const toolCalls = calls?.map(({ tool, args = {}, id }, position) => ({
    id: id ?? `call_${index}_${position}`,
    type: 'function',
    function: { name: tool, arguments: encode(args) },
  }));
  const message = { role: 'assistant', content: text ?? null, reasoning_content: reasoning, tool_calls: toolCalls };
  return {
    id: `chatcmpl-${index}`,
    object: 'chat.completion',
    choices: [{ index: 0, message, finish_reason: finish ?? (calls?.length ? 'tool_calls' : 'stop') }],
    usage: usage === null ? undefined : (usage ?? { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 }),
  };
}

function encode(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
