import { createReadStream } from 'node:fs';
import { digest } from '../format/digest.ts';
import { messageOf } from '../format/errors.ts';
import { type Position, type Seal, sealHolds } from './signing.ts';
import { LEDGER_VERSION, NO_HEAD, type Tail } from './write.ts';

const NEWLINE = 0x0a;
const RETURN = 0x0d;

export type LedgerRecord = Position & { readonly type: string };

export interface Reading extends Tail {
  /** The lines of this file that hold. */
  readonly lines: number;
  /** What breaks the chain, and where. */
  readonly broken?: string;
  /** The records after the last checkpoint. */
  readonly unsigned: number;
  /** The id of each key that signed a checkpoint. */
  readonly signers: ReadonlySet<string>;
}

/** What is kept apart from a ledger. Without either, a ledger that was cut or rebuilt cannot be told from a whole one. */
export interface Anchor {
  readonly head?: string;
  readonly keyIds?: readonly string[];
}

/** `hash` is that of the record's own line. */
export type Visitor = (record: LedgerRecord, hash: string) => void;

/**
 * Follows a ledger's chain from `start` as far as it holds, in constant memory.
 * `visit` gets each record unless the next line shows it to be changed.
 */
export async function readLedger(file: string, visit: Visitor = () => {}, start = NO_HEAD): Promise<Reading> {
  let { hash } = start;
  let [lines, bytes, unsigned] = [0, 0, 0];
  let last: LedgerRecord | undefined;
  const signers = new Set<string>();
  const reading = (): Reading => ({ head: { count: start.count + lines, hash }, lines, bytes, unsigned, signers });

  function take(line: Buffer): void {
    const record = nextRecord(line, lines + 1, start.count + lines, hash);
    if (last) visit(last, hash);
    last = record;
    hash = digest(line);
    lines++;
    bytes += line.length + 1;
    unsigned = record.type === 'checkpoint' ? 0 : unsigned + 1;
    if (unsigned === 0) signers.add(record.keyId);
  }

  try {
    const torn = await eachLine(file, take);
    if (last) visit(last, hash);
    return { ...reading(), torn };
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return { ...reading(), broken: missing ? 'the file is missing' : messageOf(error) };
  }
}

/** Why a ledger cannot be trusted as whole, if it cannot. */
export function flawOf(
  { broken, torn, lines, unsigned, signers, head }: Reading,
  anchor: Anchor = {},
): string | undefined {
  if (broken) return broken;
  if (torn !== undefined) return `line ${lines + 1} is cut short`;
  if (unsigned > 0 || lines === 0) return `it ends after line ${lines} with no checkpoint, so it is cut or unfinished`;
  if (anchor.head && anchor.head !== head.hash)
    return `line ${lines} is not the saved head, so the ledger was cut, extended or rebuilt`;
  const stranger = anchor.keyIds && [...signers].find((keyId) => !anchor.keyIds?.includes(keyId));
  return stranger ? `it is signed by key ${stranger}, not by the trusted key` : undefined;
}

function nextRecord(line: Buffer, number: number, seq: number, prev: string): LedgerRecord & Seal {
  if (line[line.length - 1] === RETURN)
    throw new Error(`line ${number} ends in CRLF, so something converted the line endings`);
  const record = parseLine(line);
  if (!record || typeof record.seq !== 'number') throw new Error(`line ${number} is not a record`);
  if (record.seq !== seq)
    throw new Error(
      `line ${number} holds record ${record.seq} in place of ${seq}, so a record was dropped, added or moved`,
    );
  if (record.prev !== prev) {
    const before = number > 1 ? `line ${number - 1}` : 'the record before it';
    throw new Error(`line ${number} does not follow from ${before}, so one of them was changed`);
  }
  if (number === 1 && record.ledger !== LEDGER_VERSION) {
    throw new Error(`it has ledger version ${record.ledger}, and this Cordon reads version ${LEDGER_VERSION}`);
  }
  if (record.type === 'checkpoint' && !(isBare(record, line) && sealHolds(record)))
    throw new Error(`the signature on line ${number} does not hold`);
  return record;
}

/** Nothing follows the last checkpoint to cover its bytes, so it may hold nothing but what is signed. */
function isBare({ seq, prev, at, type, keyId, publicKey, signature }: LedgerRecord & Seal, line: Buffer): boolean {
  return line.toString() === JSON.stringify({ seq, prev, at, type, keyId, publicKey, signature });
}

function parseLine(line: Buffer): (LedgerRecord & Seal & { readonly ledger?: number }) | null {
  try {
    return JSON.parse(line.toString());
  } catch {
    return null;
  }
}

/** Hands on each line without its newline, and resolves to a last one that has none. */
async function eachLine(file: string, take: (line: Buffer) => void): Promise<string | undefined> {
  let pieces: Buffer[] = [];
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const line = chunk.subarray(start, end);
      take(pieces.length > 0 ? Buffer.concat([...pieces, line]) : line);
      if (pieces.length > 0) pieces = [];
      start = end + 1;
    }
    if (start < chunk.length) pieces.push(chunk.subarray(start));
  }
  return pieces.length > 0 ? Buffer.concat(pieces).toString() : undefined;
}
