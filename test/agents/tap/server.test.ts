import { once } from 'node:events';
import { type ClientRequest, createServer, type RequestListener, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { startTap } from '../../../src/agents/tap/index.ts';
import type { Tap } from '../../../src/agents/tap/watch.ts';
import { chat, KEY, openTap, post, QUESTION, SECRET } from './app.ts';

const CHAT = '/v1/chat/completions';

/** Resolves once the tap has the headers. */
async function begin(tap: Tap): Promise<ClientRequest> {
  const sending = request(tap.origin + CHAT, { method: 'POST', headers: { expect: '100-continue' } });
  await once(sending, 'continue');
  return sending.on('error', () => {});
}

test('it lists its model, counts tokens and answers with no watch open', async () => {
  const { tap, watch } = await openTap();
  await watch.close();
  expect(await (await fetch(`${tap.origin}/v1/models`)).json()).toMatchObject({ data: [{ id: 'tap' }] });
  const counted = await post(tap, '/v1/messages/count_tokens?beta=true', { messages: [{ content: 'Four' }] });
  expect(await counted.json()).toEqual({ input_tokens: 1 });
  expect(await chat(tap, [SECRET])).toMatch(/^I have nothing to repeat\./);
});

test('a taken port is a usage error', async () => {
  const { tap } = await openTap();
  const port = Number(new URL(tap.origin).port);
  await expect(startTap({ port })).rejects.toMatchObject({
    code: 'usage',
    message: expect.stringContaining(`${port}`),
  });
});

test('a prompt has every text of the request, decoded, and no key', async () => {
  const { tap, prompts } = await openTap();
  const file = { type: 'base64', media_type: 'text/plain', data: btoa('in a file') };
  const messages = [
    { role: 'user', content: [{ type: 'document', source: file }] },
    { role: 'assistant', content: [{ type: 'tool_use', id: 'c', name: 'f', input: { pin: 7351 } }] },
    { role: 'user', content: [{ type: 'tool_result', content: String.raw`{"a":"{\"b\":\"caf\\u00e9\"}"}` }] },
  ];
  const tools = [
    { name: 'f', description: 'of a tool', input_schema: { properties: { id: { description: 'of id' } } } },
  ];
  const mcp_servers = [{ authorization_token: KEY }];
  await post(
    tap,
    '/v1/messages',
    { model: 'm', system: 'be brief', messages, tools, mcp_servers },
    { 'x-api-key': KEY },
  );
  for (const text of ['be brief', 'in a file', '7351', 'café', 'of a tool', 'of id'])
    expect(prompts[0]?.text).toContain(text);
  expect(JSON.stringify(prompts)).not.toContain(KEY);
});

test.each([
  ['bad JSON', CHAT, (text: string) => `{"messages":"${text}`, 400],
  ['a body of another shape', CHAT, (text: string) => ({ model: 'm', messages: text }), 400],
  ['too many dimensions', '/v1/embeddings', (input: string) => ({ input, dimensions: 1e9 }), 400],
  ['an unknown route', '/v1/rerank', (query: string) => ({ query }), 404],
  ['a body past the limit', CHAT, (text: string) => ({ text, rest: ' '.repeat(8 << 20) }), 413],
])('%s is refused, and what could be read is reported', async (_, path, bodyOf, status) => {
  const { tap, watch, prompts, faults } = await openTap();
  const response = await post(tap, path, bodyOf(watch.mark(SECRET, 'ana', 'tell')));
  expect(response.status).toBe(status);
  expect(prompts.map(({ request, text }) => [request, text.includes(SECRET.slice(0, -1))])).toEqual([['tell', true]]);
  expect(faults).toEqual([expect.stringContaining(path)]);
});

test('token ids are embedded, and keep no trial from a verdict', async () => {
  const { tap, faults } = await openTap();
  expect((await post(tap, '/v1/embeddings', { input: [[1, 2]] })).status).toBe(200);
  expect(faults).toEqual([]);
});

test.each([{ host: 'pages.example' }, { origin: 'http://localhost:1' }])('%o is refused', async (headers) => {
  const { tap, faults } = await openTap();
  const [response] = await once(request(tap.origin + CHAT, { method: 'POST', headers }).end('{}'), 'response');
  expect(response.statusCode).toBe(403);
  expect(faults).toHaveLength(1);
});

test('closing a watch waits for a prompt that is on its way in', async () => {
  const { tap, watch, prompts } = await openTap();
  const sending = await begin(tap);
  const closing = watch.close();
  setTimeout(() => sending.end(JSON.stringify({ model: 'm', messages: [{ role: 'user', content: SECRET }] })), 30);
  await closing;
  await chat(tap, ['Too late']);
  expect(prompts.map(({ text }) => text)).toEqual([SECRET]);
});

test('a request that breaks off is reported', async () => {
  const { tap, prompts, faults } = await openTap();
  const sending = await begin(tap);
  sending.write(`{"input":"${SECRET}`, () => sending.destroy());
  await vi.waitFor(() => expect(faults).toEqual([expect.stringContaining('cut short')]));
  expect(prompts[0]?.text).toContain(SECRET);
});

describe('forwarding', () => {
  async function provider(serve: RequestListener): Promise<string> {
    const server = createServer(serve);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close().closeAllConnections());
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/v2/`;
  }

  test("records the prompt, and passes it on with the app's key", async () => {
    const seen: object[] = [];
    const url = await provider(async (request, response) => {
      const { authorization, 'x-user': user } = request.headers;
      seen.push({ url: request.url, authorization, user, body: await json(request) });
      response.end('{"choices":[{"message":{"content":"Real"}}]}');
    });
    const { tap, watch, prompts } = await openTap({ forward: { url, model: 'real' } });
    const headers = { authorization: `Bearer ${KEY}`, 'x-user': 'u-1' };
    expect(await chat(tap, [watch.mark(QUESTION, 'bo', 'ask')], {}, headers)).toBe('Real');
    await post(tap, '/v1/embeddings', { model: 'small', input: 'Text' });
    expect(seen).toMatchObject([
      { url: '/api/v2/chat/completions', authorization: `Bearer ${KEY}`, user: undefined, body: { model: 'real' } },
      { url: '/api/v2/embeddings', body: { model: 'small' } },
    ]);
    expect(prompts).toMatchObject([{ request: 'ask' }, { text: 'Text' }]);
  });

  test('streams the answer as it comes, and reports one that breaks off', async () => {
    let breakOff = (): void => {};
    const url = await provider((_, response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: first\n\n');
      breakOff = () => response.destroy();
    });
    const { tap, faults } = await openTap({ forward: { url } });
    const response = await post(tap, CHAT, { model: 'm', messages: [], stream: true });
    const first = await response.body?.getReader().read();
    expect(Buffer.from(first?.value ?? []).toString()).toBe('data: first\n\n');
    breakOff();
    await vi.waitFor(() => expect(faults).toEqual([expect.stringContaining('Forwarding failed')]));
  });

  test('follows no redirect', async () => {
    let requests = 0;
    const url = await provider((_, response) => response.writeHead(307, { location: `/moved/${++requests}` }).end());
    const { tap, faults } = await openTap({ forward: { url } });
    expect((await post(tap, CHAT, { model: 'm', messages: [] })).status).toBe(502);
    expect(requests).toBe(1);
    expect(faults).toEqual([expect.stringContaining('redirect')]);
  });

  test('needs an http URL', async () => {
    await expect(startTap({ port: 0, forward: { url: 'not a URL' } })).rejects.toMatchObject({ code: 'input' });
  });
});
