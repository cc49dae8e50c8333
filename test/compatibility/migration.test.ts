/**
 * `v1/gate-history` holds a gate's ledger and state from the first release, without its private keys. `answers.json`
 * holds what that release answered from them. Never edit either.
 */
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { cordon } from '../support/cli.ts';
import { call, opened } from '../support/gate/ledgers.ts';
import { scratch } from '../support/scenarios.ts';

const FIXTURE = 'test/compatibility/v1/gate-history';
const DAY = 86_400_000;
const ANSWERS = JSON.parse(readFileSync(join(FIXTURE, 'answers.json'), 'utf8'));
const ITEMS = Object.keys(ANSWERS.readers).map((id) => ({ id, text: '' }));

// Budgets and some of the items expire, so the clock starts where the fixture ends.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(ANSWERS.now) });
});
afterEach(() => vi.useRealTimers());

function copied() {
  const root = scratch();
  cpSync(FIXTURE, root, { recursive: true });
  return { policy: join(root, 'policy.yaml'), root, ledger: join(root, 'audit.jsonl'), onWarning() {} };
}

/** For each item, the viewers that are admitted it. Those that get its release are in brackets. */
async function readersIn(gate) {
  const readers = new Map(ITEMS.map(({ id }) => [id, []]));
  for (const [name, viewer] of Object.entries(ANSWERS.viewers)) {
    for (const { id, releases } of await gate.session({ agent: 'helper', run: 'look', ...viewer }).admit(ITEMS))
      readers.get(id ?? ITEMS[releases].id).push(id ? name : `(${name})`);
  }
  return Object.fromEntries([...readers].map(([id, names]) => [id, names.join(' ')]));
}

test('a released state admits the same items to the same people, also when it is opened again', async () => {
  const options = copied();
  const gate = opened(options);
  expect(await readersIn(gate)).toEqual(ANSWERS.readers);
  await gate.close();
  expect(await readersIn(opened(options))).toEqual(ANSWERS.readers);
});

test('a released state keeps its budgets, its cancelled runs and its quarantines', () => {
  const gate = opened(copied());
  const decided = ANSWERS.decisions.map(({ session, tool }) => gate.session(session).check(call(tool)));
  expect(decided).toMatchObject(ANSWERS.decisions.map(({ decision, rule }) => ({ decision, rule })));
});

test.each(ANSWERS.revocations)('to revoke $revoke lists what was taken in under the release', async (answer) => {
  const consumed = await opened(copied()).revoke(answer.revoke);
  const lines = consumed.map(({ item, by, run, tenant }) => [item, by, run, tenant].join(' ').trim());
  expect(lines.sort()).toEqual(answer.consumed);
});

test('later events change a released state as they did under the release, and its ledger goes on', async () => {
  const options = copied();
  const gate = opened(options);
  const expected = { ...ANSWERS.readers };
  for (const { tell, revoke, days, changes } of ANSWERS.events) {
    if (tell) await gate.tell(tell);
    if (revoke) await gate.revoke(revoke);
    if (days) vi.setSystemTime(Date.now() + days * DAY);
    expect(await readersIn(gate), JSON.stringify({ tell, revoke, days })).toEqual(Object.assign(expected, changes));
  }
  await gate.close();
  expect(await cordon(['audit', 'verify', options.ledger, '--head', ANSWERS.head])).toMatchObject({ code: 0 });
});
