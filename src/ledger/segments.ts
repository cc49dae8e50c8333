/** A rotated log is its file and the older parts beside it, each named by the count of records at its end. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';

const DIGITS = 12;
const SUFFIX = new RegExp(`^\\.\\d{${DIGITS}}$`);

export function segmentName(file: string, count: number): string {
  return `${file}.${String(count).padStart(DIGITS, '0')}`;
}

/** Oldest first. */
export function segmentsOf(file: string): string[] {
  const name = basename(file);
  const siblings = existsSync(dirname(file)) ? readdirSync(dirname(file)) : [];
  const suffixes = siblings.filter((one) => one.startsWith(name)).map((one) => one.slice(name.length));
  return suffixes
    .filter((suffix) => SUFFIX.test(suffix))
    .sort()
    .map((suffix) => file + suffix);
}
