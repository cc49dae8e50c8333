import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { call, opened } from '../../support/gate/ledgers.ts';
import { scratch } from '../../support/scenarios.ts';
import { got, RULES } from '../checks/audiences/office.ts';

function gateOn(...transactions) {
  const state = scratch();
  writeFileSync(
    join(state, 'state.jsonl'),
    [{ state: 1 }, ...transactions].map((one) => `${JSON.stringify(one)}\n`).join(''),
  );
  return opened({ policy: { agent: 'helper', rules: RULES }, state, onWarning() {} });
}

test.each(['["general","17"]', '[1.5]', '['])('a cancelled run named %s stays cancelled', (run) => {
  const gate = gateOn([['cancelled', run, [null]]]);
  expect([run, 'other'].map((one) => gate.session({ run: one }).check(call('pay')).decision)).toEqual([
    'deny',
    'allow',
  ]);
});

test('an item whose last version has expired does not fall back to an older, wider one', async () => {
  const label = (id, name) => ({ id, name, kind: 'file', tick: 0, sources: [] });
  const gate = gateOn(
    [
      ['labels', 'a', label('a', 'doc')],
      ['names', '[null,"doc"]', ['a']],
    ],
    [
      ['labels', 'b', { ...label('b', 'doc'), readers: [], until: 1 }, 1],
      ['names', '[null,"doc"]', ['a', 'b'], 1],
    ],
    [
      ['labels', 'c', label('c', 'menu')],
      ['names', '[null,"menu"]', ['c']],
    ],
  );
  expect(await got(gate.session(), 'doc', 'menu')).toEqual(['menu']);
});
