/** The files on the disk that a request touches, under the names that their labels have. */

import { fold, resolvePath } from '../rules/real-path.ts';
import { isKnown } from '../rules/shell/words.ts';
import type { Part } from '../rules/tally.ts';

export function nameOnDisk(path: string, root: string): string {
  return fold(resolvePath(path, root).reals[0] ?? '');
}

/** A command counts as reading each file that one of its words names. */
export function filesIn(parts: readonly Part[], root: string): { read: Set<string>; written: Set<string> } {
  const [read, written] = [new Set<string>(), new Set<string>()];
  for (const { action, subject } of parts) {
    if (typeof subject === 'string') {
      if (action === 'file_read' || action === 'file_write')
        (action === 'file_read' ? read : written).add(fold(subject));
    } else if ('args' in subject) {
      for (const word of subject.args.filter(isKnown))
        for (const folder of subject.folders ?? [root]) for (const name of pathNamedBy(word, folder)) read.add(name);
    }
  }
  return { read, written };
}

export function pathNamedBy(word: string, folder: string): string[] {
  try {
    return word === '' ? [] : [nameOnDisk(word, folder)];
  } catch {
    // Most words are not paths, and one that cannot be resolved cannot be opened.
    return [];
  }
}
