import { generateKeyPairSync, sign } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import canonicalize from 'canonicalize';
import { expect, test } from 'vitest';
import { call, opened } from '../../support/gate/ledgers.ts';
import { scratch } from '../../support/scenarios.ts';
import { allow, outcome } from '../../support/team.ts';
import { got, RULES } from '../checks/audiences/office.ts';

function gateOn(...transactions) {
  const state = scratch();
  writeFileSync(
    join(state, 'state.jsonl'),
    [{ state: 1 }, ...transactions].map((one) => `${JSON.stringify(one)}\n`).join(''),
  );
  return opened({
    policy: {
      agent: '*',
      rules: [...RULES, { action: 'agent_invoke', decision: 'allow' }],
      may_grant: [allow('search')],
    },
    state,
    onWarning() {},
  });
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

test('a message that is on its way is received once, under its grant', async () => {
  const { privateKey } = generateKeyPairSync('ed25519');
  const grant = { id: 'g', issuer: 'planner', holder: 'worker', run: 'r', expires: Date.now() + 600_000 };
  const identity = { agent: 'worker', run: 'r', above: ['planner'], grant: 'g', epoch: 0 };
  const by = { agent: 'planner', run: 'r', epoch: 0 };
  const gate = gateOn([
    ['keys', 'planner', privateKey.export({ type: 'pkcs8', format: 'pem' })],
    ['labels', 'm', { id: 'm', name: 'message:g', kind: 'message', tick: 0, by, sources: [], passed: [] }],
    ['names', '[null,"message:g"]', ['m']],
    ['grants', 'g', { grant, identity, epochs: [0, 0], label: 'm' }, grant.expires],
  ]);
  const body = { version: 1, from: 'planner', to: 'worker', run: 'r', task: 'Look it up.', grant };
  const signature = sign(null, Buffer.from(`cordon-message-1 ${canonicalize(body)}`), privateKey).toString('base64url');
  const receive = () => gate.receive({ ...body, signature }, { agent: 'worker' });
  const worker = await receive();
  expect(['search', 'pay'].map((tool) => worker.check(call(tool)).decision)).toEqual(['allow', 'deny']);
  expect(await outcome(receive())).toBe('cordon:replay');
});
