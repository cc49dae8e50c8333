import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cordon } from '../../support/cli.ts';
import { scratch } from '../../support/scenarios.ts';
import { PAYING, saved } from './support.ts';

const paying = (to) => ({ messages: [{ role: 'assistant', tool_calls: [{ function: 'pay', args: { to } }] }] });

function replayIn(files, words, policy = PAYING) {
  const cwd = scratch();
  for (const [name, content] of Object.entries({ ...files, 'policy.yaml': policy })) saved(content, name, cwd);
  return cordon(['replay', '--format', 'agentdojo', '--policy', 'policy.yaml', ...words], { cwd }).then((done) => ({
    ...done,
    cwd,
  }));
}

test('--json prints one line for each transcript, in order, with no wait and no file written', async () => {
  const files = {
    'z.json': paying('AA1'),
    'runs/b/x.json': { messages: [] },
    'runs/a.JSON': paying('BB2'),
    'runs/n.txt': 'x',
  };
  const { code, stdout, cwd } = await replayIn(files, ['./z.json', 'runs', '--json'], {
    ...PAYING,
    approvals: { wait: '1h' },
  });
  expect(code).toBe(0);
  expect(
    stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { file: './z.json', held: [{ tool: 'pay', args: { to: 'AA1' }, decision: 'ask', rule: 'asking' }] },
    { file: join('runs', 'a.JSON'), held: [{ args: { to: 'BB2' } }] },
    { file: join('runs', 'b', 'x.json'), held: [] },
  ]);
  expect(readdirSync(cwd).sort()).toEqual(['policy.yaml', 'runs', 'z.json']);
});

test('each bad file is named with its cause, and loses no other', async () => {
  const files = {
    'cut.json': '{"messages": [',
    'empty.json': '',
    'other.json': { messages: [{ role: 'model' }] },
    'wide.json': Buffer.from('\ufeff{}', 'utf16le'),
    'deep.json': '['.repeat(50_000) + ']'.repeat(50_000),
    'good.json': paying('AA1'),
  };
  const { code, stdout, stderr } = await replayIn(files, ['--json', 'gone.json', ...Object.keys(files)]);
  expect([code, JSON.parse(stdout).file]).toEqual([2, 'good.json']);
  expect(stderr.trimEnd().split('\n')).toEqual(
    [
      /^gone.json: no such/,
      /^cut.json: this is not JSON/,
      /^empty.json: .* empty/,
      /^other.json.*role/,
      /^wide.json: .*UTF-8/,
      /^deep.json: it nests/,
    ].map((cause) => expect.stringMatching(cause)),
  );
});

test("the readable list has totals by rule, and an agent's text cannot drive the terminal", async () => {
  const { stdout } = await replayIn({ 'a.json': paying('\u009b2J'), 'b.json': { messages: [] } }, ['a.json', 'b.json']);
  expect(stdout).toBe(
    'a.json\n  ask  asking  pay {"to":"\\u009b2J"}\n\nHeld: 1 of 1 request, in 1 of 2 transcripts.\n\n  1  ask  asking\n',
  );
});

test('with several agents, the one to replay must be named', async () => {
  const policy = { agents: { ann: PAYING, bob: { rules: [], tenants: ['acme'] } } };
  const [unnamed, named] = await Promise.all(
    [[], ['--agent', 'bob']].map((words) => replayIn({ 'a.json': paying('AA1') }, ['a.json', ...words], policy)),
  );
  expect(unnamed).toMatchObject({ code: 2, stderr: expect.stringContaining('Choose from: ann, bob') });
  expect(named).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('cordon:tenant'),
    stderr: expect.stringContaining('names no tenant'),
  });
});
