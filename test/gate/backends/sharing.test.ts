/** LMDB expects one user in each process, with an id of its own. These gates share a folder in other ways. */
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { until } from '../../support/gate/processes.ts';
import { CHILD, CONTAINER, COUNTS, get, place, set, start, startThread } from './harness.ts';

/** Other processes open the folder, rewrite its rows and close it, while `backend` is in the middle of a read. */
function expectStableRead(backend, options) {
  const overwrite = (count) =>
    execFileSync(process.execPath, [CHILD, JSON.stringify({ job: 'overwrite', options, count })]);
  const rowsIn = (facts) => [...facts.list(COUNTS, ['rows'])].map(Number);
  overwrite(1);
  const facts = backend.state.read();
  overwrite(8);
  expect([rowsIn(facts), rowsIn(backend.state.read())]).toEqual([Array(40).fill(1), Array(40).fill(8)]);
}

describe.runIf(process.platform === 'linux')('one folder', () => {
  test('serves several threads, which lose no update, and a read stays whole after they have ended', async () => {
    const { open, options } = place();
    const backend = open();
    const threads = [1, 2, 3].map(() => startThread({ job: 'count', options, count: 10 }));
    await set(backend, 'main', true);
    const said = (await Promise.all(threads.map(({ done }) => done))).flatMap(({ lines }) => lines);
    expect([new Set(said).size, get(backend, 'n')]).toEqual([30, 30]);
    expectStableRead(backend, options);
  });

  test('goes on after the thread that opened it first is terminated in the middle of an update', async () => {
    const { open, options } = place();
    const first = open();
    await set(first, 'n', 1);
    await first.close();
    const holder = startThread({ job: 'hold', options });
    await until(() => holder.lines.length > 0);
    const backend = open();
    const update = set(backend, 'after', true);
    await holder.kill();
    await update;
    expect([get(backend, 'n'), get(backend, 'after')]).toEqual([1, true]);
    expectStableRead(backend, options);
  });

  test('can be copied by a process that has it open, and the copy opens too', async () => {
    const { open, options, folder } = place({ ledger: undefined });
    const backend = open();
    await set(backend, 'n', 1);
    cpSync(folder, `${folder}.copy`, { recursive: true });
    expectStableRead(backend, options);
    await set(backend, 'n', 2);
    expect([get(backend, 'n'), get(open({ folder: `${folder}.copy` }), 'n')]).toEqual([2, 1]);
  });

  test.runIf(spawnSync(CONTAINER[0], [...CONTAINER.slice(1), 'true']).status === 0)(
    'is refused to a container whose process id is in use in another, until that one ends',
    async () => {
      const { open, options } = place();
      const backend = open();
      await set(backend, 'n', 1);
      const count = () => start({ job: 'count', count: 1, options, within: CONTAINER, explains: true }).done;
      const first = start({ job: 'hold', options, within: CONTAINER });
      await until(() => first.lines.length > 0);
      expect((await count()).lines).toEqual([expect.stringMatching(/same process id, 1\. Put .* one PID namespace/)]);
      await first.kill();
      expect([(await count()).lines, get(backend, 'n')]).toEqual([['2'], 2]);
    },
  );
});
