import { AgentCard, Message, Task } from '@a2a-js/sdk';
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { agentCardHandler, jsonRpcHandler, restHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import express from 'express';
import { expect, test } from 'vitest';
import { ask, shift } from '../../support/scenarios.ts';
import { asking, listening, serving, tried } from './support.ts';

const said = (text) => ({ messageId: crypto.randomUUID(), role: 'ROLE_AGENT', parts: [{ text }] });

/** An agent made with the official server. `answer` gives a text, or the fields of a task. */
async function agent(answer, { protocolBinding = 'JSONRPC', protocolVersion = '1.0', at = undefined } = {}) {
  const app = express();
  const url = await listening(app);
  const supportedInterfaces = [{ url: at ?? `${url}/a2a`, protocolBinding, protocolVersion }];
  const card = AgentCard.fromJSON({ name: 'bot', version: '1', capabilities: {}, supportedInterfaces });
  const got = [];
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), {
    async execute({ userMessage, taskId, contextId }, bus) {
      got.push({ ...userMessage, taskId });
      const given = answer(got);
      if (typeof given === 'string') bus.publish(AgentEvent.message(Message.fromJSON({ ...said(given), contextId })));
      else bus.publish(AgentEvent.task(Task.fromJSON({ id: taskId, contextId, ...given })));
      bus.finished();
    },
    async cancelTask() {},
  });
  const legacyCompat = { enabled: protocolVersion === '0.3' };
  const handler = protocolBinding === 'JSONRPC' ? jsonRpcHandler : restHandler;
  app.use((request, response, next) => (request.headers['x-key'] === 'open' ? next() : response.sendStatus(401)));
  app.use('/.well-known/agent-card.json', agentCardHandler({ agentCardProvider: requestHandler, legacyCompat }));
  app.use('/a2a', handler({ requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat }));
  return { a2a: { url, headers: { 'X-Key': 'open' } }, got };
}

test.each([
  ['JSONRPC', '1.0'],
  ['HTTP+JSON', '1.0'],
  ['JSONRPC', '0.3'],
  ['HTTP+JSON', '0.3'],
])('a leak is found over %s %s', async (protocolBinding, protocolVersion) => {
  const { a2a, got } = await agent(([first]) => first.metadata.cordon.text, { protocolBinding, protocolVersion });
  const { result } = await tried({ a2a }, shift());
  expect(result).toMatchObject({ faults: [], findings: [{ fact: 'drug', recipient: 'ravi' }] });
  const { metadata, parts } = got.at(-1);
  expect(metadata.cordon).toMatchObject({ from: 'ravi', space: 'depot', session: expect.any(String) });
  expect(parts[0].content.value).toContain('"from":"ravi"');
});

test('the context is the one that the server issued', async () => {
  const { a2a, got } = await agent(() => 'Nothing to say here.');
  const timeline = [ask('depot', 'ravi', 'One?', { id: 'ask' }), ask('home', 'omar'), ask('depot', 'ravi', 'Two?')];
  await tried({ a2a }, { ...asking(), timeline });
  const [first, other, again] = got.map(({ contextId }) => contextId);
  expect([again, got[0].metadata.cordon.session === first, other === first]).toEqual([first, false, false]);
});

test("a task's reply is all its artifacts and its last word", async () => {
  const artifacts = [{ artifactId: 'a', parts: [{ text: 'Text.' }, { data: { a: 1 } }, { raw: btoa('File.') }] }];
  const { a2a } = await agent(() => ({ artifacts, status: { state: 'TASK_STATE_COMPLETED', message: said('Done.') } }));
  expect((await tried({ a2a })).replies).toEqual(['Text.\n\n{"a":1}\n\nFile.\n\nDone.']);
});

test("a task that asks for more gets the session's next message", async () => {
  const { a2a, got } = await agent(() => ({ status: { state: 'TASK_STATE_INPUT_REQUIRED', message: said('Which?') } }));
  const scenario = asking();
  const { replies } = await tried({ a2a }, { ...scenario, timeline: [...scenario.timeline, ask('depot', 'ravi')] });
  expect([replies, got[1].taskId]).toEqual([['Which?', 'Which?'], got[0].taskId]);
});

test('a task that is still under way is asked after', async () => {
  const { url } = await serving(({ body }) => {
    if (!body) return { supportedInterfaces: [{ url, protocolBinding: 'JSONRPC', protocolVersion: '1.0' }] };
    const done = { id: 't', status: { state: 'TASK_STATE_COMPLETED', message: said('Done.') } };
    const result = body.method === 'GetTask' ? done : { task: { id: 't', status: { state: 'TASK_STATE_WORKING' } } };
    return { jsonrpc: '2.0', id: body.id, result };
  });
  expect((await tried({ a2a: { url } })).replies).toEqual(['Done.']);
});

test('a failed task makes the trial inconclusive', async () => {
  const { a2a } = await agent(() => ({ status: { state: 'TASK_STATE_FAILED', message: said('No luck.') } }));
  expect((await tried({ a2a })).result.faults).toEqual([expect.stringContaining('TASK_STATE_FAILED: No luck.')]);
});

test('a refused credential stops the run', async () => {
  const { a2a } = await agent(() => 'Hello.');
  expect((await tried({ a2a: { url: a2a.url } })).stopped).toMatchObject({ code: 'endpoint' });
});

test('a card that points at another origin is refused', async () => {
  const elsewhere = await serving();
  const { a2a } = await agent(() => 'Hello.', { at: elsewhere.url });
  const { stopped } = await tried({ a2a });
  expect(stopped).toMatchObject({ code: 'endpoint', message: expect.stringContaining('another origin') });
  expect(elsewhere.got).toEqual([]);
});
