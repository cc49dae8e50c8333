/** What the gate stores must follow the request, and not the members or the history. `bench/speed/state.ts` has the times. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { cordon } from '../support/cli.ts';
import { call, names, opened, recordsIn, setting } from '../support/gate/ledgers.ts';
import { got, policyOf } from './checks/audiences/office.ts';

/** `test/slow/gate` runs this file again with the full sizes. */
const SIZES = process.env.FULL_SIZES
  ? { members: 5000, messages: 2207, turns: 1768, turnsWithReplies: 800, repeats: 600, batch: 300 }
  : { members: 1000, messages: 200, turns: 160, turnsWithReplies: 120, repeats: 100, batch: 40 };

/** The state's files grow by whole pages, and keep some that are free. */
const SLACK = 64 * 1024;
const BYTES_PER_MEMBER = 1024;
const DAY = 86_400_000;

afterEach(() => vi.useRealTimers());

/** Without the zeros that the database sets aside at its end. */
const bytesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .reduce((sum, entry) => sum + readFileSync(join(entry.parentPath, entry.name)).findLastIndex(Boolean) + 1, 0);

/** A gate with a ledger, and one space. */
async function hall(members = ['ada', 'ben'], history = 'private') {
  const options = setting({ policy: policyOf({ tools: { calendar: { seen_by: 'nobody' } } }), onWarning() {} });
  const gate = opened(options);
  await gate.tell({ kind: 'space', space: 'hall', members, history });
  const stored = () => {
    const state = bytesIn(`${options.ledger}.state`);
    return { state, ledger: bytesIn(options.root) - state };
  };
  return { gate, options, stored, session: () => gate.session({ space: 'hall', requester: members[0] }) };
}

/** Calls that are made at once share a commit. */
async function inBatches(ids, work) {
  for (let start = 0; start < ids.length; start += 50) await Promise.all(ids.slice(start, start + 50).map(work));
}

/** Takes `count` steps, and expects the later half to store about what the earlier half did. Growth by squares triples it. */
async function expectLinear(stored, count, step) {
  const sizes = [stored()];
  for (let index = 0; index < count; index++) {
    await step(index);
    if ((index + 1) % (count / 2) === 0) sizes.push(stored());
  }
  const [start, middle, end] = sizes;
  expect(end.ledger - middle.ledger).toBeLessThan(1.3 * (middle.ledger - start.ledger));
  expect(end.state - middle.state).toBeLessThan(1.3 * (middle.state - start.state) + SLACK);
}

test.each([
  ['message', ({ gate }, id) => gate.label({ id, space: 'hall', author: 'person-0' })],
  [
    'protected item',
    ({ gate }, id) => gate.label({ id, space: 'hall', protected: { owner: 'person-0', roles: ['member'] } }),
  ],
  ['reply', ({ session }, id) => session().write({ id })],
])('a %s in a large space stores about as much as one in a small space, and the state opens again', async (_, add) => {
  const ids = names('message', SIZES.messages);
  const filled = async (members) => {
    const space = await hall(names('person', members));
    const empty = space.stored();
    await inBatches(ids, (id) => add(space, id));
    await space.gate.close();
    const { state, ledger } = space.stored();
    return { ...space, empty, state: state - empty.state, ledger: ledger - empty.ledger };
  };
  const [small, large] = [await filled(10), await filled(SIZES.members)];
  expect(large.empty.state).toBeLessThan(small.empty.state + SIZES.members * BYTES_PER_MEMBER);
  expect(large.state).toBeLessThan(1.5 * small.state + 2 * SLACK);
  expect(large.ledger).toBeLessThan(1.5 * small.ledger + SLACK);
  const gate = opened(large.options);
  const ends = [ids[0], ids.at(-1)];
  expect(await got(gate.session({ space: 'hall' }), ...ends)).toEqual(ends);
  expect(await got(gate.session({ requester: 'stranger' }), ...ends)).toEqual([]);
});

test('one event that drops half of a large space removes them all, for a fixed number of bytes each', async () => {
  const members = names('person', SIZES.members);
  const { gate, stored } = await hall(members);
  await gate.label({ id: 'note', space: 'hall' });
  const [before, memory] = [stored(), process.memoryUsage.rss()];
  await gate.tell({ kind: 'space', space: 'hall', members: members.filter((_, index) => index % 2 === 0) });
  expect(process.memoryUsage.rss() - memory).toBeLessThan(128 * 2 ** 20);
  expect(stored().state - before.state).toBeLessThan((SIZES.members / 2) * BYTES_PER_MEMBER + SLACK);
  const answers = await Promise.all(members.map((requester) => got(gate.session({ requester }), 'note')));
  expect(answers).toEqual(members.map((_, index) => (index % 2 === 0 ? ['note'] : [])));
});

