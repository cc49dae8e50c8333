/** The ways to spell one command: options before the subcommand, options in any order or cluster, and untidy paths. */
import { posix } from 'node:path';
import type { Match } from './rulebook.ts';
import { ANY_WORDS, isKnown, mayBe, type Word } from './shell/words.ts';

const CLUSTER = /^-[A-Za-z0-9]+$/;
const MAX_LETTERS = 3;

/** Options that take a value, for programs where the rest are known to take none. */
const VALUED = new Map([['git', /^(-[Cc]|--(git-dir|work-tree|namespace|config-env|super-prefix|attr-source))$/]]);

const FILE_SYNONYMS = [
  ['-f', '--force'],
  ['-r', '-R', '--recursive'],
];
const SYNONYMS = new Map<string, readonly (readonly string[])[]>([
  ...['rm', 'cp', 'mv', 'chown', 'chmod'].map((name) => [name, FILE_SYNONYMS] as const),
  ...['git', 'npm', 'docker'].map((name) => [name, [['-f', '--force']]] as const),
]);

export interface Spellings {
  readonly name: string;
  /** Words that must be the command's first operands, in order. */
  readonly operands: readonly string[];
  /** Options, and the words after them, that may come in any position. Each comes with its synonyms. */
  readonly floating: readonly (readonly string[])[];
  readonly open: boolean;
}

function isOption(word: string): boolean {
  return word.length > 1 && (word[0] === '-' || word[0] === '+');
}

function tidy(word: string): string {
  return word.includes('/') && !word.includes('://') ? posix.normalize(word).replace(/(?<=.)\/$/, '') : word;
}

export function spellingsOf(name: string, args: readonly string[], open: boolean): Spellings {
  const floats = (word: string, index: number): boolean => isOption(word) || isOption(args[index - 1] ?? '');
  const singles = args.filter(floats).flatMap((word) => {
    if (CLUSTER.test(word) && word.length <= MAX_LETTERS + 1) return [...word.slice(1)].map((letter) => `-${letter}`);
    return /^--[^=]+=./s.test(word) ? word.split(/=(.*)/s, 2) : [word];
  });
  const floating = singles.map((word) => SYNONYMS.get(name)?.find((group) => group.includes(word)) ?? [tidy(word)]);
  return { name, operands: args.filter((word, index) => !floats(word, index)).map(tidy), floating, open };
}

/** The words as git takes them: `+main` forces a push, and an alias that is given with -c can stand for anything. */
export function meantBy(name: string, args: readonly Word[]): readonly Word[] {
  if (name !== 'git') return args;
  const begins = (word: Word | undefined, start: RegExp): boolean =>
    start.test(isKnown(word) ? word : (word?.prefix ?? ''));
  if (args.some((word, index) => word === '-c' && begins(args[index + 1], /^alias\./i))) return [ANY_WORDS];
  return args.includes('push') && args.some((word) => begins(word, /^\+./)) ? [...args, '--force'] : args;
}

/** The words that could be the first operand. */
export function firstOperands(args: readonly Word[]): Word[] {
  const words: Word[] = [];
  let afterOption = false;
  for (const word of args) {
    if (!isKnown(word)) return [word];
    words.push(tidy(word));
    if (!isOption(word) && !afterOption) break;
    afterOption = isOption(word);
  }
  return words;
}

export function matchSpellings(spellings: Spellings, args: readonly Word[]): Match {
  if (!fits(spellings, args)) return 'no';
  // The match is certain if it still holds when each unknown word is taken to mean nothing.
  return args.every(isKnown) ||
    fits(
      spellings,
      args.map((word) => (isKnown(word) ? word : '\0')),
    )
    ? 'yes'
    : 'maybe';
}

function fits(spellings: Spellings, args: readonly Word[]): boolean {
  const present = (synonyms: readonly string[]): boolean =>
    args.some((word) => synonyms.some((one) => gives(word, one)));
  return spellings.floating.every(present) && leadsWith(spellings, args);
}

function gives(word: Word, wanted: string): boolean {
  const isLetter = wanted.length === 2 && CLUSTER.test(wanted);
  if (!isKnown(word)) {
    const sample = isLetter ? `${word.prefix || '-'}${wanted[1]}${word.suffix.replace(/^-/, '')}` : word.prefix;
    const whole = isOption(wanted) ? mayBe(word, wanted) : mayGive(word, wanted);
    return whole || gives(sample, wanted) || (!isOption(wanted) && isOption(word.prefix));
  }
  if (isLetter) return CLUSTER.test(word) ? word.includes(wanted.slice(1)) : word.startsWith(wanted);
  if (!isOption(wanted)) return tidy(word) === wanted || (isOption(word) && valueIn(word) === wanted);
  const [option = ''] = word.split('=', 1);
  return option === wanted || (option.length > 2 && option.startsWith('--') && wanted.startsWith(option));
}

function mayGive(word: Word, wanted: string): boolean {
  if (isKnown(word)) return tidy(word) === wanted;
  return mayBe(word, wanted) || mayBe(word, `./${wanted}`) || mayBe(word, `${wanted}/`);
}

function valueIn(option: string): string {
  return option.startsWith('--') ? option.slice(option.indexOf('=') + 1) : option.slice(2).replace(/^=/, '');
}

/** Follows every way to read the words. A state is how many operands are matched, and whether the next word may be a value. */
function leadsWith({ name, operands, floating, open }: Spellings, args: readonly Word[]): boolean {
  const named = (word: Word): boolean => floating.some((synonyms) => synonyms.some((one) => gives(word, one)));
  const states = (): [Set<number>, Set<number>] => [new Set(), new Set()];
  let [plain, valued] = states();
  plain.add(0);
  for (const word of args) {
    if (open && plain.has(operands.length)) return true;
    const [nextPlain, nextValued] = states();
    const start = isKnown(word) ? word : word.prefix;
    const many = !isKnown(word) && word.many;
    const option = isKnown(word) ? isOption(word) : start === '' || /^[-+]/.test(start);
    for (const matched of valued) nextPlain.add(matched);
    for (const matched of many ? new Set([...plain, ...valued]) : plain) {
      const takes = matched === 0 && isKnown(word) ? VALUED.get(name)?.test(word) : undefined;
      const done = matched === operands.length;
      if (done ? named(word) || word === '--' || many : (option && !takes) || many) nextPlain.add(matched);
      if (!done && option && takes !== false && !start.includes('=') && word !== '--') nextValued.add(matched);
      for (
        let at = matched;
        at < operands.length && mayGive(word, operands[at] ?? '') && (many || at === matched);
        at++
      ) {
        nextPlain.add(at + 1);
        if (many && option && at + 1 < operands.length) nextValued.add(at + 1);
      }
    }
    [plain, valued] = [nextPlain, nextValued];
    if (plain.size + valued.size === 0) return false;
  }
  return plain.has(operands.length);
}
