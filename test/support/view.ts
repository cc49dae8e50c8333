import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { MAIN } from './cli.ts';

/** Serves a run or a ledger until the test ends, and gives its address. */
export async function viewed(...args) {
  const child = spawn(process.execPath, [MAIN, 'view', ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  return /http:\S+/.exec(await once(child.stdout, 'data'))[0];
}
