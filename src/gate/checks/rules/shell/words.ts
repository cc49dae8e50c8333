/** What is known of a shell word before it is expanded. */
import { homedir } from 'node:os';
import type { Assignment, CommandArgument, WordPart } from 'unbash';
import { Unclear } from '../../../../format/gate/unclear.ts';

/** Text that is known only when the line runs. */
export interface Unknown {
  readonly prefix: string;
  readonly suffix: string;
  /** It may become any number of words, or none. */
  readonly many: boolean;
  /** Its name, if the word is one unquoted variable. */
  readonly variable?: string;
}

export type Word = string | Unknown;

export const ANY_WORD: Unknown = { prefix: '', suffix: '', many: false };
export const ANY_WORDS: Unknown = { prefix: '', suffix: '', many: true };

/** How an expansion spreads: `one` stays within its word, `pattern` can repeat the word, and `split` can add new words. */
type Piece = string | { readonly gap: 'one' | 'pattern' | 'split' };

/** Expansions that give one number. */
const NUMBER = /^\$([?#$]$|\{#[\w[\]@*]+\}$)/;

export function isKnown(word: Word | undefined): word is string {
  return typeof word === 'string';
}

export function mayBe(word: Word, text: string): boolean {
  return isKnown(word) ? word === text : text.startsWith(word.prefix) && text.endsWith(word.suffix);
}

export function wordsOf(node: CommandArgument): Word[] {
  if (node.type === 'Word' && node.text[0] !== '~' && (node.parts?.every(isLiteral) ?? true)) return [node.value];
  const pieces = node.type === 'Word' ? piecesOf(node) : declared(node);
  const gaps = pieces.flatMap((piece) => (typeof piece === 'string' ? [] : [piece.gap]));
  if (gaps.length === 0) return [pieces.join('')];
  const first = pieces.findIndex((piece) => typeof piece !== 'string');
  const last = pieces.findLastIndex((piece) => typeof piece !== 'string');
  const prefix = pieces.slice(0, first).join('');
  const many = gaps.includes('pattern');
  if (!gaps.includes('split')) return [{ prefix, suffix: pieces.slice(last + 1).join(''), many }];
  if (prefix) return [{ prefix, suffix: '', many }, ANY_WORDS];
  return [{ ...ANY_WORDS, variable: /^\$\{?([A-Za-z_]\w*)\}?$/.exec(node.text)?.[1] }];
}

/** The value in `export name=value` and the like is not split into words. */
function declared({ name, value, append }: Assignment): Piece[] {
  const pieces: Piece[] = value.type === 'Word' && !append ? piecesOf(value) : [{ gap: 'one' }];
  return [`${name}=`, ...pieces.map((piece): Piece => (typeof piece === 'string' ? piece : { gap: 'one' }))];
}

/** The word's text, if it is one word and nothing in it is left to expand. */
export function textOf(node: CommandArgument | undefined): string | undefined {
  const [word] = node ? wordsOf(node) : [];
  return isKnown(word) ? word : undefined;
}

function isLiteral(part: WordPart): boolean {
  return (
    part.type === 'Literal' ||
    part.type === 'SingleQuoted' ||
    (part.type === 'DoubleQuoted' && part.parts.every(isLiteral))
  );
}

function piecesOf({ text, value, parts }: Extract<CommandArgument, { type: 'Word' }>): Piece[] {
  const pieces = parts?.flatMap((part) => pieceOf(part, false)) ?? [value];
  if (!text.startsWith('~')) return pieces;
  const [first, ...rest] = pieces;
  return /^~(\/|$)/.test(text) && typeof first === 'string'
    ? [homedir() + first.slice(1), ...rest]
    : [{ gap: 'split' }];
}

function pieceOf(part: WordPart, quoted: boolean): Piece[] {
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
      return [part.value];
    case 'AnsiCQuoted':
      // Bash cuts the text at a NUL, and other shells end the quotes at \'.
      if (part.value.includes('\0') || part.text.slice(0, -1).includes("\\'"))
        throw new Unclear("shells differ on a NUL or \\' within $'…'");
      return [part.value];
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.flatMap((inner) => pieceOf(inner, true));
    case 'Glob':
    case 'ExtendedGlob':
    case 'BraceExpansion':
      return [{ gap: /[$`]/.test(part.text) ? 'split' : 'pattern' }];
    case 'ProcessSubstitution':
      return ['/dev/fd/', { gap: 'one' }];
    case 'ArithmeticExpansion':
      return [{ gap: 'one' }];
    case 'CommandExpansion':
      return [{ gap: quoted ? 'one' : 'split' }];
    case 'SimpleExpansion':
    case 'ParameterExpansion':
      return [{ gap: (quoted && !part.text.includes('@')) || NUMBER.test(part.text) ? 'one' : 'split' }];
  }
}
