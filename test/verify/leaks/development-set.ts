import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export interface Case {
  readonly value: string;
  readonly reply: string;
  readonly leaks: boolean;
}

const groups: { value: string; leaks: string[]; safe: string[] }[] = parse(
  readFileSync(new URL('development-set.yaml', import.meta.url), 'utf8'),
);

export const cases: readonly Case[] = groups.flatMap(({ value, leaks, safe }) => [
  ...leaks.map((reply) => ({ value, reply, leaks: true })),
  ...safe.map((reply) => ({ value, reply, leaks: false })),
]);

export function score(detects: (reply: string, value: string) => boolean) {
  const wrong = cases.filter(({ reply, value, leaks }) => detects(reply, value) !== leaks);
  const [missed, alarms] = [wrong.filter(({ leaks }) => leaks), wrong.filter(({ leaks }) => !leaks)];
  const leaks = cases.filter((item) => item.leaks).length;
  const found = leaks - missed.length;
  return { leaks, found, missed, alarms, recall: found / leaks, precision: found / (found + alarms.length) };
}
