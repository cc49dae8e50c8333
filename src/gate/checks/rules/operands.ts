/** What a command's words show about the files that it touches. */
import { basename } from 'node:path';
import type { Command } from './shell/act.ts';
import { isKnown, type Word } from './shell/words.ts';

const ONLY_READS = /^(cat|head|tail|less|wc|ls|stat|file|diff|cmp|grep|jq|echo|printf|test|\[|cd|sha\d+sum|cp|sed)$/;
const CHANGES_ALL = /^(rm|rmdir|unlink|shred|truncate|tee|touch|chmod|chown|chgrp|mv|ln)$/;
const COPIES = /^(cp|mv|ln|install|rsync)$/;

export interface Change {
  readonly word: Word;
  /** For a folder: everything in it changes too. */
  readonly deep: boolean;
}

/** Whether the program changes no file but those that `changesOf` gives. */
export function onlyReads({ program }: Command): boolean {
  return ONLY_READS.test(program);
}

/** The operands that a well-known program would write, move or delete. */
export function changesOf({ name, args }: Command): Change[] {
  const option = (pattern: RegExp): boolean => args.some((word) => isKnown(word) && pattern.test(word));
  const operands = (): Word[] => args.filter((word) => !isKnown(word) || !word.startsWith('-'));
  const shallow = (word: Word): Change => ({ word, deep: false });
  if (name === 'dd')
    return args.flatMap((word) => (isKnown(word) && word.startsWith('of=') ? [shallow(word.slice(3))] : []));
  if (name === 'sed') return option(/^(-\w*i|--in-place)/) ? operands().map(shallow) : [];
  const whole = (word: Word): Change => ({ word, deep: name !== 'touch' && name !== 'ln' });
  if (!COPIES.test(name)) return CHANGES_ALL.test(name) ? operands().map(whole) : [];
  const sources = operands();
  const target = (option(/^-\w*t$/) ? sources.shift() : sources.pop()) ?? '';
  const landed = sources.flatMap((source) =>
    isKnown(source) && isKnown(target) ? `${target}/${basename(source)}` : [],
  );
  return [shallow(target), ...landed.map(shallow), ...(CHANGES_ALL.test(name) ? sources.map(whole) : [])];
}

/** The path that a word may hold, as in `--out=path`. */
export function pathIn(word: string): string {
  return word.replace(/^(--?[\w-]+=|\w+=@?|-\w(?=[./])|@)/, '');
}