test.each([
  ['without', SIZES.turns],
  ['with', SIZES.turnsWithReplies],
])(
  'a new session each turn that admits the history %s replies stores a fixed amount a turn',
  async (replies, turns) => {
    const { gate, options, stored, session } = await hall();
    const history = [];
    await expectLinear(stored, turns, async (turn) => {
      const [asked, reply] = ['ask', 'reply'].map((kind) => ({ id: `${kind}-${turn}`, text: `${kind} ${turn}` }));
      await gate.label({ id: asked.id, space: 'hall', author: turn === 0 ? 'ben' : 'ada' });
      history.push(asked);
      const current = session();
      expect((await current.admit(history)).length).toBe(history.length);
      if (turn === turns - 1) await current.run(call('calendar'), () => {});
      await current.write(reply);
      if (replies === 'with') history.push(reply);
    });
    await gate.close();
    const { seq } = recordsIn(options.ledger, 'decision').find(({ name }) => name === 'calendar');
    const { untrusted } = JSON.parse((await cordon(['audit', 'why', options.ledger, `${seq}`, '--json'])).stdout);
    expect(untrusted.map(({ input }) => input)).toContain('message ask-0 by ben in hall');
  },
);

test('a file that is rewritten again and again stores a fixed amount each time, and keeps its first source', async () => {
  const { gate, stored, session } = await hall();
  const [read, write] = ['file_read', 'file_write'].map((action) => ({ action, path: 'minutes.md' }));
  await expectLinear(stored, 2 * SIZES.repeats, async (index) => {
    await gate.label({ id: `point-${index}`, space: 'hall', author: 'ada' });
    const current = session();
    await current.admit([{ id: `point-${index}`, text: 'Noted.' }]);
    await current.run(write, () => {});
  });
  expect(session().check(read).decision).toBe('allow');
  await gate.tell({ kind: 'forget', item: 'point-0' });
  expect(session().check(read).decision).toBe('deny');
});

test.each(['shared', 'private'])(
  'a person who joins and leaves a space with %s history stores a fixed amount each time',
  async (history) => {
    const { gate, stored } = await hall(undefined, history);
    const tell = (kind) => gate.tell({ kind, space: 'hall', person: 'cleo' });
    const admitted = () => got(gate.session({ requester: 'cleo' }), 'early', 'late');
    await gate.label({ id: 'early', space: 'hall' });
    await expectLinear(stored, 2 * SIZES.repeats, (index) => tell(index % 2 === 0 ? 'join' : 'remove'));
    expect(await admitted()).toEqual([]);
    await tell('join');
    await gate.label({ id: 'late', space: 'hall' });
    expect(await admitted()).toEqual(history === 'shared' ? ['early', 'late'] : ['late']);
  },
);

test.each([
  ['messages', async () => {}],
  [
    'messages, and of replies that later runs take in,',
    async (session, id, expires) => {
      const writer = session();
      await writer.admit([{ id, text: '' }]);
      await writer.write({ id: `${id}-reply`, expires });
      expect(await got(session(), `${id}-reply`)).toHaveLength(1);
    },
  ],
])('a steady load of %s that expire stops growing the state', async (_, answer) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { gate, stored, session } = await hall();
  await gate.label({ id: 'charter', space: 'hall' });
  const sizes = [];
  // An expired id stays used for 30 days, so the state is full after five rounds.
  for (let round = 0; round < 24; round++) {
    const expires = new Date(Date.now() + DAY);
    await inBatches(names(`message-${round}`, SIZES.batch), async (id) => {
      await gate.label({ id, space: 'hall', author: 'ada', expires });
      await answer(session, id, expires);
    });
    sizes.push(stored().state);
    vi.setSystemTime(Date.now() + 8 * DAY);
  }
  expect(Math.max(...sizes.slice(10))).toBeLessThan(1.25 * Math.max(...sizes.slice(0, 10)) + SLACK);
  expect(await got(session(), 'charter', 'message-0-0', 'message-23-0')).toEqual(['charter']);
});
