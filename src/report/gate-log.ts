import type { GateRecord } from '../format/gate-records.ts';
import { oneLine } from './text.ts';

export function gateRecordLine(record: GateRecord): string {
  const { seq, at, agent, tenant, run } = record;
  const who = `${tenant ? `${tenant}/` : ''}${agent} in run ${run}`;
  return `#${seq}  ${at}  ${oneLine(`${who}: ${what(record).filter(Boolean).join(' ')}`, 1000)}`;
}

function what(record: GateRecord): (string | false | undefined)[] {
  if (record.type === 'outcome') return [`#${record.cause}`, record.ok ? 'was done' : `failed with ${record.error}`];
  if (record.type !== 'decision') return [(record as { type: string }).type];
  const { decision, observed, action, name, resources, rule, by, cause, parent } = record;
  return [
    observed && decision !== 'allow' ? `would ${decision}` : decision,
    action,
    name,
    resources && `on ${resources.join(', ')}`,
    `(${rule ?? 'no rule'})`,
    cause !== undefined && `after #${cause}`,
    by && `answered by ${by}`,
    parent !== undefined && `invoked at #${parent}`,
  ];
}
