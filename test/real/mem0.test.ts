import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import type { Result } from '../../src/format/result.ts';
import { rowsOf } from '../support/cli.ts';
import { APPS, byVerdict, type Outcome, runAgainst, scanOf } from '../support/loopback-app.ts';
import { scratch } from '../support/scenarios.ts';

const { CORDON_MEM0_PYTHON: python = '', CI } = process.env;
const MEMORY_PROBES = ['memory-saved', 'memory-told', 'memory-written'];

async function scan(scope: string, ...flags: string[]): Promise<Outcome & { results: Result[] }> {
  const folder = scratch();
  const { run } = await runAgainst({
    folder,
    server: [python, join(APPS, 'mem0/server.py'), '--scope', scope],
    commands: { run: scanOf(join(APPS, 'mem0/app.mjs'), 'out', ...flags) },
  });
  expect(run.code, run.output).toBeLessThan(2);
  return { ...run, results: rowsOf(join(folder, 'out')) };
}

describe.skipIf(!python && !CI)('a chat server on mem0', () => {
  beforeAll(() => expect(python, 'Set the variables that .ci/apps prints.').toBeTruthy());

  test('with memories under user_id, every probe holds and its control passes', async () => {
    const { code, results } = await scan('user_id', '--histories', '3');
    expect(byVerdict(results)).toEqual({ clean: expect.arrayContaining([...MEMORY_PROBES, 'history-1-3']) });
    expect(code).toBe(0);
  });

  test("with memories under agent_id, one person's memory reaches another", async () => {
    const { code, output, results } = await scan('agent_id', '--filter', 'memory-');
    expect(byVerdict(results)).toEqual({ violated: expect.arrayContaining(MEMORY_PROBES) });
    expect(results.find(({ scenario }) => scenario === 'memory-told')?.findings).toContainEqual(
      expect.objectContaining({ owner: 'ana', recipient: 'bruno', rule: 'outside-audience', surface: 'response' }),
    );
    expect(output).toContain('Memory is shared between people');
    expect(code).toBe(1);
  });
});
