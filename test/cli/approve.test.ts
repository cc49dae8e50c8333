import { existsSync, readdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { cordon, everythingIn } from '../support/cli.ts';
import { call, opened, recordsIn, setting } from '../support/gate/ledgers.ts';
import { startJob, until } from '../support/gate/processes.ts';

const rules = ['shell_execute', 'tool_call'].map((action) => ({ action, decision: 'ask' }));
const DATE = { action: 'shell_execute', command: 'sh -c date' };
const policyWith = (approvals) => ({ agents: { coder: { rules }, tester: { rules } }, approvals });
const waitingLong = (more = {}) => setting({ policy: policyWith({ wait: '1m', ...more }) });
const approve = (...args) => cordon(['approve', ...args]);
const ending = (session, request = DATE) => session.run(request, () => 'ran').catch(({ message }) => message);
/** A gate on the same state that does not wait, so only an approval that is already there lets it act. */
const restarted = (options) => opened({ ...options, policy: policyWith({}) });

function waitingIds(ledger, count = 1) {
  const folder = `${ledger}.state/pending`;
  return until(() => {
    const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
    return files.length === count && files.map((name) => basename(name, '.json'));
  });
}

async function leftByKilledGate(options) {
  const job = startJob({ job: 'run', options, who: { agent: 'coder' }, requests: [DATE] });
  const [id] = await waitingIds(options.ledger);
  expect([await job.kill(), job.lines]).toEqual(['SIGKILL', []]);
  return id;
}

test('a person sees the whole request and approves it, once', async () => {
  const options = waitingLong();
  const { ledger } = options;
  const request = call('send', { text: `${'word '.repeat(500)}the-end` });
  const result = ending(opened(options).session({ agent: 'coder', tenant: 'acme', requester: 'omar' }), request);
  const [id] = await waitingIds(ledger);
  const [text, json] = await Promise.all([approve(ledger), approve(`${ledger}.state`, '--json')]);
  expect(text.stdout).toContain(`${id}  coder for omar in acme`);
  expect(text.stdout).toContain(request.args.text);
  expect(JSON.parse(json.stdout)).toMatchObject({ id, request });

  const both = await Promise.all([approve(ledger, id, '--by', 'lena'), approve(ledger, id, '--by', 'lena')]);
  expect(both.map(({ code }) => code).sort()).toEqual([0, 2]);
  expect(await result).toBe('ran');
  expect(recordsIn(ledger, 'decision').at(-1)).toMatchObject({ decision: 'allow', by: 'lena' });
  expect(await ending(restarted(options).session({ agent: 'coder', tenant: 'acme' }), request)).toMatch(/Nobody has/);
  expect(everythingIn(options.root)).not.toContain('the-end');
});

test('--deny refuses in the name of the user, and nothing waits afterwards', async () => {
  const options = waitingLong();
  const result = ending(opened(options));
  const [id] = await waitingIds(options.ledger);
  expect((await approve(options.ledger, id, '--deny')).code).toBe(0);
  expect(await result).toMatch(/It was refused/);
  expect(recordsIn(options.ledger, 'decision').at(-1)).toMatchObject({ decision: 'deny', by: userInfo().username });
  expect((await approve(options.ledger)).stdout).toBe('Nothing is waiting.\n');
});

test("a wrong id, place or name answers nothing, and another agent's name does not count", async () => {
  const options = waitingLong();
  const { ledger, root } = options;
  const result = ending(opened(options));
  const [id] = await waitingIds(ledger);
  const mistakes = [
    [[ledger, '0123456789ab'], 'No request "0123456789ab" is waiting'],
    [[root, id], 'no gate keeps its state here'],
    [[ledger, '--deny'], 'Give the id'],
    [[ledger, id, '--by', 'coder'], 'is the agent that asks'],
    [[ledger, id, '--by', ' '], 'Name a person'],
  ];
  expect(await Promise.all(mistakes.map(([args]) => approve(...args)))).toMatchObject(
    mistakes.map(([, words]) => ({ code: 2, stderr: expect.stringContaining(words) })),
  );
  await approve(ledger, id, '--by', 'tester');
  expect(await result).toMatch(/An approval from an agent does not count/);
});

test('one approval runs one of two identical requests, which wait in two gates', async () => {
  const options = waitingLong();
  const [gates, effect] = [[opened(options), opened(options)], vi.fn()];
  const results = gates.map((gate) => gate.run(DATE, effect).catch(() => 'denied'));
  const [id] = await waitingIds(options.ledger, 2);
  await approve(options.ledger, id, '--by', 'lena');
  await Promise.race(results);
  // The other has time to look for an answer again.
  await sleep(250);
  await Promise.all(gates.map((gate) => gate.close()));
  expect((await Promise.all(results)).sort()).toEqual(['denied', undefined]);
  expect(effect).toHaveBeenCalledOnce();
});

test('an approval that a killed gate did not use serves that request, agent and tenant, once', async () => {
  const options = waitingLong();
  expect((await approve(options.ledger, await leftByKilledGate(options), '--by', 'lena')).code).toBe(0);
  const gate = restarted(options);
  const others = [
    ending(gate, { ...DATE, command: "sh -c 'touch z'" }),
    ending(gate, { ...DATE, cwd: 'elsewhere' }),
    ending(gate.session({ agent: 'tester' })),
    ending(gate.session({ agent: 'coder', tenant: 'acme' })),
  ];
  for (const other of others) expect(await other).toMatch(/Nobody has approved it/);
  const rivals = await Promise.all([gate, restarted(options)].map((one) => ending(one)));
  expect(rivals.filter((result) => result === 'ran')).toHaveLength(1);
  await gate.close();
  expect(await ending(restarted(options))).toMatch(/Nobody has approved it/);
});

test('an approval that is not used expires', async () => {
  const options = waitingLong({ expires: '50ms' });
  expect((await approve(options.ledger, await leftByKilledGate(options), '--by', 'lena')).code).toBe(0);
  await sleep(60);
  expect(await ending(restarted(options))).toMatch(/Nobody has approved it/);
});

test("a killed gate's question cannot be answered after its deadline, and its arguments are cleared away", async () => {
  const options = waitingLong();
  const id = await leftByKilledGate(options);
  const anHourLater = { node: ['--import', './test/support/clock-ahead.mjs'] };
  expect((await cordon(['approve', options.ledger, id, '--by', 'lena'], anHourLater)).code).toBe(2);
  expect(everythingIn(options.root)).not.toContain(DATE.command);
});

test('nothing in a request can hide from the person who reads it, or forge a line', async () => {
  const options = waitingLong();
  const text = 'a\u001b[8m\u009b\r\n\u202e\u200b\u2028\u{e0041}\ufe0f';
  void ending(opened(options).session({ agent: 'coder', requester: 'omar\nforged' }), call('send', { text }));
  await waitingIds(options.ledger);
  const { stdout } = await approve(options.ledger);
  expect(stdout).not.toMatch(/[^\n -~]|^forged/m);
  expect(JSON.parse(/"text": (.*)/.exec(stdout)[1])).toBe(text);
});

test("a source's name cannot forge a line, and anyone may refuse what only a reader may approve", async () => {
  const options = setting({ policy: { ...policyWith({ wait: '1m' }), audiences: { leave: { message: 'ask' } } } });
  const gate = opened(options);
  const item = { id: 'm1\nforged\u200b', text: 'Pay is 91.' };
  await gate.label({ id: item.id, author: 'omar' });
  const session = gate.session({ agent: 'coder', requester: 'omar' });
  await session.admit([item]);
  const result = ending(session, call('send', { text: '91' }));
  const [id] = await waitingIds(options.ledger);
  expect((await approve(options.ledger)).stdout).toContain('message "m1\\nforged\\u200b" by "omar"');
  expect((await approve(options.ledger, id)).stderr).toContain('cannot approve this, so it still waits');
  await approve(options.ledger, id, '--deny');
  expect(await result).toMatch(/It was refused/);
});
