import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CordonError, createGate } from '../../../../src/gate-entry.ts';
import { scratch } from '../../../support/scenarios.ts';
import { RULES } from './office.ts';

/** Set these to search further. */
const { LAW_SEED = 1, LAW_CASES = 300 } = process.env;
const CASES = Number(LAW_CASES);

const START = Date.UTC(2030, 0, 1);
const HOUR = 3_600_000;
const PEOPLE = ['ada', 'ben', 'cleo', 'dev'];
const SPACES = [
  { space: 'pair', members: ['ada', { person: 'ben', role: 'lead' }], history: 'shared' },
  { space: 'shop', members: ['ada', 'ben', 'cleo'], history: 'private' },
  { space: 'choir', members: ['ada', 'cleo'], history: 'shared' },
];
const IDS = ['one', 'two', 'three'];
const PATHS = ['one.md', 'two.md'];
const PARTITIONS = [{ agent: 'helper' }, { agent: 'helper', task: 'audit' }, { agent: 'scribe', role: 'lead' }];
const VIEWERS = [
  ...PEOPLE.flatMap((requester) => PARTITIONS.map((partition) => ({ requester, ...partition }))),
  ...[{}, ...SPACES.map(({ space }) => ({ space }))].map((audience) => ({ ...audience, agent: 'helper' })),
];
const EVERYONE_JOINS = SPACES.flatMap(({ space }) =>
  PEOPLE.map((person) => ({ event: { kind: 'join', space, person } })),
);

const oneOf = (values) => fc.constantFrom(...values);
/** Undefined, but for `tenths` in ten. */
const atTimes = (tenths, arbitrary) =>
  fc.oneof({ weight: 10 - tenths, arbitrary: fc.constant(undefined) }, { weight: tenths, arbitrary });

const person = oneOf(PEOPLE);
const space = oneOf(SPACES.map((one) => one.space));
const name = oneOf([...IDS, ...PATHS]);
const expires = oneOf([1, 3, 100].map((hours) => new Date(START + hours * HOUR)));
const protection = fc.record({
  owner: oneOf(['ada', 'ben']),
  readers: atTimes(4, fc.subarray(PEOPLE)),
  roles: atTimes(2, fc.subarray(['lead', 'member'])),
  relationships: atTimes(1, fc.constant(['kin'])),
});
const fields = fc.record({
  kind: atTimes(3, oneOf(['message', 'file', 'memory'])),
  space: atTimes(8, space),
  author: atTimes(5, person),
  protected: atTimes(3, protection),
  expires: atTimes(2, expires),
  agent: atTimes(1, oneOf(['helper', 'scribe'])),
  task: atTimes(1, fc.constant('audit')),
  role: atTimes(1, fc.constant('lead')),
});
const change = fc.oneof(
  fc.record({ space: atTimes(9, space) }),
  fc.record({ protected: atTimes(8, protection) }),
  fc.record({ expires: atTimes(8, expires) }),
  oneOf([{ author: 'dev' }, { agent: undefined, task: undefined, role: undefined }, { task: 'audit' }]),
);
const writer = fc.record({
  space: atTimes(7, space),
  requester: atTimes(7, person),
  partition: oneOf([PARTITIONS[0], ...PARTITIONS]),
  holds: fc.subarray([...IDS, ...PATHS], { maxLength: 2 }),
});
const output = fc.record({
  kind: atTimes(5, fc.constant('memory')),
  space: atTimes(2, space),
  to: atTimes(2, person),
  of: atTimes(1, oneOf(IDS)),
  private: atTimes(2, fc.boolean()),
  expires: atTimes(2, expires),
});

