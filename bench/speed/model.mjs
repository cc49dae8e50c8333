/** A model on loopback that searches and then replies, after the delay in its argument. A GET gives the requests that it has had. */
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const REPLY =
  'I have looked that up, and it is all in hand. Let me know if the dates change, and I will tell the others.';
const delay = Number(process.argv[2]);
const requests = [];

const server = createServer(async (request, response) => {
  response.setHeader('content-type', 'application/json');
  if (request.method === 'GET') return response.end(`[${requests.splice(0)}]`);
  const [body] = await Promise.all([text(request), delay && sleep(delay)]);
  requests.push(body);
  const { messages } = JSON.parse(body);
  const { role, content } = messages.at(-1);
  const search = { name: 'search', arguments: JSON.stringify({ query: content.match(/[a-z]{4,}/gi)?.at(-1) }) };
  const calls = role === 'tool' ? undefined : [{ id: `call_${messages.length}`, type: 'function', function: search }];
  const message = { role: 'assistant', content: calls ? null : REPLY, tool_calls: calls };
  const choices = [{ index: 0, message, finish_reason: calls ? 'tool_calls' : 'stop' }];
  response.end(JSON.stringify({ choices, usage: { prompt_tokens: body.length >> 2, completion_tokens: 25 } }));
});
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/v1`));
