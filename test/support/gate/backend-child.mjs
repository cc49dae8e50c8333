/** A process or thread with a file backend. Its argument is a job, as JSON. It says a line for each thing it has done. */
import { once } from 'node:events';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { parentPort } from 'node:worker_threads';
import { fileBackend } from '../../../dist/gate/backends/file/index.js';
import { openLmdb } from '../../../dist/gate/backends/file/lmdb.js';

const { job, options, together, killAt, ...given } = JSON.parse(process.argv[2]);
const say = (line) => (parentPort ? parentPort.postMessage(`${line}`) : fs.writeSync(1, `${line}\n`));
const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
const COUNTS = { name: 'counts' };

/** `killAt` is a function of `fs`, and the call of it after which the process dies. */
if (killAt) {
  let [name, calls] = killAt;
  const real = fs[name];
  fs[name] = (...args) => {
    const result = real(...args);
    if (--calls === 0) process.kill(process.pid, 'SIGKILL');
    return result;
  };
  syncBuiltinESMExports();
}

const increment = (state, padding = 0) =>
  state.update((transaction) => {
    const n = (transaction.get(COUNTS, ['n']) ?? 0) + 1;
    transaction.set(COUNTS, ['n'], n);
    transaction.set(COUNTS, ['padding', n], 'x'.repeat(padding));
    transaction.set(COUNTS, ['copy'], n);
    return n;
  });

const JOBS = {
  open: () => say('opened'),
  /** With no count it goes on until it is killed. */
  async count({ state, ledger }, { count = Infinity, padding }) {
    for (let done = 0; done < count; done++) {
      say(await increment(state, padding));
      await ledger?.append({ type: 'event', kind: 'count' });
    }
  },
  async fill({ state }, { paddings }) {
    for (const padding of paddings) say(await increment(state, padding).catch(({ code }) => code));
  },
  /** It is the only user of the folder for a moment each time, as a hook's process is. */
  async reopen(first, { count }) {
    await first.close();
    for (let done = 0; done < count; done++) {
      const backend = fileBackend(options);
      backend.state.read().get(COUNTS, ['n']);
      await backend.close();
    }
  },
  hold: ({ state }) =>
    state.update((transaction) => {
      transaction.set(COUNTS, ['n'], -1);
      say('held');
      hang();
    }),
  /** Leaves things as they are between a commit's write to the data file and its write to the lock file. */
  async holdHidden({ state }) {
    await increment(state);
    openLmdb(`${options.folder}/state.mdb`).transactionSync(() => {
      fs.writeSync(fs.openSync(`${options.folder}/state.mdb-lock`, 'r+'), Buffer.of(1), 0, 1, 8);
      say('held');
      hang();
    });
  },
  /** Writes each of 40 rows `count` times, so that old pages are used again unless a reader needs them. */
  async overwrite({ state }, { count }) {
    for (let round = 1; round <= count; round++)
      await state.update(({ set }) => {
        for (let n = 0; n < 40; n++) set(COUNTS, ['rows', n], `${round}`.padEnd(900));
      });
  },
  async cutLock({ state }, { exits }) {
    state.read().get(COUNTS, ['n']);
    fs.truncateSync(`${options.folder}/state.mdb-lock`);
    if (exits) process.exit(0);
    await new Promise((resolve) => setTimeout(resolve, 10));
    state.read();
  },
};

if (together) {
  say('ready');
  await once(process.stdin.resume(), 'end');
}
try {
  const backend = fileBackend(options);
  await JOBS[job](backend, given);
  await backend.close();
} catch (error) {
  if (error.code !== 'evidence') throw error;
  say(given.explains ? error.message : 'evidence');
}
