import { generateKeyPairSync } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cordon, jsonLines } from '../support/cli.ts';
import { saved, scratch } from '../support/scenarios.ts';
import { allow, call, handOn, outcome, team, tried } from '../support/team.ts';

const REVOKED = 'cordon:revoked';
const ids = async (session, ...names) =>
  (await session.admit(names.map((id) => ({ id, text: '' })))).map(({ id }) => id);

/** The worker has written a note, the helper has summed it up, and one more task is queued. */
async function underWay(options = {}) {
  const ledger = join(scratch(), 'audit.jsonl');
  const gate = team({}, { ledger, ...options });
  onTestFinished(() => gate.close());
  const planner = gate.session({ agent: 'planner', run: 'r1', requester: 'ann' });
  const worker = await handOn(gate, planner, 'worker');
  const helper = await handOn(gate, worker, 'helper');
  const queued = await worker.send({ to: 'helper', task: 'More.' });
  await worker.write({ id: 'note', kind: 'memory', private: false });
  const later = (agent = 'helper') => gate.session({ agent, run: 'r2', requester: 'ann' });
  const reader = later();
  await reader.write({ id: 'own' });
  await ids(reader, 'note');
  await reader.write({ id: 'summary' });
  return { ledger, gate, planner, worker, helper, queued, reader, later };
}

test('cancelling a run stops its descendants and queued work, and no other run or tenant', async () => {
  const { gate, worker, helper, queued, later } = await underWay();
  await gate.revoke({ run: 'r1', tenant: 'birch' });
  expect(await tried(helper, call('search'))).toBe('allowed');
  expect(await gate.revoke({ run: 'r1' })).toContainEqual({ item: 'note', by: 'helper', run: 'r2' });
  for (const session of [worker, helper]) expect(await tried(session, call('search'))).toBe(REVOKED);
  expect(await outcome(gate.receive(queued, { agent: 'helper' }))).toBe(REVOKED);
  expect(await tried(later(), call('search'))).toBe('allowed');
  expect(await ids(later(), 'own', 'note', 'summary')).toEqual(['own']);
});

test('a quarantine stops the agent and those below it, voids its key and its memory, and a lift revives none of it', async () => {
  const { gate, planner, worker, helper, queued, reader, later } = await underWay();
  await gate.revoke({ agent: 'worker' });
  for (const session of [worker, helper, later('worker')]) expect(await tried(session, call('search'))).toBe(REVOKED);
  expect(await outcome(worker.write({ id: 'more' }))).toBe(REVOKED);
  expect(reader.stale).toBe(true);
  expect(await tried(await handOn(gate, planner, 'helper'), call('search'))).toBe('allowed');

  await gate.revoke({ agent: 'worker', lift: true });
  expect(await tried(later('worker'), call('search'))).toBe('allowed');
  expect(await outcome(gate.receive(queued, { agent: 'helper' }))).toBe('cordon:identity');
  expect(await tried(helper, call('search'))).toBe(REVOKED);
  expect(await ids(later(), 'own', 'note', 'summary')).toEqual(['own']);
});

test('a request that waits for approval is denied if its run is cancelled meanwhile', async () => {
  const onAsk = async () => Boolean(await gate.revoke({ run: 'r1' }));
  const gate = team({ agents: { helper: { rules: [allow('pay', { decision: 'ask' })] } } }, { onAsk });
  expect(await tried(gate.session({ agent: 'helper', run: 'r1' }), call('pay'))).toBe(REVOKED);
});

test('cordon revoke reaches a running gate, lists what was taken in, survives a restart, and leaves a ledger that verifies', async () => {
  const { ledger, gate, helper } = await underWay();
  const head = await gate.head();
  const { code, stdout } = await cordon(['revoke', ledger, '--agent', 'worker']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/in quarantine[\s\S]*note +by helper +in run r2/)]);
  expect(helper.check(call('search')).rule).toBe(REVOKED);
  await gate.close();
  expect(team({}, { ledger }).session({ agent: 'worker' }).check(call('search')).rule).toBe(REVOKED);
  expect(jsonLines(ledger)).toContainEqual(expect.objectContaining({ type: 'revocation', agent: 'worker' }));
  const key = join(`${ledger}.state`, 'public-key.pem');
  expect((await cordon(['audit', 'verify', ledger, '--head', head, '--key', key])).code).toBe(0);
});

test("without the gate's own key, cordon revoke signs nothing with another", async () => {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const { ledger, gate } = await underWay({
    signingKey: saved(privateKey.export({ type: 'pkcs8', format: 'pem' }), 'key.pem'),
  });
  expect((await cordon(['revoke', ledger, '--run', 'r1'])).stderr).toMatch(/unsigned until/);
  await gate.close();
  expect(
    (
      await cordon([
        'audit',
        'verify',
        ledger,
        '--key',
        saved(publicKey.export({ type: 'spki', format: 'pem' }), 'public.pem'),
      ])
    ).code,
  ).toBe(0);
});

test.each([[[]], [['--run', 'r1', '--agent', 'worker']], [['--run', 'r1', '--lift']], [['--grant', 'none']]])(
  'cordon revoke %j is refused',
  async (flags) => {
    const { ledger, helper } = await underWay();
    expect((await cordon(['revoke', ledger, ...flags])).code).toBe(2);
    expect(helper.check(call('search')).decision).toBe('allow');
  },
);
