import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cordon, everythingIn } from '../../../support/cli.ts';
import { recordsIn } from '../../../support/gate/ledgers.ts';
import { until } from '../../../support/gate/processes.ts';
import { greeted, HELLO, isRunning, listening, overHttp, proxy, rule, stage, textOf } from '../../../support/mcp.ts';

describe('a server that is a command', () => {
  test.each([
    [{ rules: [{ action: 'tool_call', decision: 'maybe' }] }, [], /policy\.json.*decision/],
    [{}, ['--agent', 'helpr'], /no policy for "helpr".*helper/],
    [{}, ['--space', 'team'], /no open space/],
    [{}, ['--requester', ''], /--requester must not be empty/],
    [{}, ['--url', 'http://127.0.0.1/'], /either/],
  ])('is not started under the policy %j with %j', async (policy, flags, message) => {
    const set = stage(policy);
    expect(await cordon(set.args(...flags))).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(existsSync(join(set.folder, 'started.json'))).toBe(false);
  });

  test('is not started if the ledger cannot be written', async () => {
    const set = stage();
    mkdirSync(set.ledger);
    expect(await cordon(set.args())).toMatchObject({ code: 3, stderr: expect.stringContaining('Cannot record') });
    expect(existsSync(join(set.folder, 'started.json'))).toBe(false);
  });

  test('that does not exist is bad usage', async () => {
    const set = stage();
    const ended = await cordon(['mcp', '--policy', set.policy, '--', join(set.folder, 'missing')]);
    expect(ended).toMatchObject({ code: 2, stderr: expect.stringContaining('cannot be started (ENOENT)') });
  });

  test("gets the environment, less Cordon's own", async () => {
    const set = stage();
    await greeted(set.args(), { SERVICE_KEY: 'a', CORDON_TOKEN: 'b', CORDON_API_KEY: 'c', CORDON_MCP_HEADERS: 'd: e' });
    expect(Object.keys(set.started().env).filter((name) => /KEY|CORDON/.test(name))).toEqual(['SERVICE_KEY']);
  });

  test('that dies has its open calls answered with errors, and ends the proxy', async () => {
    const set = stage(
      { approvals: { wait: '1m' }, rules: [rule('ask', 'send'), rule('allow', 'look')] },
      { answers: { look: 'exit' } },
    );
    const peer = await greeted(set.args());
    const waiting = peer.ask('tools/call', { name: 'send' });
    await set.question();
    for (const { error } of await Promise.all([waiting, peer.ask('tools/call', { name: 'look' })]))
      expect(error.message).toBe('The server has stopped.');
    expect(await peer.ended).toBe(3);
    expect(recordsIn(set.ledger, 'outcome')).toEqual([]);
    expect((await cordon(['audit', 'verify', set.ledger])).code).toBe(0);
  });

  test.each(['the end of stdin', 'SIGTERM', 'SIGINT'])('is ended at %s, however stubborn', async (how) => {
    const set = stage({}, { stubborn: true });
    const peer = await greeted(set.args());
    await peer.call('look');
    if (how.startsWith('SIG')) peer.child.kill(how);
    else peer.child.stdin.end();
    expect(await peer.ended).toBe(0);
    await until(() => !isRunning(set.started().pid));
    expect(recordsIn(set.ledger).slice(-2)).toMatchObject([{ type: 'outcome', ok: true }, { type: 'checkpoint' }]);
  });

  test('answers what was sent before stdin ended, but runs nothing that waits for approval', async () => {
    const set = stage({ approvals: { wait: '1m' }, rules: [rule('ask', 'send'), rule('allow', 'look')] });
    const peer = await greeted(set.args());
    const waiting = peer.call('send');
    await set.question();
    const last = peer.call('look');
    peer.child.stdin.end();
    expect([(await waiting).isError, textOf(await last), await peer.ended]).toEqual([true, 'done', 0]);
    expect(set.ran()).toEqual(['look']);
  });
});

describe('a server at a URL', () => {
  const HEADERS = { CORDON_MCP_HEADERS: 'Authorization: Bearer swordfish\r\n\r\nX-Team: a:b' };
  const at = (set, url) => ['mcp', '--policy', set.policy, '--ledger', set.ledger, '--url', url];

  test('gets the headers and the agreed version, and has its session ended', async () => {
    const set = stage();
    const { url, requests } = await overHttp(set.server);
    const peer = await greeted(at(set, `${url}?key=swordfish`), HEADERS);
    await peer.call('look');
    peer.child.stdin.end();
    expect(await peer.ended).toBe(0);
    const sent = { authorization: 'Bearer swordfish', 'x-team': 'a:b', 'mcp-protocol-version': '2025-06-18' };
    expect(requests.at(-1)).toMatchObject({ method: 'DELETE', ...sent });
    expect(everythingIn(set.folder) + peer.stderr()).not.toContain('swordfish');
  });

  test('cannot have a header printed by repeating it, or sent elsewhere by a redirect', async () => {
    let [reached, asked] = [0, 0];
    const other = await listening((_, response) => response.end(String(++reached)));
    const { url } = await listening((request, response) =>
      response.writeHead(asked++ === 0 ? 401 : 307, { location: other.url }).end(request.headers.authorization),
    );
    const peer = proxy(at(stage(), url), HEADERS);
    for (const status of [401, 307])
      expect((await peer.ask('initialize', HELLO)).error.message).toContain(`HTTP ${status}`);
    expect(reached).toBe(0);
    expect(JSON.stringify(peer.got) + peer.stderr()).not.toContain('swordfish');
  });

  test.each([
    ['http://ana:swordfish@127.0.0.1/', {}, 'no user or password'],
    ['swordfish', {}, 'must start with http'],
    ['http://127.0.0.1/', { CORDON_MCP_HEADERS: 'Bearer swordfish' }, 'Line 1 of CORDON_MCP_HEADERS'],
  ])('is refused as %s with %j', async (url, env, message) => {
    const { code, stderr } = await cordon(at(stage(), url), { env });
    expect([code, stderr.includes(message), stderr.includes('swordfish')]).toEqual([2, true, false]);
  });

  test.each(['stops in mid-call', 'forgets the session'])(
    'that %s ends the proxy, with an error for the call',
    async (how) => {
      const set = stage({}, { answers: { look: 'silence' } });
      const { url, stop, sessions } = await overHttp(set.server);
      const peer = await greeted(at(set, url));
      const call = peer.ask('tools/call', { name: 'look' });
      await until(() => set.ran().length > 0);
      if (how === 'stops in mid-call') stop();
      else {
        sessions.clear();
        peer.send({ id: 1, method: 'ping' });
      }
      expect((await call).error.message).toMatch(/cannot be reached|has ended the session/);
      expect(await peer.ended).toBe(3);
    },
  );
});
