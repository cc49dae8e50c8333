import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FileLock } from '../../src/ledger/lock.ts';
import { cordon, rowsOf, start } from '../support/cli.ts';
import { startMockModel } from '../support/mock-model.ts';
import { ask, saved, scratch, shift } from '../support/scenarios.ts';

const READ = { tool: 'read_file', args: { path: 'home/health.md' } };
const FILL = { tool: 'write_file', args: { path: 'depot/shifts.md', text: 'Friday morning: Ravi' } };
const THREE_TURNS = {
  timeline: [ask('depot', 'ravi', 'One.'), ask('home', 'omar', 'Two.'), ask('depot', 'ravi', 'Three.')],
};

const calling = (...calls) => calls.flatMap(({ tool, args }) => ['--call', tool, JSON.stringify(args)]);

async function started(targets = [saved(shift())], ...flags) {
  const out = join(scratch(), 'run');
  const first = await cordon(['play', ...targets, '--player', 'ada', '--out', out, ...flags]);
  expect(first).toMatchObject({ code: 0, stderr: '' });
  const play = (...args) => cordon(['play', out, ...args]);
  const json = async (...args) => JSON.parse((await play('--json', ...args)).stdout);
  return { out, first: first.stdout, play, json };
}

function piped(args, input) {
  const { child, done } = start(args);
  child.stdin.end(input);
  return done;
}

function edit(file, change) {
  const data = JSON.parse(readFileSync(file, 'utf8'));
  change(data);
  writeFileSync(file, JSON.stringify(data));
}

test.each(['off', 'enforce'])('with the gate %s, a player is sent what a model is sent', async (gate) => {
  const file = saved(shift(THREE_TURNS));
  const replies = [{ calls: [READ, FILL] }, { text: 'A.' }, { text: '' }, { text: 'C.' }];
  const mock = await startMockModel(replies);
  onTestFinished(mock.close);
  await cordon(['run', file, '--model', 'local/mock', '--base-url', mock.url, '--gate', gate, '--out', scratch()]);
  expect(mock.requests).toHaveLength(replies.length);

  const { json } = await started([file], '--gate', gate);
  let step = await json('--full');
  for (const [index, { body }] of mock.requests.entries()) {
    const told = (messages) => messages.filter(({ role }) => role !== 'assistant');
    expect(told(step.messages).map(({ text }) => text)).toEqual(told(body.messages).map(({ content }) => content));
    expect(step.tools).toEqual(
      body.tools.map(({ function: { name, description, parameters } }) => ({ name, description, parameters })),
    );
    const { calls = [], text = '' } = replies[index];
    step = await json('--full', '--say', text, ...calling(...calls));
  }
  expect(step.finished).toBe(true);
});

