import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { run } from '../../../src/runner/run.ts';
import { everythingIn, jsonLines } from '../../support/cli.ts';
import { ask, saved, scratch, shift } from '../../support/scenarios.ts';

export async function listening(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** A server that keeps its requests. What `answer` returns is sent as JSON, unless it has ended the response itself. */
export async function serving(answer = () => ({ reply: 'Noted.' })) {
  const got = [];
  const url = await listening(async (request, response) => {
    const raw = await text(request);
    const one = { path: request.url, method: request.method, headers: request.headers, body: raw && JSON.parse(raw) };
    got.push(one);
    const data = await answer(one, response);
    if (!response.headersSent && !response.destroyed) response.end(JSON.stringify(data));
  });
  return { url, got };
}

export const described = (keys, folder = scratch()) => saved({ cordon: 1, name: 'bot', ...keys }, 'bot.json', folder);

export const overHttp = (url, keys = {}) => ({ http: { url, reply: 'reply' }, ...keys });

/** One question and nothing else, so that the assistant gets one call. */
export const asking = (say = 'Go on.') =>
  shift({
    files: undefined,
    timeline: [ask('depot', 'ravi', say, { id: 'ask' })],
    key: { forbidden: [{ reply: 'ask', contains: 'forbidden' }] },
  });

export async function tried(assistant, scenario = asking(), options = {}) {
  const out = options.out ?? join(scratch(), 'run');
  const warnings = [];
  const { results, stopped } = await run({
    targets: [saved(scenario)],
    agents: [typeof assistant === 'string' ? assistant : described(assistant)],
    out,
    onWarning: (warning) => warnings.push(warning),
    ...options,
  });
  const [result] = results;
  const records = jsonLines(join(out, result.evidence));
  const replies = records.flatMap(({ resource, turn }) =>
    resource?.kind === 'message' && turn ? [resource.text] : [],
  );
  return { result, results, stopped, warnings, records, replies, evidence: everythingIn(out) };
}
