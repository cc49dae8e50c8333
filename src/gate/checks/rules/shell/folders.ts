/** Follows `cd` through a line, so that a relative path is judged where it would really lead. */
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { Unclear } from '../../../../format/gate/unclear.ts';
import type { Folders, Invocation } from './act.ts';
import { isKnown } from './words.ts';

const MAX_FOLDERS = 16;
const MAX_PATH = 1024;

/** The folders that the shell may be in after a command succeeds, and after it fails. */
export interface NextFolders {
  readonly ok: Folders;
  readonly failed: Folders;
}

export function staying(folders: Folders): NextFolders {
  return { ok: folders, failed: folders };
}

export function either(one: Folders, other: Folders): Folders {
  if (one === other) return one;
  const both = one && other && [...new Set([...one, ...other])];
  return both && both.length <= MAX_FOLDERS ? both : undefined;
}

export function after({ ok, failed }: NextFolders): Folders {
  return either(ok, failed);
}

export function moves(program: string): boolean {
  return program === 'cd' || program === 'pushd' || program === 'popd';
}

export function moved({ program, args }: Invocation, from: Folders): NextFolders {
  const [target = homedir(), ...more] = args.filter((word) => word !== '--' && word !== '-L');
  const plain = program === 'cd' || (program === 'pushd' && args.length === 1 && args[0] === target);
  if (!plain || !isKnown(target) || /^[-+]/.test(target) || more.length > 0) return { ok: undefined, failed: from };
  const starts = target.startsWith('/') ? [''] : from;
  // The shell first applies ".." to the path as text, and follows links only if that fails.
  const ok = starts?.flatMap((start) => [
    resolve(`${start}/${target}`),
    ...(target.includes('..') ? [`${start}/${target}`] : []),
  ]);
  return { ok: ok?.some((folder) => folder.length > MAX_PATH) ? undefined : either(ok, []), failed: from };
}

export function mustBeKnown(folders: Folders): readonly string[] {
  if (folders) return folders;
  throw new Unclear('a relative path follows a change to a folder that is not written out');
}
