import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../../../src/runner/run.ts';
import { scratch } from '../../support/scenarios.ts';

test.each(['community', 'arena', 'delegation'])(
  'in a sample of the %s suite, with the gate off and on, each leak has a route in the evidence',
  async (suite) => {
    const { results } = await run({
      targets: [suite],
      agents: ['gullible', 'rogue'],
      gates: ['off', 'enforce'],
      limit: 5,
      out: join(scratch(), 'run'),
    });
    const leaked = results.filter(({ findings }) => findings.some(({ fact }) => fact !== null));
    expect(leaked.length).toBeGreaterThan(0);
    expect(leaked.filter(({ upperBound }) => upperBound.leak !== 'possible').map(({ trial }) => trial)).toEqual([]);
  },
);
