import { statSync } from 'node:fs';
import { CordonError } from '../format/errors.ts';
import { readTextFile } from '../format/text-file.ts';
import { readKeyId } from '../ledger/signing.ts';
import { headText, type LogAnchor, parseHead, verifyLog } from '../ledger/verify-log.ts';
import type { Head } from '../ledger/write.ts';
import { count } from '../report/text.ts';
import { print, warn } from './output.ts';

export interface AnchorFlags {
  readonly digest?: string;
  readonly key?: readonly string[];
  readonly head?: string;
  readonly after?: string;
  readonly live?: boolean;
}

export function anchorOf({ digest, key, head, after, live }: AnchorFlags): LogAnchor {
  return { head: digest, keyIds: key?.map(readKeyId), saved: headIn(head), after: headIn(after), live };
}

function headIn(given: string | undefined): Head | undefined {
  if (given === undefined) return undefined;
  const head = parseHead(statSync(given, { throwIfNoEntry: false }) ? readTextFile(given) : given);
  if (head) return head;
  throw new CordonError(
    'usage',
    `${given}: this is neither a head nor a file that holds one. A head is a count, ":" and 64 hex digits.`,
  );
}

export async function auditVerifyCommand(path: string, flags: AnchorFlags): Promise<number> {
  const anchor = anchorOf(flags);
  const isRun = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (isRun && (anchor.saved || anchor.after || anchor.live))
    throw new CordonError('usage', "--head, --after and --live are for a ledger. For a run's folder, give --digest.");
  const { flaws, what, notes } = await (isRun ? verifyRun : verifyLedger)(path, anchor);
  if (flaws.length > 0) {
    print(flaws.join('\n'), `NOT INTACT: ${count(flaws.length, 'flaw')}.`);
    return 1;
  }
  const flag = isRun ? '--digest' : '--head';
  const anchors = [anchor.head && 'the digest', anchor.saved && 'the head', anchor.keyIds && 'the key'].filter(Boolean);
  const lines = [
    `Intact: ${what}, ${anchors.length > 0 ? `anchored by ${anchors.join(' and ')}` : 'consistent, not anchored'}.`,
    anchors.length === 0 && `Evidence that was rebuilt whole would pass too. Give ${flag} or --key to rule that out.`,
    anchor.keyIds &&
      anchors.length === 1 &&
      `An earlier state of the same evidence would pass too. Give ${flag} to rule that out.`,
    ...notes,
  ];
  print(lines.filter(Boolean).join('\n'));
  return 0;
}

interface Verified {
  readonly flaws: readonly string[];
  readonly what: string;
  readonly notes: readonly (string | false | undefined)[];
}

async function verifyRun(folder: string, anchor: LogAnchor): Promise<Verified> {
  const { flaws, ledgers, digest, notRun } = await (await import('../runner/audit.ts')).audit(folder, anchor);
  const unfinished = notRun > 0 && `The run is unfinished: ${count(notRun, 'planned trial')} not run.`;
  return { flaws, what: count(ledgers, 'ledger'), notes: [unfinished, `Digest: ${digest}`] };
}

async function verifyLedger(file: string, anchor: LogAnchor): Promise<Verified> {
  const { flaw, head, files, unsigned } = await verifyLog(file, anchor);
  const later = head.count - (anchor.saved?.count ?? head.count);
  return {
    flaws: flaw ? [flaw] : [],
    what: `${count(head.count - (anchor.after?.count ?? 0), 'record')} in ${count(files, 'file')}`,
    notes: [
      later > 0 && !anchor.keyIds && `The head does not cover the last ${count(later, 'record')}. Give --key too.`,
      unsigned > 0 && `No checkpoint covers the last ${count(unsigned, 'record')} yet.`,
      `Head: ${headText(head)}`,
    ],
  };
}

/** Prints the head only of a chain that holds. */
export async function auditHeadCommand(file: string, flags: AnchorFlags): Promise<number> {
  const { flaw, head } = await verifyLog(file, { ...anchorOf(flags), live: true });
  if (flaw) warn(flaw);
  else print(headText(head));
  return flaw ? 1 : 0;
}
