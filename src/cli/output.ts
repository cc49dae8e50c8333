import { printable } from '../report/text.ts';

/** Results go to standard output, in blocks with a blank line between them. */
export function print(...blocks: readonly string[]): void {
  process.stdout.write(`${printable(blocks.filter(Boolean).join('\n\n'))}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** A command that a POSIX shell reads back as the same words. */
export function shellLine(...words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(' ');
}
