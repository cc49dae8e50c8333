import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Starts the built command with a bare environment, so that no key of the developer's can reach it. */
export function start(args, { env = {}, cwd = undefined, node = [], main = MAIN } = {}) {
  const child = spawn(process.execPath, [...node, main, ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  const done = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({ code, stdout, stderr }),
  );
  return { child, done };
}

export const cordon = (args, options = {}) => start(args, options).done;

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