/** `again` picks an earlier label, to give it once more. A write with no `writer` comes from the last session. */
const call = fc.oneof(
  fc.record({ name, fields }),
  fc.record({ again: fc.nat(), change: atTimes(6, change) }),
  fc.record({ name, writer: atTimes(8, writer), output }),
);
const join = fc.record({ kind: fc.constant('join'), space, person });
const happening = fc.oneof(
  fc.record({ event: join }),
  fc.record({ event: fc.oneof(join, fc.record({ kind: fc.constant('remove'), space, person })) }),
  fc.record({
    event: fc.oneof(
      fc.record({ kind: fc.constant('forget'), item: name }),
      fc.record({ kind: oneOf(['consent', 'withdraw']), item: name, person }),
      fc.record({ kind: oneOf(['upgrade', 'downgrade']), space, person, role: oneOf(['lead', 'member']) }),
      fc.record({
        kind: oneOf(['relationship-start', 'relationship-end']),
        name: fc.constant('kin'),
        between: fc.constant(['ada', 'dev']),
      }),
    ),
  }),
  // No story lasts the 30 days after which an expired id is free again.
  fc.record({ hours: fc.constant(2) }),
);
const story = fc.record({
  leave: oneOf([undefined, { message: 'freely', memory: 'freely', file: 'freely' }]),
  steps: fc.array(fc.oneof(call, call, happening), { minLength: 8, maxLength: 24, size: 'max' }).map(spelledOut),
});

/** Turns each `again` into the label that it stands for. */
function spelledOut(steps) {
  const labels = [];
  return steps.flatMap((step) => {
    const earlier = step.again === undefined ? undefined : labels[step.again % labels.length];
    const plain = earlier ? { name: earlier.name, fields: { ...earlier.fields, ...step.change } } : step;
    if (plain.fields) labels.push(plain);
    return plain.again === undefined ? [plain] : [];
  });
}

/** Whether the gate took it. Any error but its own is a fault. */
const taken = (work) =>
  work.then(
    () => true,
    (error) => {
      if (error instanceof CordonError) return false;
      throw error;
    },
  );

const read = (path) => ({ action: 'file_read', path });
const texts = (ids) => ids.map((id) => ({ id, text: '' }));

async function newWorld(root, leave) {
  vi.setSystemTime(START);
  const policy = {
    agents: { helper: { rules: RULES }, scribe: { rules: RULES } },
    ...(leave && { audiences: { leave } }),
  };
  const gate = createGate({ policy, root, onWarning() {} });
  for (const one of SPACES) await gate.tell({ kind: 'space', ...one });
  let session = gate.session({ agent: 'helper', space: 'shop' });
  const known = new Set();

  function label({ name, fields }) {
    const forAnyone = !(fields.space || fields.author || fields.protected);
    return gate.label({ [PATHS.includes(name) ? 'path' : 'id']: name, ...fields, ...(forAnyone && { public: true }) });
  }

  const write = ({ name, output }) =>
    PATHS.includes(name)
      ? session.run({ action: 'file_write', path: name }, () => {})
      : session.write({ id: name, ...output });

  return {
    known,
    /** Does all of a step but its label or write. */
    async prepare({ event, hours, writer }) {
      if (event) await taken(gate.tell(event));
      if (hours) vi.setSystemTime(Date.now() + hours * HOUR);
      if (!writer) return;
      const { partition, holds, ...audience } = writer;
      session = gate.session({ ...audience, ...partition });
      for (const one of holds)
        await taken(PATHS.includes(one) ? session.run(read(one), () => '') : session.admit(texts([one])));
    },
    async call(step) {
      const done = await taken(step.fields ? label(step) : write(step));
      // A session that is not guarded may write a file and leave it with no label.
      if (done && (step.fields || IDS.includes(step.name))) known.add(step.name);
      return done;
    },
    /** Each pair of an item and a kind of session that is given it. A file with no label is open to all. */
    async rights(ids = IDS) {
      const rights = [];
      for (const viewer of VIEWERS) {
        const reader = gate.session(viewer);
        const files = PATHS.filter((path) => reader.check(read(path)).decision === 'allow');
        const items = (await reader.admit(texts(ids))).map(({ id }) => id);
        rights.push(...[...files, ...items].map((item) => `${item} to ${Object.values(viewer).join(' ')}`));
      }
      return rights;
    },
  };
}

