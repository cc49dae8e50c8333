/** Finds where a ledger ends by reading its last line alone. */
import { closeSync, fstatSync, openSync } from 'node:fs';
import { digest } from '../format/digest.ts';
import { readRange } from './disk.ts';
import { NO_HEAD, type Tail } from './write.ts';

const NEWLINE = 0x0a;
const FIRST_WINDOW = 4096;

export interface LogTail extends Tail {
  /** Whether the last record is a checkpoint. */
  readonly sealed: boolean;
}

export function tailOf(descriptor: number, size: number): LogTail {
  for (let window = FIRST_WINDOW; ; window *= 8) {
    const start = Math.max(0, size - window);
    const bytes = readRange(descriptor, start, size);
    const end = bytes.lastIndexOf(NEWLINE);
    const before = end > 0 ? bytes.lastIndexOf(NEWLINE, end - 1) : -1;
    if (before < 0 && start > 0) continue;
    const torn = bytes.subarray(end + 1).toString() || undefined;
    if (end >= 0) return { ...afterLine(bytes.subarray(before + 1, end)), bytes: start + end + 1, torn };
    if (torn && !'{"seq":'.startsWith(torn.slice(0, 7).replaceAll('\0', ''))) throw new Error('it is not a ledger');
    return { head: NO_HEAD, sealed: false, bytes: 0, torn };
  }
}

export function tailOfFile(file: string): LogTail {
  const descriptor = openSync(file, 'r');
  try {
    return tailOf(descriptor, fstatSync(descriptor).size);
  } finally {
    closeSync(descriptor);
  }
}

function afterLine(line: Buffer): Pick<LogTail, 'head' | 'sealed'> {
  const [, seq, checkpoint] =
    /^\{"seq":(\d+),"prev":"\w{64}","at":"[^"]+",("type":"checkpoint")?/.exec(line.toString()) ?? [];
  if (!seq) throw new Error('its last line is not a ledger record');
  return { head: { count: Number(seq) + 1, hash: digest(line) }, sealed: checkpoint !== undefined };
}
