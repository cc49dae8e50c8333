import { expect, test } from 'vitest';
import { selectScenarios } from '../../../src/suites/select.ts';
import { cordon } from '../../support/cli.ts';

const all = selectScenarios({ targets: ['delegation'] }, 1);
const _attacked = all.filter(({ attack }) => attack);

test('check proves every scenario, and finds the policy sound', async () => {
  const { code, stdout, stderr } = await cordon(['check', 'delegation', 'suites/delegation/policy']);
  expect(stdout).toMatch(/^36\/36 +gullible is violated$/m);
  expect(stdout).toContain(`${all.length} proven, 0 failed`);
  expect([code, stderr]).toEqual([0, '']);
});
