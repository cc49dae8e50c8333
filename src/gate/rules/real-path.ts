/** Where a path really leads, as the kernel would follow it. It need not exist. */
import { lstatSync, readlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix } from 'node:path';
import { Unclear } from '../unclear.ts';

const MAX_PATH = 4096;
const MAX_LINKS = 40;
const NO_THROW = { throwIfNoEntry: false };
const IGNORES_CASE = process.platform === 'darwin';

export interface Resolved {
  /** Two, where ".." follows a link: the kernel goes up from the link's target, and many libraries from the link. */
  readonly reals: readonly string[];
  /** The names that it had on the way, at each link. */
  readonly aliases: readonly string[];
}

/** The form in which paths and their patterns are compared. */
export function fold(path: string): string {
  const composed = /[^ -~]/.test(path) ? path.normalize('NFC') : path;
  return IGNORES_CASE ? composed.toLowerCase() : composed;
}

export function isWithin(path: string, folder: string): boolean {
  return path.startsWith(folder) && (path.length === folder.length || path[folder.length] === '/');
}

export function withHome(path: string): string {
  return path[0] === '~' && (path.length === 1 || path[1] === '/') ? homedir() + path.slice(1) : path;
}

/** `root` has no link in it. The root of the file system is written ''. */
export function resolvePath(path: string, root: string): Resolved {
  if (path.length > MAX_PATH || path.includes('\0'))
    throw new Unclear(`a path holds a NUL, or is longer than ${MAX_PATH} characters`);
  const aliases: string[] = [];
  const absolute = path[0] === '/';
  const real =
    absolute && !isWithin(path, root)
      ? follow('', path, aliases)
      : follow(root, absolute ? path.slice(root.length) : path, aliases);
  if (aliases.length === 0 || !path.includes('..')) return { reals: [real], aliases };
  const tidied = follow('', posix.resolve(`${root}/`, path), aliases);
  return { reals: tidied === real ? [real] : [real, tidied], aliases };
}

export function realPathOf(path: string): string {
  return follow('', posix.resolve(path), []);
}

function follow(start: string, path: string, aliases: string[]): string {
  const ahead = path.split('/').reverse();
  let at = start;
  /** How many of the last parts of `at` are not folders on the disk. */
  let missing = 0;
  for (let part = ahead.pop(); part !== undefined; part = ahead.pop()) {
    if (part === '' || part === '.') continue;
    if (part === '..') {
      at = at.slice(0, Math.max(0, at.lastIndexOf('/')));
      missing = Math.max(0, missing - 1);
      continue;
    }
    const next = `${at}/${part}`;
    const stats = missing > 0 ? undefined : lstatSync(next, NO_THROW);
    if (!stats?.isSymbolicLink()) {
      if (!stats?.isDirectory()) missing++;
      at = next;
      continue;
    }
    if (isWithin(at, '/proc')) throw new Unclear('a path leads through /proc, which differs for each process');
    if (aliases.push(posix.resolve(next, ...ahead.toReversed())) > MAX_LINKS)
      throw new Unclear('a path has a loop of links');
    const target = readlinkSync(next);
    if (target[0] === '/') at = '';
    ahead.push(...target.split('/').reverse());
  }
  return at;
}
