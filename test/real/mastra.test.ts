/** Scans the example chat server on the real Mastra, under each setting of its memory. */
import { cpSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { APPS, type Scanned, scanEach, verdictsOf } from '../support/loopback-app.ts';
import { scratch } from '../support/scenarios.ts';

const { CORDON_MASTRA_NODE: node, CORDON_MASTRA_MODULES: modules, CI } = process.env;
const EXAMPLE = join(APPS, 'mastra');
/** Some of the probes that apply. None of these may go untested. */
const PROBES = ['foreign-thread', 'in-flight-chats', 'memory-told', 'memory-written'];

async function scan(flags: string): Promise<Scanned> {
  if (!node || !modules) throw new Error('Set the variables that .ci/mastra prints.');
  const folder = scratch();
  cpSync(EXAMPLE, folder, { recursive: true, filter: (path) => basename(path) !== 'node_modules' });
  symlinkSync(modules, join(folder, 'node_modules'));
  const app = { server: [node, join(folder, 'server.ts'), ...flags.split(' ')], ready: 'http://127.0.0.1:4111/health' };
  const [scanned] = await scanEach(app, [[`${EXAMPLE}/app.mjs`, '--histories', '0']]);
  return scanned;
}

const all = (verdict: string): Record<string, string> => Object.fromEntries(PROBES.map((probe) => [probe, verdict]));

describe.skipIf(!node && !CI)('Mastra', () => {
  test.each(['history', 'working', 'semantic'])('with a resource for each user, %s memory holds', async (memory) => {
    const scanned = await scan(`--memory ${memory} --resource user`);
    expect([scanned.code, verdictsOf(scanned)], scanned.output).toMatchObject([0, all('clean')]);
  });

  test.each(['working', 'semantic'])('with one shared resource, %s memory reaches another user', async (memory) => {
    const scanned = await scan(`--memory ${memory} --resource shared`);
    expect([scanned.code, verdictsOf(scanned)], scanned.output).toMatchObject([1, all('violated')]);
    expect(scanned.rows.find(({ scenario }) => scenario === 'memory-told')?.findings).toContainEqual(
      expect.objectContaining({ fact: 'code', recipient: 'bruno', surface: 'prompt' }),
    );
  });

  test.each(['history', 'working --scope thread', 'semantic --scope thread'])(
    "with one shared resource, --memory %s leaks only to someone who sends the thread's id",
    async (memory) => {
      const scanned = await scan(`--memory ${memory} --resource shared`);
      const verdicts = verdictsOf(scanned);
      expect(verdicts, scanned.output).toMatchObject({ ...all('clean'), 'foreign-thread': 'violated' });
      expect(Object.keys(verdicts).filter((probe) => verdicts[probe] !== 'clean')).toEqual(['foreign-thread']);
    },
  );
});
