import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createGate } from '../../src/gate/index.ts';
import { call, names, setting } from '../support/gate/ledgers.ts';
import { scratch } from '../support/scenarios.ts';

const KEY_FILES = ['digest-key', 'signing-key.pem', 'public-key.pem'];
const rules = [{ action: 'tool_call', decision: 'allow' }];
const POLICY = { agents: { helper: { rules }, rogue: { rules } } };
const NOTE = { id: 'note', text: 'The shop closes in May.' };

const stateFilesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !KEY_FILES.includes(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));

function copyOf(folder) {
  const copy = join(scratch(), 'state');
  cpSync(folder, copy, { recursive: true });
  return copy;
}

function replace(folder, copy) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(copy, folder, { recursive: true });
}

const toEachFile = (damage) => (folder) => {
  for (const file of stateFilesIn(folder)) damage(file);
};

const DAMAGE = [
  ['its files are cut', toEachFile((file) => truncateSync(file, statSync(file).size >> 1))],
  ['its files are emptied', toEachFile((file) => truncateSync(file))],
  ['its files are deleted', toEachFile((file) => rmSync(file))],
  ['it is deleted with its keys', (folder) => rmSync(folder, { recursive: true })],
  ['an old copy takes its place', replace],
  [
    'an old copy is written over its files',
    (folder, old) => {
      for (const file of stateFilesIn(old)) writeFileSync(join(folder, relative(old, file)), readFileSync(file));
    },
  ],
];

async function using(options, work) {
  const gate = createGate(options);
  try {
    return await work(gate);
  } finally {
    await gate.close().catch(() => {});
  }
}

const removeBen = (gate) => gate.tell({ kind: 'remove', space: 'shop', person: 'ben' });
const quarantine = (gate) => gate.revoke({ agent: 'rogue' });
const removeAndQuarantine = (gate) => removeBen(gate).then(() => quarantine(gate));

/** A closed gate, and a copy of its state from before `change`. Until then Ben could read the note. */
async function changed(change = removeAndQuarantine, more = {}) {
  const options = setting({ policy: POLICY, ...more });
  const folder = options.state ?? `${options.ledger}.state`;
  await using(options, async (gate) => {
    await gate.tell({ kind: 'space', space: 'shop', members: ['ada', 'ben'] });
    await gate.label({ id: 'note', kind: 'file', space: 'shop' });
  });
  const old = copyOf(folder);
  await using(options, change);
  return { options, folder, old };
}

const admitTo = (requester) => (gate) => gate.session({ agent: 'helper', requester }).admit([NOTE]);
const runRogue = (gate) => gate.session({ agent: 'rogue' }).run(call('search'), () => 'ran');

/** What the first call of a new gate gives, or the code with which the gate or that call fails. */
const first = (options, work) => using(options, work).catch((error) => error.code ?? error);

const answers = async (options) => [
  await first(options, admitTo('ada')),
  await first(options, admitTo('ben')),
  await first(options, runRogue),
];
const WHOLE = [[NOTE], [], 'denied'];
const REFUSED = ['evidence', 'evidence', 'evidence'];

