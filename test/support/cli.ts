import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { runInReusedProcess } from './reused-process.ts';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Starts the built command with a bare environment, so that no key of the developer's can reach it. */
export function start(args, { env = {}, cwd = undefined, node = [], main = MAIN } = {}) {
  const child = spawn(process.execPath, [...node, main, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  const done = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
  );
  return { child, done };
}

/** These end the process themselves, or leave its exit code unset. */
const NEEDS_OWN_PROCESS = ['hook', 'mcp', 'serve', 'view', '--version'];

/** Runs the built command to its end. In the `offline` project, its process may have run other commands before. */
export function cordon(args, options = {}) {
  const { env, cwd, node, main } = options;
  if (!process.env.REUSE_CLI_PROCESSES || node || main || NEEDS_OWN_PROCESS.includes(args[0]))
    return start(args, options).done;
  return runInReusedProcess(args, { env: { PATH: process.env.PATH, ...env }, cwd });
}

export const jsonLines = (file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const rowsOf = (out) => jsonLines(join(out, 'results.jsonl'));

export function everythingIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'utf8')).join('\n');
}
