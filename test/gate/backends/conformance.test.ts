/** What every backend must do, whatever it stores in. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { memoryBackend } from '../../../src/gate/backends/memory/index.ts';
import { scratch } from '../../support/scenarios.ts';
import { COUNTS, ENTRY, get, place, set } from './harness.ts';

const BACKENDS = {
  memory: () => memoryBackend(place().open().ledger),
  file: () => place().open(),
};

const LONG = 'x'.repeat(100_000);
const TEXTS = [
  '',
  'a',
  'ab',
  'null',
  '-',
  '1',
  '\0',
  'a\0',
  '"',
  '\\',
  '""',
  '~',
  'é',
  '😀',
  '\ud800',
  '\ud801',
  '\ufffd',
];
const PARTS = [undefined, 0, 1, 10, ...TEXTS, `${LONG}a`, `${LONG}b`, `${LONG}\ud800`, `${LONG}\ud801`];

function stopClock() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return (ms) => vi.setSystemTime(Date.now() + ms);
}

const question = (id, ms) => ({
  id,
  agent: 'clerk',
  run: 'run',
  request: { action: 'tool_call', tool: 'pay', args: {} },
  rule: null,
  reason: 'Ask.',
  deadline: new Date(Date.now() + ms).toISOString(),
  terms: 'terms',
  lasts: 1000,
});

describe.each(Object.entries(BACKENDS))('%s', (_, open) => {
  test('every key names its own row, and a prefix matches whole parts only', async () => {
    const { state } = open();
    const keys = [[], ...PARTS.flatMap((first) => [[first], ...PARTS.map((second) => [first, second])])];
    await state.update((transaction) => {
      for (const [index, key] of keys.entries()) transaction.set(COUNTS, key, index);
      transaction.set({ name: 'counts2' }, [], -1);
    });
    const facts = state.read();
    expect(keys.map((key) => facts.get(COUNTS, key))).toEqual([...keys.keys()]);
    expect([...facts.list(COUNTS)]).toHaveLength(keys.length);
    expect(PARTS.map((part) => [...facts.list(COUNTS, [part])].length)).toEqual(PARTS.map(() => PARTS.length + 1));
  });

  test('a value comes back as its JSON, and a later change to the object is not stored', async () => {
    const backend = open();
    const value = { texts: [...TEXTS, LONG], none: null, no: false, absent: undefined };
    await set(backend, 'a', value);
    value.no = true;
    expect(get(backend, 'a')).toStrictEqual({ texts: [...TEXTS, LONG], none: null, no: false });
  });

  test('numbers come in order, and `after` skips up to and including one', async () => {
    const { state } = open();
    const numbers = [...Array(1200).keys(), 2 ** 32, Number.MAX_SAFE_INTEGER];
    await state.update((transaction) => {
      for (const number of numbers.toReversed()) transaction.set(COUNTS, ['a', number, 'z'], number);
    });
    for (const after of [undefined, 0, 9, 99, 5000, Number.MAX_SAFE_INTEGER])
      expect([...state.read().list(COUNTS, ['a'], after)]).toEqual(numbers.filter((one) => one > (after ?? -1)));
  });

  test.each([-1, 0.5, Number.NaN])('%d is refused as part of a key', async (part) => {
    await expect(set(open(), part, 1)).rejects.toThrow(RangeError);
  });

  test('a key with too many parts is refused, and the longest that is allowed is stored', async () => {
    const { state } = open();
    const write = (parts) =>
      state.update(({ set, now }) => set(COUNTS, Array(parts).fill('€'.repeat(70)), parts, now + 60_000));
    await expect(write(9)).rejects.toThrow(RangeError);
    await write(8);
    expect([...state.read().list(COUNTS)]).toEqual([8]);
  });

  test('a transaction lists stored rows and its own once each, whatever their text', async () => {
    const backend = open();
    const keys = ['😀', '\ufffd', 'é'].flatMap((text) => Array.from({ length: 20 }, (_, n) => text + n));
    await Promise.all(keys.filter((_, n) => n % 2).map((key) => set(backend, key, key)));
    const listed = await backend.state.update((transaction) => {
      for (const key of keys.filter((_, n) => n % 2 === 0)) transaction.set(COUNTS, [key], key);
      return [...transaction.list(COUNTS)];
    });
    expect(listed.sort()).toEqual(keys.sort());
  });

  test('lists can be nested, and left unfinished across many commits', async () => {
    const backend = open();
    await backend.state.update((transaction) => {
      for (let n = 0; n < 30; n++) transaction.set(COUNTS, ['a', n], n);
    });
    const facts = backend.state.read();
    const pairs = [];
    for (const outer of facts.list(COUNTS)) for (const inner of facts.list(COUNTS)) pairs.push(30 * outer + inner);
    expect(pairs).toEqual([...Array(900).keys()]);
    for (let n = 0; n < 100; n++) {
      expect(backend.state.read().list(COUNTS, ['a'])[Symbol.iterator]().next().value).toBe(0);
      await set(backend, 'b', n);
    }
  });

  test('the revision is 0 at first, and grows only with a change', async () => {
    const backend = open();
    const revisionAfter = async (change) => {
      await backend.state.update(change).catch(() => {});
      return backend.state.read().revision;
    };
    expect(await revisionAfter((transaction) => transaction.get(COUNTS, ['a']))).toBe(0);
    expect(await revisionAfter((transaction) => transaction.set(COUNTS, ['a'], 1))).toBe(1);
    expect(await revisionAfter((transaction) => transaction.delete(COUNTS, ['b']))).toBe(1);
    expect(await revisionAfter((transaction) => transaction.delete(COUNTS, ['a']))).toBe(2);
  });

  test.each(['first', 'later'])('of the %s updates that arrive together, one that throws fails alone', async (when) => {
    const backend = open();
    if (when === 'later') await set(backend, 'other', 1);
    const add = (amount) =>
      backend.state.update((transaction) => {
        transaction.set(COUNTS, ['n'], (transaction.get(COUNTS, ['n']) ?? 0) + amount);
        if (amount === 10) throw new Error('no');
        return transaction.get(COUNTS, ['n']);
      });
    const outcomes = await Promise.all([1, 10, 100].map((amount) => add(amount).catch(({ message }) => message)));
    expect([outcomes, get(backend, 'n')]).toEqual([[1, 'no', 101], 101]);
  });

  test('a transaction cannot write after it has ended', async () => {
    const kept = await open().state.update((transaction) => transaction);
    expect(() => kept.set(COUNTS, ['a'], 1)).toThrow('has ended');
  });

  test('a row expires at its time, unless it was written again with a later one or none', async () => {
    const [backend, advance] = [open(), stopClock()];
    const write = (times) =>
      backend.state.update((transaction) => {
        for (const [key, ms] of Object.entries(times)) transaction.set(COUNTS, [key], key, transaction.now + ms);
      });
    await write({ soon: 10, later: 10, never: 10 });
    await write({ later: 20, never: Infinity });
    advance(9);
    expect(get(backend, 'soon')).toBe('soon');
    advance(1);
    expect(get(backend, 'soon')).toBeUndefined();
    await write({ past: -1 });
    expect([...backend.state.read().list(COUNTS)].sort()).toEqual(['later', 'never']);
  });

  test('any history of transactions leaves what a plain map would hold', async () => {
    const [{ state }, advance] = [open(), stopClock()];
    const key = fc.array(fc.constantFrom(undefined, 0, 2, 10, '', 'a', 'a"'), { maxLength: 2 });
    const write = fc.record({ key, value: fc.option(fc.nat()), ms: fc.option(fc.nat(6)) });
    const step = fc.record({ writes: fc.array(write), throws: fc.boolean(), wait: fc.nat(3), prefix: key });
    let tables = 0;
    const property = fc.asyncProperty(fc.array(step), async (steps) => {
      const table = { name: `table ${tables++}` };
      let model = new Map();
      const compare = (facts, rows, prefix) => {
        const live = [...rows.values()].filter(({ until = Infinity }) => until > facts.now);
        const under = live.filter(({ key }) => key.length >= prefix.length && prefix.every((p, i) => p === key[i]));
        expect([...facts.list(table, prefix)].sort()).toEqual(under.map(({ value }) => value).sort());
        expect(facts.get(table, prefix)).toBe(under.find(({ key }) => key.length === prefix.length)?.value);
      };
      for (const { writes, throws, wait, prefix } of steps) {
        const next = new Map(model);
        const update = state.update((transaction) => {
          for (const { key, value, ms } of writes) {
            const until = ms === null ? undefined : transaction.now + ms;
            if (value === null) transaction.delete(table, key);
            else transaction.set(table, key, value, until);
            next.set(JSON.stringify(key), { key, value, until: value === null ? 0 : until });
          }
          compare(transaction, next, prefix);
          if (throws) throw new Error('planned');
          model = next;
        });
        await (throws ? expect(update).rejects.toThrow('planned') : update);
        advance(wait);
        for (const one of [[], prefix]) compare(state.read(), model, one);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 80 });
  });

  test('questions are listed soonest first, until they are withdrawn or their deadline passes', async () => {
    const [{ approvals }, advance] = [open(), stopClock()];
    const [late, soon, gone] = [question('late', 2000), question('soon', 1000), question('gone', 3000)];
    for (const one of [late, soon, gone]) await approvals.post(one);
    for (const id of ['gone', 'unknown']) await approvals.withdraw(id);
    expect(await approvals.list()).toEqual([soon, late]);
    expect(await Promise.all(['late', 'gone', '../x'].map(approvals.isAwaited))).toEqual([true, false, false]);
    advance(1000);
    expect(await approvals.list()).toEqual([late]);
  });

  test('a file has one writer at a time, in whatever order the files are named', async () => {
    const [a, b] = [join(scratch(), 'a'), join(scratch(), 'b')];
    const events = [];
    const write = async (paths) => {
      const unlock = await open().locks.acquire(paths);
      events.push('locked');
      await sleep(10);
      events.push('unlocked');
      unlock();
    };
    await Promise.all([write([a, b, a]), write([b, a])]);
    expect(events).toEqual(['locked', 'unlocked', 'locked', 'unlocked']);
  });

  test('the digest key is long, stays the same, and differs from that of other state', () => {
    const { keys } = open();
    expect(keys.digestKey()).toHaveLength(32);
    expect(keys.digestKey()).toEqual(keys.digestKey());
    expect(keys.digestKey()).not.toEqual(open().keys.digestKey());
  });

  test('the ledger numbers its records in order, and a checkpoint gives its head', async () => {
    const { ledger } = open();
    expect(await Promise.all([ledger.append(ENTRY, true), ledger.append(ENTRY)])).toEqual([1, 2]);
    expect(await ledger.checkpoint()).toMatch(/^4:[0-9a-f]{64}$/);
  });

  test('closing waits for an update that is under way', async () => {
    const backend = open();
    let done = false;
    void set(backend, 'a', 1).then(() => (done = true));
    await backend.close();
    expect(done).toBe(true);
  });
});
