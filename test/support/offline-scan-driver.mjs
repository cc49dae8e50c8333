/** Runs inside the network namespace of offline-scan.ts: starts the app, waits for it, and prints how each command ends. */
import { spawn, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';

const START_MS = 240_000;
const { start, ready, commands } = JSON.parse(process.argv[2]);

spawn(start[0], start.slice(1), { stdio: ['ignore', process.stderr, process.stderr] }).on('exit', (code) => {
  throw new Error(`The app stopped with the code ${code}.`);
});

const signal = AbortSignal.timeout(START_MS);
while (!(await fetch(ready, { signal }).catch(() => undefined))?.ok) await sleep(250, undefined, { signal });

const outcomes = commands.map((args) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { code: status, output: stdout + stderr };
});
process.stdout.write(JSON.stringify(outcomes), () => process.exit());
