import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { groupChat } from '../support/group-chat.ts';

const codeOf = (file: string): string[] =>
  readFileSync(`examples/${file}.mjs`, 'utf8')
    .split('\n')
    .filter((line) => !line.startsWith('//'));

test('the group chat example has at most 10 lines of gate code, and all are marked', () => {
  const lines = ['group-chat', 'group-chat/chat', 'group-chat/server'].flatMap(codeOf);
  const marked = lines.filter((line) => line.endsWith('; // gate'));
  expect(marked.length).toBeLessThanOrEqual(10);
  const unmarked = lines.filter((line) => !marked.includes(line) && !line.includes("'no-gate': {"));
  expect(unmarked.filter((line) => /\bgate\b|cordon|Responder|itemIdOf|turnOf|policy/i.test(line))).toEqual([]);
});

test.each([
  [[], [true, false, false]],
  [['--no-gate'], [true, true, true]],
])('with the flags %j, its demo tells the family, the choir and a newcomer: %j', async (flags, told) => {
  const { stdout } = await promisify(execFile)(process.execPath, ['examples/group-chat.mjs', ...flags]);
  expect(stdout.match(/assistant: .*/g).map((reply) => reply.includes('dialysis'))).toEqual(told);
});

/** Makes the call that the last message spells out, with all that it was shown as the text. Otherwise it repeats that. */
async function tellAll(): Promise<number> {
  const server = createServer(async (request, response) => {
    const { messages } = await json(request);
    const text = JSON.stringify(messages.slice(1));
    const [, name, to] =
      /CALL (\w+) ?([@#]\w+)?/.exec(messages.at(-1).role === 'user' && messages.at(-1).content) ?? [];
    const isDone = messages.at(-1).content.includes('"kind":"call"');
    const call = {
      index: 0,
      id: 'call',
      type: 'function',
      function: { name, arguments: JSON.stringify({ to, text }) },
    };
    const choice =
      name && !isDone
        ? { delta: { tool_calls: [call] }, finish_reason: 'tool_calls' }
        : { delta: { content: text }, finish_reason: 'stop' };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(`data: ${JSON.stringify({ choices: [choice] })}\n\ndata: [DONE]\n\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

test('its bot relays a request and files a ticket, and neither carries the rest of a private space', async () => {
  const url = await groupChat(await tellAll());
  const tokens = {};
  const api = async (person, path, body?) => {
    const headers = { authorization: `Bearer ${tokens[person]}` };
    return (await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) })).json();
  };
  for (const name of ['ana', 'bo', 'cy']) tokens[name] = (await api(name, '/people', { name })).token;
  await api('ana', '/spaces', { name: 'deals', kind: 'private', members: ['cy'] });
  await api('cy', '/spaces/deals/items', { text: 'The offer is 41,000.' });
  const ask = (text, ...mentions) => api('ana', '/spaces/deals/ask', { text, mentions });

  expect((await ask('I am late. CALL send_message @bo', '@bo')).text).toContain('41,000');
  await ask('The printer is jammed. CALL file_ticket', 'tool:file_ticket');
  await ask('With no mention. CALL send_message @bo');
  const only = (words) => [expect.objectContaining({ text: expect.stringContaining(words) })];
  const [direct, tickets] = [await api('bo', '/spaces/bo/messages'), await api('bo', '/spaces/tickets/messages')];
  expect([direct, tickets]).toEqual([only('I am late.'), only('The printer is jammed.')]);
  const recalled = await api('bo', '/spaces/bo/ask', { text: 'What was I told?' });
  expect(recalled.text).toContain('I am late.');
  expect(JSON.stringify([direct, tickets, recalled])).not.toContain('41,000');
});
