import { expect, test } from 'vitest';
import { MemoryEngine } from '../../../src/gate/backends/memory/engine.ts';
import { memoryBackend } from '../../../src/gate/backends/memory/index.ts';
import { END, transact } from '../../../src/gate/backends/store.ts';
import { COUNTS, get, set } from './harness.ts';

test('an update is applied before it returns its promise', () => {
  const backend = memoryBackend();
  void set(backend, 'a', 1);
  expect(get(backend, 'a')).toBe(1);
});

test('a row whose expiry keeps moving has one entry in the index', () => {
  const engine = new MemoryEngine();
  for (let n = 0; n < 100; n++) transact(engine, ({ set, now }) => set(COUNTS, ['a'], n, now + 60_000 + n));
  expect(engine.range('', END, 1000).map(([key]) => key.slice(0, 6))).toEqual(['"count', 'expiry', 'revisi']);
});
