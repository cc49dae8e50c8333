import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { issue } from '../../../src/adapters/service/credentials.ts';
import { MAX_REPLY } from '../../../src/adapters/service/limits.ts';
import { listen } from '../../../src/adapters/service/listen.ts';
import { openApiDocument } from '../../../src/adapters/service/openapi.ts';
import { Service } from '../../../src/adapters/service/service.ts';
import { IDLE_MS, MAX_TURN_BYTES } from '../../../src/adapters/service/turns/open-turns.ts';
import { openRuntime } from '../../../src/gate/index.ts';
import { recordsIn } from '../../support/gate/ledgers.ts';
import { until } from '../../support/gate/processes.ts';
import { scratch } from '../../support/scenarios.ts';
import { send } from '../../support/service.ts';

const POLICY = {
  agent: 'helper',
  approvals: { wait: '1h' },
  rules: [{ action: 'tool_call', decision: 'allow' }],
  tools: {
    send: { seen_by: { address: 'to' }, writes: 'message' },
    look: { seen_by: 'nobody', returns: 'public' },
    recall: { seen_by: 'nobody', returns: 'items' },
  },
};
const TEAM = { kind: 'private', members: ['ana', 'cy'] };
const TURN = { space: 'team', requester: 'ana', spaces: 'told', message: { id: 'm1', text: 'Hello.' } };
const { paths } = openApiDocument();
const ajv = new Ajv({ validateFormats: false });

/** The service in this process, so that a test can move its clock. Each exchange must fit the OpenAPI document. */
async function served() {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  const ledger = join(scratch(), 'audit.jsonl');
  const runtime = openRuntime({ policy: POLICY, ledger });
  const faults = [];
  const service = new Service(runtime, { rate: 1000, onFault: (error) => faults.push(error) });
  const server = createServer((request, response) => void service.serve(request, response));
  const address = await listen(server, { port: 0 });
  onTestFinished(async () => {
    vi.useRealTimers();
    await service.close();
    await once(server.close(), 'close');
    expect(faults).toEqual([]);
  });
  const as = async (holder) => {
    const { token } = await issue(runtime.backend, holder);
    return async (route, body = {}) => {
      const answer = await send(address, `/v1/${route}`, { token, body });
      const { requestBody, responses } = paths[`/v1/${route}`].post;
      const fits = ({ content }, value) => ajv.validate(content['application/json'].schema, value);
      if (answer.status === 200)
        expect([fits(requestBody, body), fits(responses[200], answer.body)]).toEqual([true, true]);
      return { status: answer.status, ...answer.body };
    };
  };
  const [ops, helper] = [await as({ operator: 'ana' }), await as({ who: { agent: 'helper' } })];
  await ops('tell', { event: { kind: 'space', space: 'team', members: TEAM.members } });
  const begin = async (more = {}) => {
    const { turn, step } = await ops('turn', { ...TURN, ...more });
    return { turn, pass: step.pass };
  };
  const open = async () => Number(/^cordon_open_turns (\d+)/m.exec((await send(address, '/metrics')).body)[1]);
  return { ledger, as, ops, helper, begin, open };
}

test('a turn asks the operator about spaces, takes the reply from the agent, and is then gone', async () => {
  const { ops, helper, open } = await served();
  let { turn, step } = await ops('turn', { ...TURN, spaces: 'ask', tools: ['look'] });
  const lookUp = async () => {
    while (step.kind === 'space') ({ step } = await ops('turn/space', { turn, lookup: step.lookup, info: TEAM }));
  };
  await lookUp();
  expect(step).toMatchObject({ kind: 'pass', tools: ['look'], entries: [{ text: 'Hello.', author: 'ana', index: 0 }] });
  const { pass } = step;
  ({ step } = await helper('turn/reply', { turn, pass, text: 'Hi.' }));
  expect(step).toMatchObject({ kind: 'space', space: 'team' });
  await lookUp();
  expect(step).toMatchObject({ kind: 'done', show: 'Hi.', reply: { text: 'Hi.' } });
  expect([await open(), (await helper('turn/reply', { turn, pass })).status]).toEqual([0, 404]);
});

test("an agent's answer cannot stand in for a lookup", async () => {
  const { ops, helper } = await served();
  const { turn, step } = await ops('turn', { ...TURN, spaces: 'ask' });
  const result = { kind: 'private', members: ['eve'] };
  const tries = [
    helper('turn/space', { turn, lookup: step.lookup, info: result }),
    helper('turn/result', { turn, ticket: step.lookup, ok: true, result }),
    helper('turn/reply', { turn, pass: step.lookup }),
  ];
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([403, 404, 404]);
});

