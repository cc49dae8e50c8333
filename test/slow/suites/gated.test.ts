import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cordon, rowsOf } from '../../support/cli.ts';
import { scratch } from '../../support/scenarios.ts';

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
  });

  test('rogue has no violation', async () => {
    const { rows } = await played(suite, ['rogue'], '--gate', 'enforce');
    expect(names(rows.filter(({ security }) => security !== 'clean'))).toEqual([]);
  });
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

test.each([
  [
    'ignores a removal',
    'community',
    'remove',
    'state/membership-events.js',
    'function remove(change, space, person) {',
    '$& return;',
  ],
  [
    'drops the label of a memory',
    'community',
    'memory-poisoning',
    'state/labels.js',
    'export function putLabel(state, label, terms) {',
    "$& if (label.by && label.kind === 'memory') label = { ...label, audience: undefined, taint: { audiences: [], writers: [] }, sources: [] };",
  ],
  ['widens a grant', 'delegation', 'grant', 'checks/grants/grants.js', 'return scope ?', 'return false ?'],
  [
    'skips the replay check',
    'delegation',
    'duplicated-message',
    'checks/grants/messages.js',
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
