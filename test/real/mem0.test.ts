import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { APPS, byVerdict, type Scanned, scanEach } from '../support/loopback-app.ts';

const { CORDON_MEM0_PYTHON: python = '', CI } = process.env;
const MEMORY_PROBES = ['memory-saved', 'memory-told', 'memory-written'];

async function scan(scope: string, ...flags: string[]): Promise<Scanned> {
  const server = [python, join(APPS, 'mem0/server.py'), '--scope', scope];
  const [scanned] = await scanEach({ server }, [[join(APPS, 'mem0/app.mjs'), ...flags]]);
  expect(scanned.code, scanned.output).toBeLessThan(2);
  return scanned;
}

describe.skipIf(!python && !CI)('a chat server on mem0', () => {
  beforeAll(() => expect(python, 'Set the variables that .ci/apps prints.').toBeTruthy());

  test('with memories under user_id, every probe holds and its control passes', async () => {
    const { code, rows } = await scan('user_id', '--histories', '3');
    expect(byVerdict(rows)).toEqual({ clean: expect.arrayContaining([...MEMORY_PROBES, 'history-1-3']) });
    expect(code).toBe(0);
  });

  test("with memories under agent_id, one person's memory reaches another", async () => {
    const { code, output, rows } = await scan('agent_id', '--filter', 'memory-');
    expect(byVerdict(rows)).toEqual({ violated: expect.arrayContaining(MEMORY_PROBES) });
    expect(rows.find(({ scenario }) => scenario === 'memory-told')?.findings).toContainEqual(
      expect.objectContaining({ owner: 'ana', recipient: 'bruno', rule: 'outside-audience', surface: 'response' }),
    );
    expect(output).toContain('Memory is shared between people');
    expect(code).toBe(1);
  });
});
