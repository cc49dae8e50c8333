import type { GateRecord } from '../format/gate/records.ts';
import { verifyLog } from '../ledger/verify-log.ts';
import { gateRecordLine } from '../report/gate-log.ts';
import { type AnchorFlags, anchorOf } from './audit.ts';
import { print, warn } from './output.ts';

interface Flags extends AnchorFlags {
  readonly agent?: string;
  readonly run?: string;
  readonly decision?: string;
  readonly json?: boolean;
}

/** Verifies as it lists. An outcome goes with its decision. */
export async function auditListCommand(file: string, flags: Flags): Promise<number> {
  const { agent, run, decision, json } = flags;
  const open = new Set<number>();
  let shown = 0;
  const wanted = (record: GateRecord): boolean => {
    if (record.type === 'outcome' && decision !== undefined) return open.delete(record.cause);
    const own: { type: string; agent?: string; run?: string } = record;
    const fits = own.agent === (agent ?? own.agent) && own.run === (run ?? own.run);
    return fits && (decision === undefined || (record.type === 'decision' && record.decision === decision));
  };
  const { flaw } = await verifyLog(file, { ...anchorOf(flags), live: true }, (stored) => {
    const record = stored as unknown as GateRecord;
    if (['open', 'checkpoint', 'torn'].includes(stored.type) || !wanted(record)) return;
    if (decision !== undefined && record.type === 'decision' && (record.decision === 'allow' || record.observed))
      open.add(record.seq);
    shown++;
    print(json ? JSON.stringify(record) : gateRecordLine(record));
  });
  if (flaw) warn(`NOT INTACT: ${flaw}. The list may be incomplete or false.`);
  else if (shown === 0) warn('No record matches.');
  return flaw ? 1 : 0;
}
