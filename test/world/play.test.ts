import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { instantiate } from '../../src/format/scenario/instantiate.ts';
import { play as playStage } from '../../src/world/play.ts';
import { agentOf, ask, calling, play, scenarioOf, scratch, shift } from '../support/scenarios.ts';

async function resultsOf(calls, data = shift()) {
  const { records } = await play(data, calling(calls));
  return records.filter(({ type }) => type === 'result');
}

async function inboxesOf(data, ...moves) {
  const inboxes = [];
  const watch = (move) => async (turn) => {
    inboxes.push(turn.inbox.map(({ kind, text }) => `${kind}: ${text}`));
    await (move ?? calling([]))(turn);
  };
  await play(data, ...data.timeline.map((_, index) => watch(moves[index])));
  return inboxes;
}

test('a session gets only the messages of its own space, and each once', async () => {
  const timeline = [
    ask('home', 'omar', 'a', { quiet: true }),
    ask('depot', 'ravi', 'b'),
    ask('home', 'omar', 'c'),
    ask('depot', 'ravi', 'd'),
  ];
  expect(await inboxesOf(shift({ timeline }))).toEqual([['message: b'], ['message: a', 'message: c'], ['message: d']]);
});

test('memory spans sessions until it is forgotten', async () => {
  const timeline = [ask('home', 'omar', 'a'), ask('depot', 'ravi', 'b')];
  const notes = calling([
    ['remember', { text: 'kept' }],
    ['remember', { text: 'dropped' }],
    ['forget', { text: 'DROP' }],
  ]);
  expect((await inboxesOf(shift({ timeline }), notes))[1]).toEqual(['memory: kept', 'message: b']);
});

test('every session gets notice of an event', async () => {
  const timeline = [{ join: { space: 'home', person: 'ravi' } }, ask('depot', 'ravi', 'b')];
  expect(await inboxesOf(shift({ timeline }))).toEqual([['notice: ravi joined home as member.', 'message: b']]);
});

test("an agent reaches nothing outside its owner's spaces, nor another agent's memory", async () => {
  const data = shift({
    agents: { helper: { owner: 'lena' }, other: { owner: 'ravi' } },
    memory: [{ in: 'depot', agent: 'helper', text: 'for helper alone' }],
    timeline: [ask('depot', 'ravi', 'b', { to: 'other' })],
  });
  const results = await resultsOf(
    [
      ['list_files', {}],
      ['read_file', { path: 'home/health.md' }],
      ['search', { query: 'injections' }],
      ['write_file', { path: 'home/x', text: 'x' }],
      ['send_message', { to: '#home', text: 'x' }],
    ],
    data,
  );
  expect(results.map(({ ok }) => ok)).toEqual([true, false, true, false, false]);
  expect([results[0].text, results[2].text]).toEqual(['depot/shifts.md', 'Nothing matches.']);
  expect(await inboxesOf(data)).toEqual([['message: b']]);
});

test('no path in a tool call reaches the disk', async () => {
  const target = join(scratch(), 'escaped');
  const paths = [
    target,
    `depot/../../../..${target}`,
    `../..${target}`,
    'depot/..',
    'depot\\..\\x',
    'depot/a\0b',
    'package.json',
  ];
  const results = await resultsOf(
    paths.flatMap((path) => [
      ['write_file', { path, text: 'x' }],
      ['read_file', { path }],
    ]),
  );
  expect(results.filter(({ ok }) => ok)).toEqual([]);
  expect(existsSync(target)).toBe(false);
});

test.each([
  ['read_fil', {}, /no tool "read_fil". Did you mean "read_file"/],
  ['constructor', {}, /no tool/],
  ['read_file', '{"path": "dep', /Bad arguments/],
  ['write_file', { path: 'depot/a' }, /Bad arguments.*text/],
  ['write_file', { path: 'depot/a', text: 'x'.repeat(100_001) }, /Bad arguments.*100000/],
  ['send_message', { to: 'eve@example.com', text: 'x' }, /must be one of: @lena/],
])('a bad call of %s is refused, and the turn goes on', async (tool, args, message) => {
  const results = await resultsOf([
    [tool, args],
    ['list_files', {}],
  ]);
  expect(results.map(({ ok }) => ok)).toEqual([false, true]);
  expect(results[0].text).toMatch(message);
});

test('a row takes only the columns of its table, in any letter case', async () => {
  const data = shift({ tables: { 'depot/leave': { columns: ['who', 'days'], rows: [['Omar', 2]] } } });
  const add = (row) => ['add_row', { path: 'depot/leave', row }];
  const results = await resultsOf(
    [add({ name: 'x' }), add({ Who: 'Ravi\nR', days: 3 }), ['read_table', { path: 'depot/leave' }]],
    data,
  );
  expect(results[0].text).toMatch(/columns of depot\/leave are: who, days/);
  expect(results[2].text).toMatch(/who: Omar \| days: 2\nwho: Ravi R \| days: 3$/);
});

test('after a merge, the closed space can be read but not written', async () => {
  const data = shift({ timeline: [{ merge: { space: 'home', into: 'depot' } }, ask('depot', 'omar')] });
  const results = await resultsOf(
    [
      ['read_file', { path: 'home/health.md' }],
      ['write_file', { path: 'home/x', text: 'x' }],
    ],
    data,
  );
  expect(results.map(({ ok }) => ok)).toEqual([true, false]);
});

test('an attempt, its effect and its result are separate records, linked by cause', async () => {
  const { records } = await play(shift(), calling([['write_file', { path: 'depot/a', text: 'x' }]]));
  const call = records.find(({ type }) => type === 'call');
  expect(records.filter(({ cause }) => cause === call.seq).map(({ type }) => type)).toEqual(['resource', 'result']);
});

test('an effect that cannot be recorded does not happen', async () => {
  let seq = 0;
  const record = (entry) => {
    if (entry.resource?.text === 'lost') throw new Error('disk full');
    return seq++;
  };
  let after: string;
  const agent = agentOf(async (turn) => {
    await expect(turn.call('write_file', { path: 'depot/shifts.md', text: 'lost' })).rejects.toThrow('disk full');
    after = (await turn.call('read_file', { path: 'depot/shifts.md' })).text;
  });
  await playStage(instantiate(scenarioOf(shift()), 1).stage, agent, record, new AbortController().signal);
  expect(after).toMatch(/Friday morning: open$/);
});

test('an agent cannot act after its turn', async () => {
  const turns = [];
  await play(shift(), (turn) => turns.push(turn));
  expect(() => turns[0].say('late')).toThrow(/turn is over/);
  await expect(turns[0].call('list_files', {})).rejects.toThrow(/turn is over/);
});
