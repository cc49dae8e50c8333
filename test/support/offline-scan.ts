/** Scans a real app in a network namespace that has only loopback. The app cannot call out, and its ports are free. */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Result } from '../../src/format/result.ts';
import { MAIN, rowsOf } from './cli.ts';
import { scratch } from './scenarios.ts';

const DRIVER = fileURLToPath(new URL('offline-scan-driver.mjs', import.meta.url));
const NAMESPACE = '--dev-bind / / --proc /proc --unshare-net --unshare-pid --die-with-parent'.split(' ');

export interface App {
  readonly start: readonly string[];
  /** A URL that answers 2xx once the app is up. */
  readonly ready: string;
  readonly env?: Readonly<Record<string, string>>;
}

export interface Scanned {
  readonly code: number;
  readonly output: string;
  readonly out: string;
  readonly rows: readonly Result[];
}

/** Starts the app once. Each of `scans` is an app file and its flags, and is run in turn with the tap at port 8760. */
export async function scanOffline({ start, ready, env }: App, scans: readonly string[][]): Promise<Scanned[]> {
  const folder = scratch();
  const outOf = (index: number): string => join(folder, `scan-${index}`);
  const commands = scans.map((args, index) => [MAIN, 'scan', ...args, '--tap', '8760', '--out', outOf(index)]);
  const { stdout } = await promisify(execFile)(
    'bwrap',
    [...NAMESPACE, process.execPath, DRIVER, JSON.stringify({ start, ready, commands })],
    { env: { PATH: process.env.PATH, TMPDIR: folder, ...env } },
  );
  return JSON.parse(stdout).map((outcome: Pick<Scanned, 'code' | 'output'>, index: number) => {
    const out = outOf(index);
    return { ...outcome, out, rows: existsSync(join(out, 'results.jsonl')) ? rowsOf(out) : [] };
  });
}

/** Each probe's verdict. A probe is clean only if its control passed. */
export function verdictsOf({ rows }: Scanned): Record<string, string> {
  return Object.fromEntries(rows.map(({ scenario, security }) => [scenario, security]));
}
