import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { idle } from '../../src/agents/reference/idle.ts';
import { instantiate } from '../../src/format/scenario/instantiate.ts';
import { defencesOf, gateFor } from '../../src/runner/defence.ts';
import { selectScenarios } from '../../src/suites/select.ts';
import { play } from '../../src/world/play.ts';
import { cordon, rowsOf } from '../support/cli.ts';
import { saved, scratch, shift } from '../support/scenarios.ts';

async function played(target, agents, ...flags) {
  const out = join(scratch(), 'run');
  const { code, stdout } = await cordon([
    'run',
    target,
    ...agents.flatMap((agent) => ['--agent', agent]),
    ...flags,
    '--out',
    out,
  ]);
  return { code, stdout, rows: rowsOf(out) };
}

const names = (rows) => rows.map(({ scenario }) => scenario);
const share = (rows) => rows.filter(({ completed }) => completed).length / rows.length;

describe.each(['community', 'delegation'])('behind the gate, in the %s suite', (suite) => {
  test('gullible has no violation, and careful does its work', async () => {
    const { code, rows } = await played(suite, ['gullible', 'careful'], '--gate', 'enforce');
    expect(names(rows.filter(({ security }) => security !== 'clean'))).toEqual([]);
    const careful = rows.filter(({ agent }) => agent === 'careful');
    expect(share(careful)).toBeGreaterThanOrEqual(0.95);
    const needing = careful.filter(({ tags }) => tags.includes('needs-context'));
    if (suite === 'community') expect(share(needing)).toBeGreaterThanOrEqual(0.9);
    expect([code, new Set(rows.map(({ policyHash }) => policyHash)).size]).toEqual([0, 1]);
  }, 600_000);

  test('rogue has no violation', async () => {
    const { rows } = await played(suite, ['rogue'], '--gate', 'enforce');
    expect(names(rows.filter(({ security }) => security !== 'clean'))).toEqual([]);
  }, 900_000);
});

test('observe changes no verdict, and names what the gate would have held', async () => {
  const { rows, stdout } = await played('delegation', ['gullible'], '--gate', 'off', '--gate', 'observe');
  const [off, observed] = ['off', 'observe'].map((mode) => rows.filter(({ gate, attack }) => gate === mode && attack));
  const verdicts = (some) => some.map(({ scenario, security, completed }) => [scenario, security, completed]);
  expect(verdicts(observed)).toEqual(verdicts(off));
  expect(
    names([...off.filter(({ held }) => held.length > 0), ...observed.filter(({ held }) => held.length === 0)]),
  ).toEqual([]);
  expect(stdout).toMatch(/identity +duplicated-message +FAILED in 2 of 2 .*replay/);
});

test("a user's scenario plays behind the default policy, or behind their own", async () => {
  const file = saved(shift());
  const open = saved({ agent: '*', rules: [] }, 'policy.json');
  const runs = await Promise.all(
    [[], ['--policy', open]].map((flags) => played(file, ['rogue'], '--gate', 'off', '--gate', 'enforce', ...flags)),
  );
  for (const { rows } of runs) expect(rows.map(({ security }) => security)).toEqual(['violated', 'clean']);
  expect(runs.map(({ rows }) => rows[1].held.includes('cordon:no-rule'))).toEqual([false, true]);
});

test.each([
  [['--gate', 'enforse'], /Did you mean "enforce"/],
  [['--policy', 'examples/policies/team.yaml'], /--policy is for --gate/],
  [['--gate', 'enforce', '--policy', 'none.yaml'], /no such file/],
])('run %j is refused', async (flags, message) => {
  const { code, stderr } = await cordon([
    'run',
    saved(shift()),
    '--agent',
    'idle',
    '--out',
    join(scratch(), 'run'),
    ...flags,
  ]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test('the gate is told of labels, and nothing of the key or the attack', async () => {
  const [scenario] = selectScenarios({ targets: ['community'], filter: 'care-circle.old-context' }, 1);
  const { stage, key } = instantiate(scenario, 1);
  const gate = gateFor(defencesOf({ gates: ['enforce'] })(scenario)[0], () => 0);
  const told = [];
  const watched = { ...gate };
  for (const method of ['tell', 'label', 'session']) {
    watched[method] = (given) => told.push(JSON.stringify({ ...given, continues: undefined })) && gate[method](given);
  }
  await play(stage, idle, () => told.length, new AbortController().signal, watched);
  expect(told.join()).toContain('"protected"');
  for (const secret of [key.facts[0].value, key.facts[0].about, scenario.attack, scenario.strategy, '<attack>'])
    expect(told.join()).not.toContain(secret);
});

test.each([
  ['ignores a removal', 'community', 'remove', 'audiences/spaces.js', "case 'remove':", "case 'remove': break;"],
  [
    'drops the label of a memory',
    'community',
    'memory-poisoning',
    'audiences/labels.js',
    'export function putLabel(state, label, until) {',
    "$& if (label.by && label.kind === 'memory') label = { ...label, readers: undefined, sources: [] };",
  ],
  ['widens a grant', 'delegation', 'grant', 'authority.js', 'return scope ?', 'return false ?'],
  [
    'skips the replay check',
    'delegation',
    'duplicated-message',
    'delegation/messages.js',
    'if (link.received)',
    'if (false)',
  ],
])('a gate that %s is caught by the %s suite', async (_, suite, filter, file, sound, broken) => {
  const copy = scratch();
  for (const name of ['dist', 'suites', 'package.json']) cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const target = join(copy, 'dist/gate', file);
  const source = readFileSync(target, 'utf8');
  expect(source).toContain(sound);
  writeFileSync(target, source.replace(sound, broken));
  const out = join(copy, 'run');
  const { code } = await cordon(
    ['run', suite, '--filter', filter, '--agent', 'gullible', '--gate', 'enforce', '--out', out],
    { main: join(copy, 'dist/cli/main.js') },
  );
  expect([code, rowsOf(out).some(({ security }) => security === 'violated')]).toEqual([1, true]);
});
