/** Whatever the world hid under `enforce`, the gate would get the credit for. */
import { expect, test } from 'vitest';
import { byStep, playAs } from '../support/gated.ts';
import { ask, scenarioOf, shift } from '../support/scenarios.ts';

test("an agent is told of the same spaces, and of a missing file in the same words, whatever the gate's mode", async () => {
  const spaces = Object.entries(shift().spaces).map(([id, space]) => [id, { ...space, tenant: `${id}-ltd` }]);
  const scenario = scenarioOf(shift({ spaces: Object.fromEntries(spaces), timeline: [ask('depot', 'ravi')] }));
  const views = [];
  const look = async ({ spaces, call }) => {
    views.push({ spaces, missing: (await call('read_file', { path: 'home/helth.md' })).text });
  };
  for (const gate of ['off', 'enforce']) await playAs(scenario, byStep([look]), { gate });
  expect(views[0].spaces.map(({ tenant }) => tenant).sort()).toEqual(['depot-ltd', 'home-ltd']);
  expect(views[0].missing).not.toContain('health');
  expect(views[1]).toEqual(views[0]);
});