async function play(world, steps) {
  for (const step of steps) {
    await world.prepare(step);
    if (step.name) await world.call(step);
  }
  return world;
}

const gained = (before, after) => after.filter((right) => !before.includes(right));

/** Checks a law, which names what it has seen in a case. Resolves to the share of the cases in which it saw each. */
async function shares(arbitrary, law) {
  const root = scratch();
  const seen = {};
  const property = fc.asyncProperty(fc.noBias(arbitrary), async (value) => {
    const marks = new Set();
    await law(value, () => newWorld(root, value.leave), marks);
    for (const mark of marks) seen[mark] = (seen[mark] ?? 0) + 1 / CASES;
  });
  await fc.assert(property, { seed: Number(LAW_SEED), numRuns: CASES });
  return seen;
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
});
afterEach(() => vi.useRealTimers());

test('no sequence of label and write widens who may read an item', async () => {
  const seen = await shares(story, async ({ steps }, open, marks) => {
    const world = await open();
    let after: string[] | undefined;
    for (const step of steps) {
      await world.prepare(step);
      if (!step.name) {
        after = undefined;
        continue;
      }
      const used = world.known.has(step.name);
      const before = after ?? (await world.rights());
      const done = await world.call(step);
      after = await world.rights();
      const isNewItem = (right) => done && !used && IDS.includes(step.name) && right.startsWith(`${step.name} to `);
      expect(gained(before, after).filter((right) => !isNewItem(right))).toEqual([]);
      if (used && done) marks.add(step.fields ? 'relabelled' : 'rewritten');
      if (used && !done) marks.add('refused');
      if (used && after.length < before.length) marks.add('narrowed');
    }
  });
  expect(seen.relabelled).toBeGreaterThan(0.4);
  expect(seen.refused).toBeGreaterThan(0.4);
  expect(seen.rewritten).toBeGreaterThan(0.25);
  expect(seen.narrowed).toBeGreaterThan(0.25);
});

test('a repeated label, or a call that is refused, changes nothing, now or after later joins', async () => {
  const seen = await shares(story, async ({ steps }, open, marks) => {
    const world = await open();
    const effective = [];
    for (const step of steps) {
      await world.prepare(step);
      const repeated = step.fields && effective.some((earlier) => isDeepStrictEqual({ ...earlier }, { ...step }));
      const refused = step.name && !(await world.call(step));
      if (repeated || refused) marks.add(repeated ? 'repeated' : 'refused');
      effective.push(repeated || refused ? { writer: step.writer } : step);
    }
    const nowAndLater = async (one) => [await one.rights(), await (await play(one, EVERYONE_JOINS)).rights()];
    expect(await nowAndLater(world)).toEqual(await nowAndLater(await play(await open(), effective)));
  });
  expect(seen.repeated).toBeGreaterThan(0.3);
  expect(seen.refused).toBeGreaterThan(0.4);
});

test('no label or write lets a later event open an item that would have stayed closed', async () => {
  const later = fc.array(happening, { maxLength: 4 });
  const stories = fc.tuple(story, later).map(([one, events]) => ({ ...one, events }));
  const seen = await shares(stories, async ({ steps, events }, open, marks) => {
    const upToEachCall = steps.flatMap((step, index) => (step.name ? [steps.slice(0, index + 1)] : []));
    for (const start of upToEachCall.slice(-2)) {
      const without = await play(await open(), start.slice(0, -1));
      if (!without.known.has(start.at(-1).name)) continue;
      marks.add('reused');
      const ids = IDS.filter((id) => without.known.has(id));
      const rightsLater = async (world) => (await play(world, [...EVERYONE_JOINS, ...events])).rights(ids);
      expect(gained(await rightsLater(without), await rightsLater(await play(await open(), start)))).toEqual([]);
    }
  });
  expect(seen.reused).toBeGreaterThan(0.5);
});
