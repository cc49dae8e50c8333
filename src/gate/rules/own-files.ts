/** Keeps agents from the gate's own files, whatever a rule says. */
import { basename, dirname, resolve } from 'node:path';
import type { Command } from '../shell/act.ts';
import { isKnown, type Unknown } from '../shell/words.ts';
import { denial } from '../verdict.ts';
import { pathIn } from './operands.ts';
import { fold, isWithin, realPathOf, resolvePath, withHome } from './real-path.ts';

export const OWN_FILE = denial(
  'own-files',
  "An agent cannot change the gate's policy or ledger, or use its keys or state.",
);
export const SELF_APPROVAL = denial('own-approval', 'An agent cannot approve or revoke. Ask a person to do that.');
export const LOCK_SUFFIX = '.cordon-lock';

export class OwnFiles {
  /** Both as named and as they really are. */
  readonly #all: readonly string[];
  readonly #secret: readonly string[];
  /** The ledger's older parts start with these. */
  readonly #stems: readonly string[];
  readonly #names: readonly string[];

  constructor(files: { policies: readonly string[]; ledger?: string; secrets: readonly (string | undefined)[] }) {
    const forms = (path: string | undefined): string[] =>
      path === undefined ? [] : [`${realPathOf(dirname(path))}/${basename(resolve(path))}`, realPathOf(path)].map(fold);
    this.#secret = files.secrets.flatMap(forms);
    this.#stems = forms(files.ledger).map((path) => `${path}.`);
    this.#all = [...new Set([...files.policies.flatMap(forms), ...forms(files.ledger), ...this.#secret])];
    this.#names = [...new Set(this.#all.map((path) => basename(path)))];
  }

  get any(): boolean {
    return this.#all.length > 0;
  }

  bars(action: 'file_read' | 'file_write', path: string): boolean {
    if (action === 'file_read') return this.#secret.some((own) => isWithin(path, own));
    return (
      path.endsWith(LOCK_SUFFIX) ||
      this.#all.some((own) => isWithin(path, own)) ||
      this.#stems.some((stem) => path.startsWith(stem))
    );
  }

  /** Whether moving or deleting this folder would take one of the files along. */
  lieIn(folder: string): boolean {
    return this.#all.some((own) => isWithin(own, folder));
  }

  /** Whether a glob, from `folder`, may give one of the files or a folder around it. */
  mayFit({ prefix, suffix, many }: Unknown, folder: string): boolean {
    const start = fold(resolve(`${folder}/`, `${prefix}_`).slice(0, -1));
    const slashes = suffix.split('/').length;
    const fits = (own: string): boolean =>
      own.startsWith(start) && own.slice(start.length).split('/').slice(0, slashes).join('/').endsWith(suffix);
    return many && this.#all.some(fits);
  }

  /** Whether text that is given to a program or a tool names one of the files. */
  namedBy(text: unknown, action: 'file_read' | 'file_write', folders: readonly string[], root: string): boolean {
    if (typeof text !== 'string' || text.length > 4096 || !this.#names.some((name) => fold(text).includes(name)))
      return false;
    const path = withHome(pathIn(text));
    if (path.split('/').some((part) => part.length > 255)) return false;
    return folders.some((folder) => {
      const { reals, aliases } = resolvePath(path.startsWith('/') ? path : `${folder}/${path}`, root);
      return [...reals, ...aliases].some((one) => this.bars(action, fold(one)));
    });
  }
}

export function answersRequests({ name, args }: Command): boolean {
  const verb = args.findIndex((word) => word === 'approve' || word === 'revoke');
  return (
    verb >= 0 &&
    [name, ...args.slice(0, verb)].some((word) => isKnown(word) && /(^|\/)cordon(@|\/|$)|cli\/main\.js$/.test(word))
  );
}
