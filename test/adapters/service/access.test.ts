import { rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { AGENT_ROUTES } from '../../../src/adapters/service/agent-routes.ts';
import { MAX_BODY } from '../../../src/adapters/service/limits.ts';
import { OPERATOR_ROUTES } from '../../../src/adapters/service/operator-routes.ts';
import { cordon, everythingIn } from '../../support/cli.ts';
import { call, recordsIn } from '../../support/gate/ledgers.ts';
import { scratch } from '../../support/scenarios.ts';
import { send, startService } from '../../support/service.ts';

const ANY_TOOL = { agent: '*', rules: [{ action: 'tool_call', decision: 'allow' }] };
const request = call('search');

test('no route answers without a token, or for the other kind of credential', async () => {
  const { address, tokenFor } = await startService(ANY_TOOL);
  const kinds = [
    [AGENT_ROUTES, await tokenFor({ operator: 'ops' })],
    [OPERATOR_ROUTES, await tokenFor({ agent: 'coder' })],
  ];
  for (const [routes, other] of kinds) {
    for (const path of Object.keys(routes)) {
      for (const token of [undefined, `${other}x`])
        expect(await send(address, path, { token, body: {} }), path).toMatchObject({ status: 401 });
      if (path === '/v1/session') continue;
      expect(await send(address, path, { token: other, body: {} }), path).toMatchObject({
        status: 403,
        body: { code: 'credential' },
      });
    }
  }
});

test('an agent cannot name who it is, or for whom it acts', async () => {
  const { as, ledger } = await startService(ANY_TOOL);
  const coder = await as({ agent: 'coder', requester: 'lena' });
  for (const key of ['agent', 'tenant', 'requester', 'space', 'role'])
    for (const [route, body] of [
      ['session', {}],
      ['decide', { request }],
      ['receive', { message: {} }],
    ])
      expect(await coder(route, { ...body, [key]: 'boss' })).toMatchObject({
        status: 400,
        body: { message: expect.stringContaining(`"${key}"`) },
      });
  await coder('decide', { request });
  expect(recordsIn(ledger, 'decision')).toMatchObject([{ agent: 'coder', requester: 'lena' }]);
});

test.each([[{ agent: 'other', tenant: 'acme' }], [{ agent: 'coder', tenant: 'rival' }], [{ agent: 'coder' }]])(
  "%j cannot use another's session or ticket",
  async (holder) => {
    const { as } = await startService(ANY_TOOL);
    const [coder, other] = [await as({ agent: 'coder', tenant: 'acme' }), await as(holder)];
    const { session } = (await coder('session')).body;
    const { ticket } = (await coder('decide', { session, request })).body;
    const tries = [
      other('decide', { session, request }),
      other('session', { continues: session }),
      other('outcome', { ticket, ok: true }),
    ];
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([404, 404, 404]);
    expect(await coder('outcome', { ticket, ok: true })).toMatchObject({ status: 200 });
  },
);

test('a credential works and ends with no restart, and its token is stored nowhere', async () => {
  const { address, ledger, root } = await startService(ANY_TOOL);
  const token = (await cordon(['credential', ledger, '--agent', 'coder', '--tenant', 'acme'])).stdout.trim();
  expect(await send(address, '/v1/decide', { token, body: { request } })).toMatchObject({ status: 200 });
  const { stdout } = await cordon(['credential', ledger]);
  expect(stdout).toMatch(/^\w{12} +agent coder, tenant acme\n$/);
  expect(everythingIn(root)).not.toContain(token);
  expect(await cordon(['credential', ledger, '--remove', stdout.slice(0, 12)])).toMatchObject({ code: 0 });
  expect(await send(address, '/v1/decide', { token, body: { request } })).toMatchObject({ status: 401 });
  expect(await cordon(['credential', ledger, '--remove', stdout.slice(0, 12)])).toMatchObject({ code: 2 });
});

test.each([
  [['--agent', 'a', '--operator', 'b'], 'Give one of'],
  [['--operator', 'b', '--tenant', 't'], 'go with --agent'],
  [['--agent', ' '], 'must not be empty'],
])('cordon credential refuses %j', async (flags, cause) => {
  expect(await cordon(['credential', join(scratch(), 'audit.jsonl'), ...flags])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a bad body gets its cause, permits nothing, and leaves the service up', async () => {
  const { address, as, ledger } = await startService(ANY_TOOL);
  const coder = await as({ agent: 'coder' });
  const big = JSON.stringify({ request: call('a', { text: 'x'.repeat(MAX_BODY) }) });
  const cases = [
    ['{"request":', 400, 'not JSON'],
    [Buffer.from('{"request":"\xff"}', 'latin1'), 400, 'UTF-8'],
    ['[]', 400, 'must be a map'],
    ['{"request":{"action":"file_read"}}', 400, 'path'],
    ['{"request":{"action":"tool_call","tool":"a","harness":"codex"}}', 400, 'harness'],
    ['{"request":{"action":"tool_call","tool":"pay","args":{"to":12345678901234567891}}}', 400, '2^53'],
    [
      `{"request":{"action":"tool_call","tool":"a","args":{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}}}`,
      403,
      'plain JSON',
    ],
    [big, 413, '4 MiB'],
    [big, 413, '4 MiB', { 'transfer-encoding': 'chunked' }],
  ];
  for (const [body, status, cause, headers] of cases)
    expect(await send(address, '/v1/decide', { token: coder.token, body, headers }), cause).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
  for (const path of ['/v1/decide', '/v1/constructor', '/toString'])
    expect(await send(address, path)).toMatchObject({ status: 404 });
  expect(recordsIn(ledger, 'decision').filter(({ decision }) => decision === 'allow')).toEqual([]);
  expect(
    await send(address, '/v1/decide', { token: coder.token, body: `\ufeff${JSON.stringify({ request })}\r\n` }),
  ).toMatchObject({ status: 200 });
});

test("one credential's flood is refused, and holds up neither its outcomes nor another credential", async () => {
  const { as } = await startService(ANY_TOOL, { flags: ['--port', '0', '--rate', '2'] });
  const [loud, quiet] = [await as({ agent: 'loud' }), await as({ agent: 'quiet' })];
  const { ticket } = (await loud('decide', { request })).body;
  const flood = await Promise.all(Array.from({ length: 100 }, () => loud('check', { request })));
  expect(flood.find(({ status }) => status !== 200)).toMatchObject({ status: 429, headers: { 'retry-after': '1' } });
  expect(await loud('outcome', { ticket, ok: true })).toMatchObject({ status: 200 });
  expect(await quiet('decide', { request })).toMatchObject({ status: 200 });
});

test.each([
  ['ledger is cut', (ledger) => truncateSync(ledger, 0)],
  ['state is deleted', (ledger) => rmSync(`${ledger}.state/state.jsonl`)],
])('when its %s, it permits nothing and says that it is not healthy', async (_, damage) => {
  const { address, as, ledger } = await startService(ANY_TOOL);
  const coder = await as({ agent: 'coder' });
  await coder('decide', { request });
  expect(await send(address, '/health')).toMatchObject({ status: 200, body: { status: 'ok', mode: 'enforce' } });
  damage(ledger);
  expect(await coder('decide', { request })).toMatchObject({ status: 503, body: { code: 'evidence' } });
  expect(await send(address, '/health')).toMatchObject({ status: 503 });
});

test('metrics count decisions and requests, and name nobody', async () => {
  const { address, as } = await startService(ANY_TOOL);
  const coder = await as({ agent: 'zebra' });
  await coder('decide', { request: call('zebra') });
  await coder('decide', { request: { action: 'file_read', path: 'zebra' } });
  await coder('zebra');
  const { body } = await send(address, '/metrics');
  for (const line of [
    'cordon_decisions_total{decision="allow"} 1',
    'cordon_decisions_total{decision="deny"} 1',
    'cordon_request_seconds_count{route="/v1/decide",status="403"} 1',
    'cordon_open_tickets 1',
  ])
    expect(body).toContain(line);
  expect(body).not.toContain('zebra');
});

test('the OpenAPI document is valid, and real requests and answers fit it', async () => {
  const { address, as } = await startService(ANY_TOOL);
  const { body: document } = await send(address, '/openapi.json');
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  const ajv = new Ajv({ validateFormats: false });
  const fits = ({ content }, value) => ajv.validate(content['application/json'].schema, value);
  const [coder, ops] = [await as({ agent: 'coder' }), await as({ operator: 'ops' })];
  const { session } = (await coder('session')).body;
  for (const [caller, route, body] of [
    [coder, 'check', { request }],
    [coder, 'decide', { session, request, flow: { writes: { id: 'a', expires: '2999-01-01T00:00:00Z' } } }],
    [coder, 'admit', { session, items: [{ id: 'a', text: 'b' }] }],
    [ops, 'session', { agent: 'coder', requester: 'lena' }],
    [ops, 'tell', { event: { kind: 'space', space: 's', members: ['a', { person: 'b', role: 'c' }] } }],
    [ops, 'revoke', { run: 'r' }],
    [ops, 'head', {}],
  ]) {
    const { requestBody, responses } = document.paths[`/v1/${route}`].post;
    const answer = await caller(route, body);
    expect([fits(requestBody, body), fits(responses[200], answer.body), answer.status], route).toEqual([
      true,
      true,
      200,
    ]);
    expect(fits(requestBody, { ...body, other: 1 })).toBe(false);
  }
});

test("on a unix socket it takes a killed server's place, and never a live one's or a file's", async () => {
  const root = scratch();
  const flags = ['--socket', join(root, 'gate.sock')];
  const first = await startService(ANY_TOOL, { root, flags });
  const coder = await first.as({ agent: 'coder' });
  await expect(startService(ANY_TOOL, { root, flags })).rejects.toThrow('Cannot listen');
  await first.stop();
  await startService(ANY_TOOL, { root, flags });
  expect(await coder('decide', { request })).toMatchObject({ status: 200 });
  writeFileSync(join(root, 'notes'), 'mine');
  await expect(startService(ANY_TOOL, { root, flags: ['--socket', join(root, 'notes')] })).rejects.toThrow(
    'Cannot listen',
  );
  expect(everythingIn(root)).toContain('mine');
});
