import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished } from 'vitest';
import { fileBackend } from '../../../src/gate/backends/file/index.ts';
import { until } from '../../support/gate/processes.ts';
import { scratch } from '../../support/scenarios.ts';

export const CHILD = fileURLToPath(new URL('../../support/gate/backend-child.mjs', import.meta.url));
export const COUNTS = { name: 'counts' };
export const ENTRY = { type: 'event', kind: 'count' } as const;

export const set = ({ state }, key, value) => state.update((transaction) => transaction.set(COUNTS, [key], value));
export const get = ({ state }, key) => state.read().get(COUNTS, [key]);
export const evidence = (message) =>
  expect.objectContaining({ code: 'evidence', message: expect.stringMatching(message) });

/** A new place for a ledger and its state. Each backend that `open` gives is closed when the test ends. */
export function place(more = {}) {
  const root = scratch();
  const options = { folder: join(root, 'state'), ledger: join(root, 'audit.jsonl'), ...more };
  const open = (changed = {}) => {
    const backend = fileBackend({ ...options, ...changed });
    onTestFinished(() => backend.close().catch(() => {}));
    return backend;
  };
  return { ...options, root, options, open, file: (name) => join(options.folder, name) };
}

/** Runs a command as process 1 of a new PID namespace, as a container does. */
export const CONTAINER = ['unshare', '--user', '--map-root-user', '--pid', '--kill-child'];

/** Starts a job of backend-child.mjs, which must print no error. `blocks` limits its files, as a full disk does. */
export function start({ blocks = undefined, within = [], ...job }) {
  const limit = blocks ? ['sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh'] : [];
  const [program, ...args] = [...within, ...limit, process.execPath, CHILD, JSON.stringify(job)];
  const child = spawn(program, args);
  const lines = [];
  createInterface({ input: child.stdout }).on('line', (line) => lines.push(line));
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
  const done = ended.then(([[code, signal], stderr]) => {
    expect(stderr).toBe('');
    return { ending: signal ?? code, lines };
  });
  const kill = () => {
    child.kill('SIGKILL');
    return done;
  };
  onTestFinished(async () => void (await kill()));
  return { lines, done, kill, go: () => child.stdin.end() };
}

/** As `start`, in a worker thread of this process. */
export function startThread(job) {
  const worker = new Worker(CHILD, { argv: [JSON.stringify(job)], execArgv: [] });
  const lines = [];
  worker.on('message', (line) => lines.push(line));
  const done = once(worker, 'exit').then(([ending]) => ({ ending, lines }));
  const kill = () => worker.terminate().then(() => done);
  onTestFinished(async () => void (await kill()));
  return { lines, done, kill };
}

/** Lets the jobs go once all have loaded, so that they overlap. */
export async function startTogether(count, job) {
  const jobs = Array.from({ length: count }, () => start({ ...job, together: true }));
  await until(() => jobs.every(({ lines }) => lines.length > 0));
  for (const { lines, go } of jobs) {
    lines.shift();
    go();
  }
  return jobs;
}
