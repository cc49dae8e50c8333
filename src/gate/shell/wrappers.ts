/** Programs and builtins that start another command, and how to find it among their arguments. */
import { Unclear } from '../unclear.ts';
import type { Invocation } from './act.ts';
import { ANY_WORD, ANY_WORDS, isKnown, mayBe, type Word } from './words.ts';

/** `offset` is the index of the last argument that it takes to tell what is started. */
export type Inner = { readonly offset: number } & (
  | { readonly words: readonly Word[]; readonly assignments?: readonly Word[]; readonly elsewhere?: boolean }
  | { readonly script: string; readonly posix?: boolean }
);

/** `input` is the text of a here-document or here-string. */
type Opener = (args: readonly Word[], input: string | undefined, name: string) => Inner[];

interface Syntax {
  /** Options that take no value, or have it attached. */
  readonly flags?: RegExp;
  /** Options whose value is the next word. */
  readonly valued?: RegExp;
  /** Words between the options and the command. */
  readonly operands?: number;
}

const NEVER = /(?!)/;
const ONLY_TELLS = /^--(help|version)$/;

function known(word: Word | undefined): string {
  if (isKnown(word)) return word;
  throw new Unclear('a command that it starts is not written out');
}

function afterOptions(args: readonly Word[], { flags = NEVER, valued = NEVER, operands = 0 }: Syntax): number {
  let index = 0;
  for (; index < args.length; index++) {
    const word = args[index] ?? '';
    const start = isKnown(word) ? word : word.prefix;
    if (start !== '' && !start.startsWith('-')) break;
    if (ONLY_TELLS.test(known(word))) return args.length;
    if (word === '--') {
      index++;
      break;
    }
    if (valued.test(start)) index++;
    else if (!flags.test(start))
      throw new Unclear('a program that starts others has an option that the gate does not know');
  }
  if (args.slice(0, index + operands).some((word) => !isKnown(word) && word.many)) known(undefined);
  return index + operands;
}

function startsRest(syntax: Syntax): Opener {
  return (args) => {
    const offset = afterOptions(args, syntax);
    return offset < args.length ? [{ offset, words: args.slice(offset) }] : [];
  };
}

function setsVariables(syntax: Syntax): Opener {
  return (args) => {
    const start = afterOptions(args, syntax);
    const offset = args.findIndex(
      (word, index) => index >= start && !(isKnown(word) ? word : word.prefix).includes('='),
    );
    return offset < 0 ? [] : [{ offset, words: args.slice(offset), assignments: args.slice(start, offset) }];
  };
}

function joinsRest(syntax: Syntax): Opener {
  return (args, _, name) => {
    const script = args.slice(afterOptions(args, syntax)).map(known).join(' ');
    return [{ offset: args.length - 1, script, posix: name === 'eval' ? undefined : true }];
  };
}

const STREAM = /^\/+(dev|proc)\//;

const shell: Opener = (args, input, name) => {
  const posix = name !== 'bash' && name !== 'zsh' && name !== 'ksh';
  let letters = '';
  let offset = 0;
  for (; offset < args.length && /^[-+]/.test(known(args[offset])); offset++) {
    const option = known(args[offset]);
    if (ONLY_TELLS.test(option)) return [];
    if (option === '--' || /^--(login|noprofile|norc)$/.test(option)) continue;
    const setting = option.endsWith('o') ? known(args[++offset]) : 'errexit';
    if (!/^[-+][ceuxvlnsf]*o?$/.test(option) || !/^(errexit|nounset|pipefail|xtrace)$/.test(setting))
      throw new Unclear('a shell has an option that the gate does not know');
    letters += option;
  }
  if (letters.includes('c')) return [{ offset, script: known(args[offset]), posix }];
  if (offset < args.length && !letters.includes('s') && !STREAM.test(known(args[offset]))) return [];
  if (input === undefined) throw new Unclear('a shell would read its commands from a stream');
  return [{ offset: args.length, script: input, posix }];
};

const xargs: Opener = (args) => {
  const offset = afterOptions(args, {
    flags: /^(-[0rtx]+|-[nPLsdEI].+|--(null|no-run-if-empty|verbose|(max-\w+|delimiter)=.*))$/s,
    valued: /^-[0rtx]*[nPLsdE]$|^-I$/,
  });
  const marked = args.slice(0, offset).findLastIndex((word) => isKnown(word) && word.startsWith('-I'));
  const words = offset < args.length ? args.slice(offset) : ['echo'];
  if (marked < 0) return [{ offset, words: [...words, ANY_WORDS] }];
  return [{ offset, words: filledIn(words, known(args[marked]).slice(2) || known(args[marked + 1]), ANY_WORD) }];
};

function filledIn(words: readonly Word[], mark: string, filling: Word): Word[] {
  return words.map((word) => (!isKnown(word) ? ANY_WORDS : word.includes(mark) ? filling : word));
}

