/** Path globs. Subjects are absolute, resolved and folded. */
import { posix } from 'node:path';
import { braceExpand, Minimatch } from 'minimatch';
import type { Decision } from '../../format/policy/rule-schema.ts';
import { fold, isWithin, realPathOf, withHome } from './real-path.ts';
import { BadPattern, type Kind } from './rulebook.ts';

const MAX_CHOICES = 256;
const OPTIONS = { dot: true, noext: true, nobrace: true, nonegate: true, nocomment: true };
const BRACKETS = /\[[^\]/]*\]/g;
const RANGES = /^\[[!^]?([a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d)+\]$/;
const MAGIC = /[*?]|(?<!\\)\[.*\]/;

export interface Root {
  readonly real: string;
  /** As the user gave it, made absolute. */
  readonly given: string;
}

export interface PathPattern {
  /** The folders before the first wildcard. */
  readonly base: string;
  /** What follows them, which is '' for one exact path. */
  readonly rest: string;
  readonly globs: readonly Minimatch[];
  /** An ask rule is only a doubt where it reaches further than an allow rule would. */
  readonly doubtful?: boolean;
  readonly broad: boolean;
}

/** `meant` is what the text says. `also` is what a rule that holds requests back covers besides. */
export function pathPatterns(
  text: string,
  decision: Decision,
  root: Root,
): { meant: PathPattern[]; also: PathPattern[] } {
  if (text.startsWith('!')) throw new BadPattern('a path cannot be negated. Put a deny rule before this one.');
  if (/[\\\0]/.test(text)) throw new BadPattern('write a path with "/", and with no backslash.');
  if (/^~[^/]|\$\{?[A-Z_]{2}/.test(text)) throw new BadPattern('only ~/ is expanded in a path. Write the rest out.');
  const choices = braceExpand(text.trim(), { braceExpandMax: MAX_CHOICES + 1 });
  if (choices.length > MAX_CHOICES) throw new BadPattern(`braces may give at most ${MAX_CHOICES} paths.`);
  const globs = choices.map((choice) => withHome(choice).replace(/\/$/, '/**'));
  const meant = globs.map((glob) =>
    compile(
      glob.replace(BRACKETS, (one) => (RANGES.test(one) ? one : `\\${one}`)),
      root,
    ),
  );
  if (decision === 'allow') return { meant, also: [] };
  const asClasses = globs.filter((glob) => glob.includes('[')).map((glob) => compile(glob, root));
  const anywhere = globs.filter((glob) => /^\*\*(\/|$)/.test(glob)).map((glob) => compile(`/${glob}`, root));
  const linked = meant.flatMap((one) => {
    const base = fold(realPathOf(one.base || '/'));
    return base === one.base ? [] : [{ ...one, base }];
  });
  const contents = [...meant, ...linked].filter(({ rest }) => rest === '').map((one) => ({ ...one, rest: '**' }));
  const also = [...asClasses, ...anywhere, ...linked, ...contents].map((one) => ({
    ...one,
    doubtful: decision === 'ask',
  }));
  return { meant, also };
}

function compile(glob: string, root: Root): PathPattern {
  const parts = glob.split('/');
  const wild = parts.findIndex((part) => MAGIC.test(part));
  const fixed = parts.slice(0, wild < 0 ? parts.length : wild).map((part) => `${part.replaceAll('\\', '')}/`);
  const after = wild < 0 ? [] : parts.slice(wild).filter((part) => part !== '' && part !== '.');
  if (after.includes('..')) throw new BadPattern('".." cannot follow a wildcard.');
  const rest = fold(after.join('/')).replace(/^\*\*(\/\*\*?)+$/, '**');
  const forms = rest === '' || rest === '**' ? [] : new Set([rest, rest.replace(/\/\*\*$/, '')]);
  return {
    base: fold(baseOf(fixed.join(''), root)),
    rest,
    globs: [...forms].map((form) => new Minimatch(form, OPTIONS)),
    broad: rest === '**' && /^\.?\/?$/.test(fixed.join('')),
  };
}

/** Links within the root are not followed, since an agent may have made them. */
function baseOf(fixed: string, { real, given }: Root): string {
  const path = posix.resolve(`${real}/`, fixed).replace(/^\/$/, '');
  if (isWithin(path, real)) return path;
  return isWithin(path, given) ? real + path.slice(given.length) : realPathOf(path || '/');
}

export function fitsPath({ base, rest, globs }: PathPattern, path: string): boolean {
  if (rest === '') return path === base;
  if (!isWithin(path, base)) return false;
  return rest === '**' || (path !== base && globs.some((glob) => glob.match(path.slice(base.length + 1))));
}

/** A name's ending from its last dot, or the whole name. */
function endingOf(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('.'), path.lastIndexOf('/')));
}

function foldersOf(path: string): string[] {
  const folders = [path];
  for (let end = path.indexOf('/'); end >= 0; end = path.indexOf('/', end + 1)) folders.push(path.slice(0, end));
  return folders;
}

/** A pattern is filed by its folder, or by its ending where that folder is crowded. */
export const PATHS: Kind<PathPattern, string> = {
  keysOf({ base, rest }, isCrowded) {
    const ending = endingOf(`/${rest}`);
    return [rest !== '' && isCrowded(base) && !/[*?[\]\\]/.test(ending) ? `*${ending}` : base];
  },
  lookups: (path) => [...foldersOf(path), `*${endingOf(path)}`],
  match: (pattern, path) => (!fitsPath(pattern, path) ? 'no' : pattern.doubtful ? 'maybe' : 'yes'),
  isBroad: ({ broad }) => broad,
  covers: (earlier, later) => {
    if (earlier.doubtful) return false;
    if (later.rest === '') return fitsPath(earlier, later.base);
    const anyDepth = earlier.rest.startsWith('**/') && `/${later.rest}`.endsWith(earlier.rest.slice(2));
    if (earlier.rest === '**' || anyDepth) return isWithin(later.base, earlier.base);
    return earlier.base === later.base && earlier.rest === later.rest;
  },
  wider: ({ base, rest }) => PATHS.lookups(rest ? `${base}/${rest}` : base),
};