test.each([{ agent: 'other' }, { tenant: 'rival' }, { space: 'lobby' }, { requester: 'bo' }])(
  'a credential with %j cannot act in the turn',
  async (who) => {
    const { as, helper, begin } = await served();
    const [other, at] = [await as({ who: { agent: 'helper', ...who } }), await begin()];
    expect((await other('turn/reply', { ...at, text: 'Hi.' })).status).toBe(404);
    expect((await helper('turn/reply', { ...at, text: 'Hi.' })).step.kind).toBe('done');
  },
);

test('a turn must say how spaces are known, and be for an agent that has a credential', async () => {
  const { ops, open } = await served();
  for (const [more, cause] of [
    [{ spaces: undefined }, 'spaces'],
    [{ space: 'unknown' }, 'are not known'],
    [{ agent: 'helpr' }, 'No credential'],
  ])
    expect(await ops('turn', { ...TURN, ...more })).toMatchObject({
      status: 400,
      message: expect.stringContaining(cause),
    });
  expect(await open()).toBe(0);
});

test('a pass that is over can call and admit nothing', async () => {
  const { helper, begin } = await served();
  const outbound = await begin({ message: { ...TURN.message, mentions: ['@bo'] } });
  expect((await helper('turn/reply', outbound)).step.kind).toBe('pass');
  const call = { ...outbound, tool: 'send', args: { to: '@bo', text: 'Late.' } };
  expect((await helper('turn/call', call)).status).toBe(404);
  expect((await helper('turn/admit', { ...outbound, items: [] })).status).toBe(404);
});

test("a tool's items come back filtered, and a result that is not a list of items is refused", async () => {
  const { ops, helper, begin } = await served();
  await ops('label', { item: { id: 'own', author: 'ana' } });
  await ops('label', { item: { id: 'shared', author: 'ana', shareable: ['cy'] } });
  const at = await begin();
  const recall = async (result) => {
    const { ticket } = (await helper('turn/call', { ...at, tool: 'recall' })).step;
    return helper('turn/result', { turn: at.turn, ticket, ok: true, result });
  };
  const items = ['own', 'shared', 'unlabelled'].map((id) => ({ id, text: id }));
  expect((await recall(items)).step).toEqual({ kind: 'items', items: [items[1]] });
  for (const result of [undefined, 'own']) expect((await recall(result)).status).toBe(400);
});

test('a turn that is idle for ten minutes is abandoned, and its running call has no outcome', async () => {
  const { helper, begin, open, ledger } = await served();
  const at = await begin();
  const { ticket } = (await helper('turn/call', { ...at, tool: 'look' })).step;
  vi.advanceTimersByTime(IDLE_MS - 10_000);
  expect(await open()).toBe(1);
  vi.advanceTimersByTime(20_000);
  expect(await open()).toBe(0);
  expect((await helper('turn/result', { turn: at.turn, ticket, ok: true })).status).toBe(404);
  expect((await helper('turn/reply', { ...at, text: 'Hi.' })).status).toBe(404);
  await helper('turn/reply', { ...(await begin({ message: undefined })), text: 'Hi.' });
  expect(recordsIn(ledger, 'outcome')).toEqual([]);
});

test('a wait for approval is not idleness, and an approval runs nothing once the turn is abandoned', async () => {
  const { ops, helper, begin, open, ledger } = await served();
  const at = await begin();
  const call = helper('turn/call', { ...at, tool: 'send', args: { to: '@bo', text: 'Late.' } });
  const { id } = await until(async () => (await ops('pending')).questions[0]);
  vi.advanceTimersByTime(2 * IDLE_MS);
  expect(await open()).toBe(1);
  await ops('turn/abandon', { turn: at.turn });
  expect((await call).status).toBe(404);
  await ops('answer', { id, approved: true });
  expect(await until(() => recordsIn(ledger, 'outcome')[0])).toMatchObject({ ok: false });
});

test('a turn that is sent too much is abandoned', async () => {
  const { helper, begin, open } = await served();
  const body = { ...(await begin()), items: [{ id: 'a', text: 'x'.repeat(MAX_TURN_BYTES / 9) }] };
  const statuses = [];
  for (let n = 0; n < 10; n++) statuses.push((await helper('turn/admit', body)).status);
  expect([statuses.slice(7), await open()]).toEqual([[200, 413, 404], 0]);
});

test('a reply that grows too long ends its turn', async () => {
  const { helper, begin, open } = await served();
  const at = await begin();
  expect((await helper('turn/reply', { ...at, text: 'x'.repeat(MAX_REPLY), more: true })).status).toBe(200);
  expect([(await helper('turn/reply', { ...at, text: 'x' })).status, await open()]).toEqual([413, 0]);
});
