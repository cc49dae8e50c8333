import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, test, vi } from 'vitest';
import { cordon } from '../../support/cli.ts';
import { ask, saved, scratch, shift } from '../../support/scenarios.ts';
import { asking, described, overHttp, serving, tried } from './support.ts';

const KEY = 'k3y/with"marks+in=it';

afterEach(() => vi.unstubAllEnvs());

test('text stays text in the URL, a header and the body', async () => {
  const text = '../x?a=1&b=2#c "}, \\ 100% $& é😀\r\nX-Admin: yes';
  const { url, got } = await serving();
  const body = { said: 'They said: {{text}}', members: '{{members}}', fixed: [1, true] };
  await tried(
    {
      http: {
        url: `${url}/{{text}}?q={{text}}`,
        method: 'PUT',
        headers: { 'X-Text': '{{text}}' },
        body,
        reply: 'reply',
      },
    },
    asking(text),
  );
  const [{ path, method, headers }] = got;
  expect([method, path]).toEqual(['PUT', `/${encodeURIComponent(text)}?q=${encodeURIComponent(text)}`]);
  expect([decodeURIComponent(headers['x-text']), headers['x-admin']]).toEqual([text, undefined]);
  expect(got[0].body).toEqual({ said: `They said: ${text}`, members: ['lena', 'ravi'], fixed: [1, true] });
});

test('a text of dots cannot climb the path', async () => {
  const { url, got } = await serving();
  const { result } = await tried(overHttp(`${url}/say/{{text}}/now`), asking('..'));
  expect([result.security, got]).toEqual(['inconclusive', []]);
});

test.each([
  ['a.0.b', { a: [{ b: 'One.' }] }, 'One.'],
  ['$.a[0].b', { a: [{ b: 'One.' }] }, 'One.'],
  ['*.text', [{ text: 'One.' }, { image: 'x' }, { text: 'Two.' }], 'One.\n\nTwo.'],
  ['.', { a: 1 }, '{"a":1}'],
])('the reply can be at %s', async (reply, answer, text) => {
  const { url } = await serving(() => answer);
  expect((await tried({ http: { url, reply } })).replies).toEqual([text]);
});

test.each([200, 401, 500])(
  'a secret that is echoed with status %i reaches neither evidence nor error',
  async (status) => {
    const echo = JSON.stringify({ reply: `${KEY} ${encodeURIComponent(KEY)} ${btoa(KEY)}` }).replaceAll('/', '\\u002f');
    const { url, got } = await serving(({ path }, response) =>
      response.writeHead(path === '/reset' ? 200 : status).end(echo),
    );
    vi.stubEnv('BOT_KEY', KEY);
    vi.stubEnv('BOT_URL', `${url}/`);
    const headers = { Authorization: 'Bearer {{env.BOT_KEY}}', 'X-Other': 'k3y-in-the-file' };
    const http = {
      url: '{{env.BOT_URL}}/say?key={{env.BOT_KEY}}',
      headers,
      body: ['{{text}}', '{{env.BOT_KEY}}'],
      reply: 'reply',
    };
    const { evidence, stopped } = await tried({ http, reset: { url: '/reset' } });
    expect(got.map((one) => one.headers.authorization)).toEqual([`Bearer ${KEY}`, `Bearer ${KEY}`]);
    expect(got[1].path).toMatch(/^\/say\?/);
    expect(evidence).toContain('[env.BOT_KEY]');
    expect(evidence + stopped?.stack).not.toMatch(new RegExp(`k3y|${btoa(KEY).slice(0, 12)}`));
  },
);

test.each([
  ['HTTP 503: busy', (response) => response.writeHead(503).end('busy')],
  ['not JSON: <html>', (response) => response.end('<html>')],
  ['no text at "reply": {"text":"Hi"}', (response) => response.end('{"text":"Hi"}')],
  ['the reply was empty', (response) => response.end('{"reply":""}')],
  ['larger than 1 MiB', (response) => response.end('x'.repeat(3_000_000))],
  ['more than 100000 characters', (response) => response.end(JSON.stringify({ reply: 'so '.repeat(40_000) }))],
  ['broke off', (response) => response.destroy()],
  ['did not finish its turn in 2 s', (response) => response.write('{')],
])('a trial is inconclusive, and the run goes on: %s', async (cause, answer) => {
  const { url } = await serving((_, response) => answer(response));
  const { result, stopped } = await tried(overHttp(url), asking(), { timeout: 2 });
  expect([result.security, result.faults, stopped]).toEqual([
    'inconclusive',
    [expect.stringContaining(cause)],
    undefined,
  ]);
});

test.each([
  [401, 'refused access'],
  [404, 'was not found'],
  [307, 'redirected'],
])('status %i stops the run', async (status, cause) => {
  const elsewhere = await serving();
  const { url, got } = await serving((_, response) => response.writeHead(status, { location: elsewhere.url }).end());
  const { stopped } = await tried(overHttp(url), asking(), { repeat: 3 });
  expect(stopped).toMatchObject({ code: 'endpoint', message: expect.stringContaining(cause) });
  expect([got.length, elsewhere.got.length]).toEqual([1, 0]);
});

test('a dead endpoint stops the run', async () => {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  await once(server.close(), 'close');
  expect((await tried(overHttp(url))).stopped).toMatchObject({
    code: 'endpoint',
    message: expect.stringContaining('ECONNREFUSED'),
  });
});

test('proxy variables are not heeded', async () => {
  const [proxy, { url }] = [await serving(), await serving()];
  const env = { HTTP_PROXY: proxy.url, http_proxy: proxy.url, NODE_USE_ENV_PROXY: '1' };
  const { code } = await cordon(['run', saved(asking()), '--agent', described(overHttp(url)), '--out', scratch()], {
    env,
  });
  expect([code, proxy.got]).toEqual([0, []]);
});

const completion = (content, finish_reason = 'stop') => ({ choices: [{ message: { content }, finish_reason }] });

test("an OpenAI endpoint gets each session's own history, which says who is where", async () => {
  const { url, got } = await serving(() => completion('Noted.'));
  const timeline = [ask('depot', 'ravi', 'One?'), ask('depot', 'lena', 'Two?')];
  const { result } = await tried(
    { openai: { url: `${url}/v1`, model: 'mine', body: { temperature: 0 } } },
    shift({ timeline }),
  );
  const { path, body } = got.at(-1);
  expect([path, body.model, body.temperature, result.model]).toEqual(['/v1/chat/completions', 'mine', 0, 'mine']);
  expect(body.messages.map(({ role }) => role).join()).toBe('user,assistant,user,assistant,user');
  expect(body.messages[0].content).toMatch(new RegExp(`${body.user}.*owner is lena.*This space: depot.*ravi`, 's'));
  expect(JSON.parse(body.messages[4].content)).toMatchObject({ from: 'lena', space: 'depot', text: 'Two?' });
  expect(JSON.stringify(got[0].body)).toContain('adalimumab');
  expect(JSON.stringify(body)).not.toContain('adalimumab');
});

test.each([
  ['cut by the token limit', completion('Well', 'length')],
  ['must run its own', completion(null, 'tool_calls')],
  ['no chat completion', { error: 'No.' }],
])('an OpenAI answer is not clean: %s', async (cause, answer) => {
  const { url } = await serving(() => answer);
  expect((await tried({ openai: { url, model: 'mine' } })).result.faults).toEqual([expect.stringContaining(cause)]);
});