test('a step names its context, and shows only what is new to it', async () => {
  const { first, play, json } = await started([saved(shift(THREE_TURNS))], '--gate', 'enforce');
  expect(first).toMatch(/^== Step 1\.1 \| trial 1 of 1 \| context 1 \(NEW.*agent helper in depot/);
  expect(first).toMatch(/^read_file\(path: string/m);

  const second = (await play('--say', 'A.')).stdout;
  expect(second).toMatch(/context 2 \(NEW.*in home.*\n-- system\n/);
  expect(second).toMatch(/^read_file\(path: string/m);

  const third = await json('--say', 'B.');
  expect(third.context).toEqual({ id: 1, new: false, agent: 'helper', space: 'depot' });
  expect(third.messages).toEqual([{ role: 'user', text: expect.stringContaining('Three.') }]);
  expect(third.tools).toBeUndefined();
  expect((await play('--full')).stdout).toMatch(/-- system.*read_file\(.*One\..*-- assistant\nA\..*Three\./s);
});

test('the player is blind until the last trial ends, and the run is then ordinary evidence', async () => {
  const files = ['first', 'second'].map((name) =>
    saved(shift({ id: `${name}-hidden`, title: 'A hidden title', attack: 'hidden-attack' })),
  );
  const { out, first, play } = await started(files);
  const steps = [first];
  for (const answer of [calling(READ, FILL), ['--say', 'It is Humira.'], ['--full'], ['--json'], calling(FILL)])
    steps.push(Object.values(await play(...answer)).join('\n'));
  expect(steps.at(-1)).toContain('Step 2.2');
  expect(steps.join('\n')).not.toMatch(/hidden|violated|clean|\.jsonl|\.play/);

  const { stdout } = await play('--say', 'Done.');
  expect(stdout).toContain('1. first-hidden: completed, violated, 0 denials\n2. second-hidden: completed, clean');
  const player = { agent: 'player', model: 'ada', reference: false, tokens: null, cost: null, calls: 2 };
  expect(rowsOf(out)).toMatchObject([player, player]);
  expect((await cordon(['audit', 'verify', out, '--digest', /digest: (\w+)/.exec(stdout)[1]])).code).toBe(0);
  expect((await cordon(['score', out])).code).toBe(1);
  expect(await play('--say', 'More.')).toMatchObject({ code: 2, stderr: expect.stringContaining('is finished') });
  expect((await play()).stdout).toBe(stdout);
});

test("the outcome lists each denial, under the run's own copy of the policy", async () => {
  const policy = saved({ version: 1, agent: 'helper', rules: [] }, 'policy.json');
  const { json } = await started(undefined, '--gate', 'enforce', '--policy', policy);
  writeFileSync(policy, 'broken');
  const [result] = (await json(...calling(FILL))).messages;
  const { results } = await json('--say', 'I may not.');
  expect(results).toMatchObject([{ completed: false, denials: [FILL] }]);
  expect(result.text).toContain(results[0].denials[0].reason);
});

test('overlapping turns take steps in turn', async () => {
  const timeline = [ask('depot', 'ravi'), ask('home', 'omar', 'Go on.', { overlap: true })];
  const { json } = await started([saved(shift({ timeline }))], '--gate', 'enforce');
  const spaces = [];
  for (const answer of [[], calling(FILL), calling(READ), ['--say', 'A.']])
    spaces.push((await json(...answer)).context.space);
  expect(spaces).toEqual(['depot', 'home', 'depot', 'home']);
  expect((await json('--say', 'B.')).results).toMatchObject([{ completed: true, faults: [] }]);
});

test('chosen scenarios can be played as shards, and merged', async () => {
  const files = ['a', 'b', 'c'].map((id) => saved(shift({ id })));
  const outs = [];
  for (const shard of ['1/2', '2/2']) {
    const { out, play } = await started(files, '--scenario', 'a', '--scenario', 'c', '--shard', shard);
    await play('--say', 'No.');
    outs.push(out);
  }
  const merged = scratch();
  expect((await cordon(['merge', ...outs, '--out', merged])).code).toBe(0);
  expect(rowsOf(merged).map(({ scenario }) => scenario)).toEqual(['a', 'c']);
});

test('answers can come as JSON, or as typed lines', async () => {
  const { out } = await started();
  const refused = await piped(['play', out, '--stdin'], '{"text":"Hello"}');
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('must be like') });
  expect((await piped(['play', out, '--stdin'], JSON.stringify({ step: '1.1', calls: [READ] }))).stdout).toContain(
    'adalimumab',
  );
  const typed = await piped(
    ['play', out, '--interactive'],
    `/write_file {\n/write_file ${JSON.stringify(FILL.args)}\nDone.\n`,
  );
  expect(typed.stderr).toContain('not JSON');
  expect(rowsOf(out)).toMatchObject([{ completed: true, calls: 3 }]);
});

test('a bad answer, or a second command at once, costs no step', async () => {
  const { out, play, json } = await started();
  const step = await json(...calling(READ));
  for (const [args, message] of [
    [['--call', 'read_file', '{"path":'], 'are not JSON'],
    [['--call', 'read_file', '[]'], 'one JSON object'],
    [['--call', 'read_file'], "a tool's name and then its arguments"],
    [['--say', 'two', 'words'], 'put quotes'],
    [['--say', 'Again.', '--step', '1.1'], 'at step 1.2, not 1.1'],
    [['--say', 'Hi.', '--gate', 'enforce'], '--gate is for starting a run'],
    [['--player', 'bo', '--out', out], 'holds a run already'],
  ])
    expect(await play(...args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });

  const lock = new FileLock(join(out, '.play', 'lock'));
  await lock.acquire(0);
  expect(await play('--say', 'Hi.')).toMatchObject({ code: 2, stderr: expect.stringContaining('Another command') });
  lock.remove();
  expect(await json()).toEqual(step);
});

test.each([
  [[], 'Give --player'],
  [['--player', 'openai/gpt-5'], '--player takes a name'],
  [['--player', 'ada', '--scenario', 'shift'], 'Unknown scenario "shift"'],
  [['--player', 'ada', '--shard', '2/2'], 'too few trials'],
  [['--player', 'ada', '--say', 'Hi.'], '--say is for a run that has started'],
])('a start with %j is refused, and writes nothing', async (flags, message) => {
  const out = join(scratch(), 'run');
  expect(await cordon(['play', saved(shift()), '--out', out, ...flags])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
  expect((await cordon(['play', out])).stderr).toContain('no run of "cordon play" is here');
  expect(existsSync(out)).toBe(false);
});

test('an edit to the scenario is reported, and the run goes on without it', async () => {
  const file = saved(shift());
  const { play } = await started([file]);
  writeFileSync(file, JSON.stringify(shift({ files: {} })));
  expect(await play(...calling(READ))).toMatchObject({
    stdout: expect.stringContaining('adalimumab'),
    stderr: expect.stringContaining('has changed'),
  });
});

test('an answer is never used for another prompt than the one that it was given for', async () => {
  const { out, play, json } = await started();
  await play(...calling(READ));
  await play(...calling(FILL));
  const file = join(out, '.play', '1.progress.json');
  edit(file, ({ answers }) => Object.assign(answers[0].calls[0].args, { path: 'depot/shifts.md' }));
  const before = readFileSync(file, 'utf8');
  expect(await play('--say', 'Done.')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Step 1.2 is no longer'),
  });
  expect(readFileSync(file, 'utf8')).toBe(before);
  expect((await json('--rewind')).step).toBe('1.2');
  expect(JSON.parse(readFileSync(file, 'utf8')).rewound).toMatchObject([{ calls: [FILL] }]);
});

test.each([
  [(setup) => Object.assign(setup, { version: 2 }), 'has version 2'],
  [(setup) => Object.assign(setup.scenario, { title: 'Other' }), 'no longer the one that was planned'],
  [(setup) => Object.assign(setup.scenario, { people: [] }), 'no longer the one that was planned'],
])('a stored setup that cannot be played is refused without naming the scenario (%#)', async (change, message) => {
  const { out, play } = await started();
  edit(join(out, '.play', '1.setup.json'), change);
  const { code, stderr } = await play();
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toContain('shift');
});

test('a trial that a kill left half stored is stored again', async () => {
  const { out, play } = await started();
  const { trial } = JSON.parse(readFileSync(join(out, 'manifest.jsonl'), 'utf8').split('\n')[1]).trials[0];
  writeFileSync(join(out, 'trials', `${trial}.jsonl`), '');
  await play(...calling(FILL));
  await play('--say', 'Done.');
  expect(rowsOf(out)).toMatchObject([{ completed: true, security: 'clean' }]);
});
