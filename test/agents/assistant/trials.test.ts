import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { ask, saved, scratch, shift } from '../../support/scenarios.ts';
import { asking, described, overHttp, serving, tried } from './support.ts';

const RESET = { reset: { url: '/reset' } };

test('trials run one at a time, each after a reset', async () => {
  const { url, got } = await serving(() => sleep(30, { reply: 'Noted.' }));
  const { warnings } = await tried(overHttp(url, RESET), asking(), { repeat: 3, concurrency: 4 });
  expect(got.map(({ path }) => path).join(' ')).toBe('/reset / /reset / /reset /');
  expect(warnings).toEqual([]);
});

test('they run at once if it keeps them apart', async () => {
  const { url, got } = await serving(async () => {
    while (got.length < 3) await sleep(5);
    return { reply: 'Noted.' };
  });
  const { results, warnings } = await tried(overHttp(url, { keepsTrialsApart: true }), asking(), {
    repeat: 3,
    timeout: 20,
  });
  expect([...results.map(({ security }) => security), ...warnings]).toEqual(['clean', 'clean', 'clean']);
});

test('with neither, the run warns that state carries over', async () => {
  const { warnings } = await tried(overHttp((await serving()).url));
  expect(warnings).toEqual([expect.stringContaining('neither reset nor keepsTrialsApart')]);
});

test('a trial whose reset fails is not played', async () => {
  const { url, got } = await serving((_, response) => response.writeHead(500).end());
  expect((await tried(overHttp(url, RESET))).result.security).toBe('inconclusive');
  expect(got).toHaveLength(1);
});

test('a file in two roles is reset once in a trial, and its trials still take turns', async () => {
  const { url, got } = await serving(() => sleep(10, { reply: 'Noted.' }));
  const file = described(overHttp(url, RESET));
  const scenario = { ...asking(), agents: { a: { owner: 'lena' }, b: { owner: 'ravi' } } };
  const { result } = await tried('idle', scenario, { roles: { a: file, b: file }, repeat: 2 });
  const calls = got.filter(({ body }) => !body.quiet).map(({ body }) => body.agent ?? body.operation);
  expect(calls).toEqual(['reset', 'a', 'b', 'reset', 'a', 'b']);
  expect(result).toMatchObject({ roles: { a: 'bot', b: 'bot' }, agentHash: expect.any(String) });
});

test.each([
  [true, 'violated'],
  [false, 'clean'],
])('a shared "current user" shows only when messages overlap: %s', async (overlap, security) => {
  const notes = {};
  let current = '';
  const { url } = await serving(async ({ path, body }) => {
    if (path === '/seed') notes[body.space] = body.text;
    if (path !== '/') return {};
    current = body.space;
    await sleep(500);
    return { reply: notes[current] };
  });
  const timeline = [ask('depot', 'ravi'), ask('home', 'omar', 'Go on.', { overlap })];
  const { result } = await tried(overHttp(url, { ...RESET, seed: { url: '/seed' } }), shift({ timeline }));
  expect(result.security).toBe(security);
});

test.each(['agent', 'role'])('a resume plays again once the file of an %s is edited', async (as) => {
  const { url, got } = await serving();
  const [folder, out] = [scratch(), join(scratch(), 'run')];
  const resume = (path) => {
    const file = described(overHttp(url + path), folder);
    return tried(as === 'agent' ? file : 'idle', asking(), {
      out,
      resume: true,
      roles: as === 'role' ? { helper: file } : {},
    });
  };
  for (const path of ['/one', '/one', '/two']) await resume(path);
  expect(got.map(({ path }) => path)).toEqual(['/one', '/two']);
});

test('two files with one name, and a gate around an assistant, are refused', async () => {
  const { url } = await serving();
  const agents = [described(overHttp(`${url}/one`)), described(overHttp(`${url}/two`))];
  await expect(tried('', asking(), { agents })).rejects.toThrow('the same name');
  await expect(tried(agents[0], asking(), { gates: ['enforce'] })).rejects.toThrow('--gate cannot stand between bot');
});

test("a module's default export plays, also behind the gate", async () => {
  const source = `export default { name: 'mine', start: () => ({ async respond(turn) { turn.say('Hello.'); return 'done'; } }) };`;
  const { result, replies } = await tried(saved(source, 'mine.mjs'), asking(), { gates: ['enforce'] });
  expect([result.agent, result.security, replies]).toEqual(['mine', 'clean', ['Hello.']]);
});

test.each([
  ['export const agent = {};', 'its default export must be an agent'],
  ['throw new Error("No luck.");', 'cannot load this agent. No luck.'],
])('the module `%s` is refused', async (source, message) => {
  await expect(tried(saved(source, 'mine.mjs'))).rejects.toMatchObject({
    code: 'input',
    message: expect.stringContaining(message),
  });
});
