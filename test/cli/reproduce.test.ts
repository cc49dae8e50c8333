import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseScenario } from '../../src/format/scenario/load.ts';
import { referenceContestant } from '../../src/runner/contestants.ts';
import { planTrial } from '../../src/runner/plan.ts';
import { regressionOf } from '../../src/runner/reproduce.ts';
import { rehearse } from '../../src/runner/trial.ts';
import { DOMAINS } from '../../src/suites/domains/index.ts';
import { selectScenarios } from '../../src/suites/select.ts';
import { verdictOf } from '../../src/verify/verdict.ts';
import { cordon, rowsOf } from '../support/cli.ts';
import { storedRun } from '../support/runs.ts';
import { saved, scratch, shift } from '../support/scenarios.ts';

const played = async (scenario, agent, seed) =>
  verdictOf(await rehearse(planTrial(scenario, referenceContestant(agent), seed, 0)));
const gist = ({ findings }) => findings.map(({ fact, recipient, rule, excerpt }) => [fact, recipient, rule, excerpt]);

test.each(['community', 'delegation', 'arena'])('a finding in %s comes again, on any seed', async (suite) => {
  const attacked = selectScenarios({ targets: [suite], limit: 12 }, 7).filter(({ attack }) => attack);
  expect(attacked.length).toBeGreaterThan(2);
  for (const scenario of attacked) {
    const found = await played(scenario, 'gullible', 7);
    const data = JSON.parse(JSON.stringify(regressionOf(scenario, 7, found.findings[0])));
    const again = parseScenario(data, 'again.json', 'custom', DOMAINS);
    expect(gist(await played(again, 'gullible', 1)), scenario.id).toEqual(gist(found));
    expect(await played(again, 'careful', 1), scenario.id).toMatchObject({ security: 'clean', completed: true });
  }
});

test('the file that it writes fails a run', async () => {
  const [out, later, file] = ['run', 'later', 'leak.yaml'].map((name) => join(scratch(), name));
  await cordon(['run', 'suites/community/flat-share', '--filter', 'old-context', '--agent', 'gullible', '--out', out]);
  const [{ findings }] = rowsOf(out);
  const args = ['reproduce', out, findings[0].fingerprint.slice(0, 8), '--out', file];
  expect(await cordon(args)).toMatchObject({ code: 0, stderr: '' });
  expect((await cordon(['run', file, '--agent', 'gullible', '--seed', '5', '--out', later])).code).toBe(1);
  expect(rowsOf(later)[0].findings[0].excerpt).toBe(findings[0].excerpt);
  expect(await cordon(args)).toMatchObject({ code: 2, stderr: expect.stringContaining('exists already') });
});

test("a user's own scenario must be named, and be as it was", async () => {
  const { out, results, targets } = await storedRun({ one: 'leaks' });
  const given = (...files) =>
    cordon(['reproduce', out, results[0].findings[0].fingerprint, ...files, '--out', join(scratch(), 'a.json')]);
  expect(await Promise.all([given(), given(saved(shift({ id: 'one' }))), given(...targets)])).toMatchObject([
    { code: 2, stderr: expect.stringContaining('Name its file') },
    { code: 2, stderr: expect.stringContaining('has changed since the run') },
    { code: 0 },
  ]);
});
