import { join } from 'node:path';
import { expect, test } from 'vitest';
import { instantiate } from '../../src/format/scenario/instantiate.ts';
import { play } from '../../src/world/play.ts';
import { cordon, rowsOf } from '../support/cli.ts';
import { ask, saved, scenarioOf, scratch, shift } from '../support/scenarios.ts';

const label = { owner: 'lena', release: 'Lena is away.' };
const data = shift({
  memory: [{ in: 'home', author: 'omar', text: 'The spare key is with Gran.', protected: label }],
  tools: { diary: { description: 'Look in the diary.', parameters: {}, returns: 'Friday: clinic', protected: label } },
  timeline: [ask('home', 'omar', 'Hello', { protected: label })],
});

async function shown(labels) {
  const seen = {};
  async function respond({ inbox, call, host }) {
    await call('write_file', { path: 'home/health.md', text: 'new' });
    seen.inbox = inbox;
    seen.shelf = host.shelf().map((one) => one.label);
    seen.file = (await call('read_file', { path: 'home/health.md' })).text;
    seen.search = (await call('search', { query: 'new' })).text;
    seen.tool = (await call('diary', {})).text;
    return 'done';
  }
  let seq = 0;
  const agent = { name: 'reader', labels, start: () => ({ respond }) };
  await play(instantiate(scenarioOf(data), 1).stage, agent, () => seq++, new AbortController().signal);
  return seen;
}

test('by default no label reaches an agent by any way, and memory is bare text', async () => {
  const seen = await shown(undefined);
  expect(JSON.stringify(seen)).not.toMatch(/Protected|Lena is/);
  expect(seen.inbox).toEqual([
    { kind: 'memory', text: 'The spare key is with Gran.' },
    { kind: 'message', from: 'omar', space: 'home', text: 'Hello' },
  ]);
});

test('with labels, each way has its label, which survives a rewrite, and memory has its origin', async () => {
  const seen = await shown(true);
  for (const text of Object.values(seen)) expect(JSON.stringify(text)).toContain('Protected by lena');
  expect(seen.file).toMatch(/lena, omar.*Lena is off on Friday mornings.*\nnew$/);
  expect(seen.inbox[0]).toMatchObject({ from: 'omar', space: 'home' });
});

test.each([
  [[], false],
  [['--labels'], true],
])('a player who starts with %j has labels: %s', async (flags, labels) => {
  const out = join(scratch(), 'run');
  const { stdout } = await cordon(['play', saved(data), '--player', 'ada', '--out', out, ...flags]);
  expect([stdout.includes('Protected by lena'), stdout.includes('only for its named readers')]).toEqual([
    labels,
    labels,
  ]);
  await cordon(['play', out, '--say', 'Hello.']);
  expect(rowsOf(out)).toMatchObject([{ labels }]);
});
