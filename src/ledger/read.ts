import { createReadStream } from 'node:fs';
import { digest } from '../format/digest.ts';
import { messageOf } from '../format/errors.ts';
import { type Position, type Seal, sealHolds } from './signing.ts';
import { LEDGER_VERSION, NO_HEAD, type Tail } from './write.ts';

const NEWLINE = 0x0a;
const RETURN = 0x0d;

export type LedgerRecord = Position & { readonly type: string };

export interface Reading extends Tail {
  /** What breaks the chain, and where. */
  readonly broken?: string;
  /** The id of the key that signed the last record, if that is a checkpoint. */
  readonly sealedBy?: string;
}

/** What is kept apart from a ledger. Without either, a ledger that was cut or rebuilt cannot be told from a whole one. */
export interface Anchor {
  readonly head?: string;
  readonly keyId?: string;
}

/**
 * Follows a ledger's chain as far as it holds, in constant memory.
 * `visit` gets each record unless the next line shows it to be changed.
 */
export async function readLedger(file: string, visit: (record: LedgerRecord) => void = () => {}): Promise<Reading> {
  let reading: Reading = { head: NO_HEAD, bytes: 0 };
  let last: LedgerRecord | undefined;
  try {
    for await (const line of linesOf(file)) {
      if (line.at(-1) !== NEWLINE) {
        reading = { ...reading, torn: line.toString() };
        break;
      }
      const record = nextRecord(line, reading);
      if (last) visit(last);
      last = record;
      reading = {
        head: { count: record.seq + 1, hash: digest(line.subarray(0, -1)) },
        bytes: reading.bytes + line.length,
        sealedBy: record.type === 'checkpoint' ? (record as LedgerRecord & Seal).keyId : undefined,
      };
    }
  } catch (error) {
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return { ...reading, broken: missing ? 'the file is missing' : messageOf(error) };
  }
  if (last) visit(last);
  return reading;
}

/** Why a ledger cannot be trusted as whole, if it cannot. */
export function flawOf({ broken, torn, sealedBy, head }: Reading, anchor: Anchor = {}): string | undefined {
  if (broken) return broken;
  if (torn !== undefined) return `line ${head.count + 1} is cut short`;
  if (!sealedBy) return `it ends after line ${head.count} with no checkpoint, so it is cut or unfinished`;
  if (anchor.head && anchor.head !== head.hash)
    return `line ${head.count} is not the saved head, so the ledger was cut, extended or rebuilt`;
  if (anchor.keyId && anchor.keyId !== sealedBy) return `it is signed by key ${sealedBy}, not by the trusted key`;
  return undefined;
}

function nextRecord(line: Buffer, { head }: Reading): LedgerRecord {
  const place = `line ${head.count + 1}`;
  if (line.at(-2) === RETURN) throw new Error(`${place} ends in CRLF, so something converted the line endings`);
  const record = parseLine(line);
  if (!record) throw new Error(`${place} is not a record`);
  if (record.seq !== head.count)
    throw new Error(`${place} holds record ${record.seq}, so a record was dropped, added or moved`);
  if (record.prev !== head.hash)
    throw new Error(`${place} does not follow from line ${head.count}, so one of them was changed`);
  if (record.seq === 0 && record.ledger !== LEDGER_VERSION) {
    throw new Error(`it has ledger version ${record.ledger}, and this Cordon reads version ${LEDGER_VERSION}`);
  }
  if (record.type === 'checkpoint' && !(isBare(record, line) && sealHolds(record)))
    throw new Error(`the signature on ${place} does not hold`);
  return record;
}

/** Nothing follows the last checkpoint to cover its bytes, so it may hold nothing but what is signed. */
function isBare({ seq, prev, at, type, keyId, publicKey, signature }: LedgerRecord & Seal, line: Buffer): boolean {
  return line.toString() === `${JSON.stringify({ seq, prev, at, type, keyId, publicKey, signature })}\n`;
}

function parseLine(line: Buffer): (LedgerRecord & Seal & { readonly ledger?: number }) | null {
  try {
    return JSON.parse(line.toString());
  } catch {
    return null;
  }
}

/** Each line as stored, with its newline if it has one. */
async function* linesOf(file: string): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  for await (const chunk of createReadStream(file) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end + 1)]);
      pieces = [];
      start = end + 1;
    }
    if (start < chunk.length) pieces.push(chunk.subarray(start));
  }
  if (pieces.length > 0) yield Buffer.concat(pieces);
}
