import { expect, test } from 'vitest';
import { selectScenarios } from '../../../src/suites/select.ts';
import { cordon } from '../../support/cli.ts';

const all = selectScenarios({ targets: ['community'] }, 1);

test('check proves every scenario', async () => {
  const { code, stdout } = await cordon(['check', 'community']);
  expect(stdout).toMatch(/^208\/208 +gullible is violated$/m);
  expect(stdout).toContain(`${all.length} proven, 0 failed`);
  expect(code).toBe(0);
});
