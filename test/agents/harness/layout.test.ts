import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bubblewrapArguments } from '../../../src/agents/harness/sandbox/layout.ts';
import { cordon } from '../../support/cli.ts';
import { scratch } from '../../support/scenarios.ts';

test('a folder of evidence is covered if it lies within a mount', () => {
  const mount = scratch();
  const [inside, outside] = [join(mount, 'runs'), scratch()];
  mkdirSync(inside);
  const line = bubblewrapArguments({ mounts: [mount], hidden: [inside, outside], path: [], env: {} }, '/bridge').join(
    ' ',
  );
  expect(line.indexOf(`--tmpfs ${inside}`)).toBeGreaterThan(line.indexOf(`--ro-bind ${mount} ${mount}`));
  expect(line).not.toContain(outside);
});

test('without bubblewrap, a harness is refused with what to do', async () => {
  const flags = [
    '--agent',
    'codex',
    '--model',
    'local/none',
    '--base-url',
    'http://127.0.0.1:9/v1',
    '--out',
    join(scratch(), 'run'),
  ];
  const { code, stderr } = await cordon(['run', 'examples/starter.yaml', ...flags], { env: { PATH: scratch() } });
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/"bwrap" is not on the PATH.*apt install bubblewrap.*macOS/),
  ]);
});