describe('the state folder of a closed gate', () => {
  test('opens with its removals and quarantines, also where it was copied with its ledger', async () => {
    const { options } = await changed();
    const root = copyOf(options.root);
    expect(await answers(options)).toEqual(WHOLE);
    expect(await answers({ ...options, root, ledger: join(root, 'audit.jsonl') })).toEqual(WHOLE);
  });

  test.each(DAMAGE)('is refused if %s, until the right one is put back', async (_, damage) => {
    const { options, folder, old } = await changed();
    const whole = copyOf(folder);
    damage(folder, old);
    expect(await first(options, (gate) => gate.tell({ kind: 'space', space: 'new', members: [] }))).toBe('evidence');
    expect(await first(options, (gate) => gate.label({ id: 'new', author: 'ada' }))).toBe('evidence');
    expect(await answers(options)).toEqual(REFUSED);
    replace(folder, whole);
    expect(await answers(options)).toEqual(WHOLE);
  });

  test.each([
    ['a removal', removeBen],
    ['a quarantine', quarantine],
    ['a cancelled run', (gate) => gate.revoke({ run: 'first' })],
    ['a withdrawal', (gate) => gate.tell({ kind: 'withdraw', item: 'note', person: 'ben' })],
    ['a deletion', (gate) => gate.tell({ kind: 'forget', item: 'note' })],
    [
      'a narrower label',
      (gate) => gate.label({ id: 'note', kind: 'file', space: 'shop', protected: { owner: 'ada', readers: [] } }),
    ],
  ])('is refused if an old copy lacks only %s', async (_, change) => {
    const { options, folder, old } = await changed(change);
    replace(folder, old);
    expect(await first(options, admitTo('ben'))).toBe('evidence');
  });

  test('is refused if it is old, though the ledger has since been rotated', async () => {
    const { options, folder, old } = await changed(removeAndQuarantine, { rotateBytes: 2000 });
    await using(options, async (gate) => {
      for (const tool of names('tool', 12)) await gate.run(call(tool), () => {});
    });
    replace(folder, old);
    expect(await answers(options)).toEqual(REFUSED);
  });

  test('is refused if it is old and kept apart from the ledger, with a message that names it', async () => {
    const { options, folder, old } = await changed(removeAndQuarantine, { state: join(scratch(), 'kept') });
    replace(folder, old);
    const refusal = { name: 'CordonError', code: 'evidence', message: expect.stringContaining(folder) };
    await expect(using(options, admitTo('ben'))).rejects.toMatchObject(refusal);
  });

  test('is refused if it is that of another, busier gate', async () => {
    const { options, folder } = await changed();
    const other = await changed(async (gate) => {
      for (const person of names('guest', 20)) await gate.tell({ kind: 'join', space: 'shop', person });
    });
    replace(folder, other.folder);
    expect(await answers(options)).toEqual(REFUSED);
  });
});

describe('the state folder of an open gate', () => {
  /** The gate has a process of its own, because reading a mapped file that was cut kills the process. */
  const HOST = `
    import { once } from 'node:events';
    import { createGate } from ${JSON.stringify(new URL('../../dist/gate/index.js', import.meta.url).href)};
    const gate = createGate(JSON.parse(process.argv[1]));
    const search = { action: 'tool_call', tool: 'search' };
    const admit = (requester) => gate.session({ agent: 'helper', requester }).admit([{ id: 'note', text: '' }]);
    const [rogue, helper] = ['rogue', 'helper'].map((agent) => gate.session({ agent }));
    console.log((await admit('ada')).length);
    await once(process.stdin.resume(), 'end');
    const calls = {
      admit: () => admit('ben'),
      run: () => helper.run(search, () => 'ran'),
      check: () => rogue.check(search).decision,
      label: () => gate.label({ id: 'new', author: 'ada' }),
      tell: () => gate.tell({ kind: 'space', space: 'new', members: [] }),
    };
    const results = {};
    for (const [name, work] of Object.entries(calls))
      results[name] = await Promise.resolve().then(work).then((value) => value ?? 'done', (error) => error.code);
    console.log(JSON.stringify(results));
    await gate.close().catch(() => {});`;

  /** Resolves to what each call of an open gate gives after `damage`, and to how its process ended. */
  async function afterDamage(options, damage) {
    const args = ['--input-type=module', '-e', HOST, JSON.stringify(options)];
    const child = spawn(process.execPath, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    onTestFinished(() => void child.kill('SIGKILL'));
    const ended = once(child, 'close');
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    expect((await lines.next()).value).toBe('1');
    damage();
    child.stdin.end();
    const [{ value = '{}' }, [code, signal]] = await Promise.all([lines.next(), ended]);
    return { ...JSON.parse(value), ended: signal ?? code };
  }

  test.each(DAMAGE)('is refused from the next call on if %s', async (_, damage) => {
    const { options, folder, old } = await changed();
    expect(await afterDamage(options, () => damage(folder, old))).toEqual({
      admit: 'evidence',
      run: 'evidence',
      check: 'deny',
      label: 'evidence',
      tell: 'evidence',
      ended: 0,
    });
    expect(await first(options, admitTo('ben'))).toBe('evidence');
  });
});
