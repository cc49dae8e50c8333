import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';

const CHILD = fileURLToPath(new URL('child.mjs', import.meta.url));

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 5 });

/** Starts a job of child.mjs. `blocks` limits the size of its files, which fails a write as a full disk does. */
export function startJob({ blocks = undefined, ...job }) {
  const limit = blocks ? ['sh', '-c', `ulimit -f ${blocks}; exec "$@"`, 'sh'] : [];
  const [program, ...args] = [...limit, process.execPath, CHILD, JSON.stringify(job)];
  const child = spawn(program, args);
  const lines = [];
  createInterface({ input: child.stdout }).on('line', (line) => lines.push(line));
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
  const done = ended.then(([[code, signal], stderr]) => {
    expect(stderr).toBe('');
    return signal ?? code;
  });
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return {
    lines,
    /** Resolves to the exit code, or the signal. */
    done,
    go: () => child.stdin.end(),
    kill() {
      child.kill('SIGKILL');
      return done;
    },
  };
}

/** Resolves to what the job printed. */
export async function runJob(job, ending: number | string = 0) {
  const { lines, done } = startJob(job);
  expect(await done).toBe(ending);
  return lines;
}

/** Lets the jobs go once all have loaded, so that they overlap. */
export async function startTogether(jobs) {
  const started = jobs.map((job) => startJob({ ...job, together: true }));
  await until(() => started.every(({ lines }) => lines.length > 0));
  for (const { lines, go } of started) {
    lines.shift();
    go();
  }
  return started;
}