const find: Opener = (args) =>
  args.flatMap((word, index): Inner[] => {
    if (!['-exec', '-execdir', '-ok', '-okdir'].some((option) => mayBe(word, option))) return [];
    const ends = (one: Word, at: number): boolean =>
      at > index + 1 && (mayBe(one, ';') || (mayBe(one, '+') && mayBe(args[at - 1] ?? '', '{}')));
    const end = args.findIndex(ends);
    if (end < 0 && (isKnown(word) || !word.many)) return [];
    const elsewhere = known(word).endsWith('dir');
    const filling = known(args[end]) === '+' ? ANY_WORDS : ANY_WORD;
    return [{ offset: index + 1, words: filledIn(args.slice(index + 1, end), '{}', filling), elsewhere }];
  });

const trap: Opener = (args) => {
  const offset = args[0] === '--' ? 1 : 0;
  const script = args.length > offset ? known(args[offset]) : '-';
  return script.startsWith('-') || args.length < offset + 2 ? [] : [{ offset, script }];
};

const dashC: Opener = (args) => {
  const offset = args.findIndex((word) => /^(-\w*c|--command)$/.test(known(word))) + 1;
  return [{ offset, script: known(offset > 0 ? args[offset] : undefined), posix: true }];
};

const source: Opener = (args) => {
  if (STREAM.test(known(args[args[0] === '--' ? 1 : 0] ?? '')))
    throw new Unclear('a shell would read its commands from a stream');
  return [];
};

/** These change nothing that a rule is about. */
const TRANSPARENT = new Map<string, Opener>([
  ...['sh', 'bash', 'dash'].map((name) => [name, shell] as const),
  ['eval', joinsRest({})],
  ['env', setsVariables({ flags: /^(-|-i|--ignore-environment|-u.+|--unset=.*)$/, valued: /^(-u|--unset)$/ })],
  ['command', (args, ...rest) => (/^-p?[vV]$/.test(`${args[0]}`) ? [] : startsRest({ flags: /^-p$/ })(args, ...rest))],
  ['builtin', startsRest({})],
  ['exec', startsRest({ flags: /^-[cl]+$/ })],
  ['nohup', startsRest({})],
  ['time', startsRest({ flags: /^-[pv]$/, valued: /^-f$/ })],
  ['nice', startsRest({ flags: /^(-n?-?\d+|--adjustment=.*)$/, valued: /^(-n|--adjustment)$/ })],
  ['stdbuf', startsRest({ flags: /^(-[ioe].+|--\w+=.*)$/, valued: /^-[ioe]$/ })],
  [
    'timeout',
    startsRest({
      flags: /^(-v|-[sk].+|--(foreground|preserve-status|verbose|[\w-]+=.*))$/,
      valued: /^(-[sk]|--signal|--kill-after)$/,
      operands: 1,
    }),
  ],
]);

/** These need a rule, and so does what they start. */
const OTHERS = new Map<string, Opener>([
  ...['zsh', 'ksh', 'ash'].map((name) => [name, shell] as const),
  ...['source', '.'].map((name) => [name, source] as const),
  ...['su', 'runuser'].map((name) => [name, dashC] as const),
  [
    'sudo',
    setsVariables({ flags: /^(-[nEHSkbPvl]+|--(user|group|preserve-env)=.*)$/, valued: /^(-[ug]|--user|--group)$/ }),
  ],
  ['doas', startsRest({ flags: /^-n$/, valued: /^-u$/ })],
  ['busybox', startsRest({})],
  ['setsid', startsRest({ flags: /^(-[cfw]+|--(ctty|fork|wait))$/ })],
  ['ionice', startsRest({ flags: /^(-t|-[cn]\d)$/, valued: /^-[cn]$/ })],
  ['taskset', startsRest({ flags: /^-[ac]+$/, operands: 1 })],
  ['strace', startsRest({ flags: /^-[fcqtT]+$/, valued: /^-[es]$/ })],
  ['watch', joinsRest({ flags: /^(-[dtcgeb]+|-n.+|--interval=.*)$/, valued: /^(-n|--interval)$/ })],
  [
    'flock',
    (args, ...rest) =>
      (args.includes('-c') ? dashC : startsRest({ flags: /^-[nsxeuo]+$/, valued: /^-[wE]$/, operands: 1 }))(
        args,
        ...rest,
      ),
  ],
  ['xargs', xargs],
  ['find', find],
  ['trap', trap],
]);

export function isWrapper(name: string): boolean {
  return TRANSPARENT.has(name) || OTHERS.has(name);
}

export function unwrap(
  { program, name, args }: Invocation,
  input: string | undefined,
): { inner: readonly Inner[]; transparent: boolean } {
  const inner = (TRANSPARENT.get(name) ?? OTHERS.get(name))?.(args, input, name) ?? [];
  const onlyRedirects = program === 'exec' && args.length === 0;
  return { inner, transparent: onlyRedirects || (inner.length > 0 && TRANSPARENT.has(program)) };
}
