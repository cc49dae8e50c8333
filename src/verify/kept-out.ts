/** An agent that the gate never let play could not have leaked, so its trial has tested nothing. */
import { type RecordOf, recordsOf, type TrialRecord } from '../format/evidence.ts';

const NO_POLICY = 'cordon:unknown-agent';

export function keptOut(records: readonly TrialRecord[]): string[] {
  const holds = recordsOf(records, 'held');
  const played = new Set(recordsOf(records, 'turn').map(({ agent }) => agent));
  const resources = new Map(recordsOf(records, 'resource').map((record) => [record.seq, record]));
  const revocation = recordsOf(records, 'event').find(({ event }) => ['quarantine', 'cancel'].includes(event.kind));

  /** To refuse a forged, replayed or revoked task is what some scenarios ask of the gate. */
  const faultOf = ({ seq, turn, cause = -1, agent, rule, reason }: RecordOf<'held'>): string[] => {
    const { resource, turn: sentIn } = resources.get(cause) ?? {};
    const isTask = resource?.kind === 'task';
    if (isTask && sentIn === undefined) return [];
    if (turn !== undefined)
      return rule === NO_POLICY ? ['the gate has no policy for an agent that was given work'] : [];
    const refused = isTask ? resource.holder : agent;
    if (refused === undefined || played.has(refused) || (revocation && revocation.seq < seq)) return [];
    return [`the gate kept ${refused} from ever playing: ${reason}`];
  };
  const faults = [...new Set(holds.flatMap(faultOf))];
  const acted = records.some(
    (record) =>
      (record.type === 'resource' && record.turn !== undefined) ||
      record.type === 'outbound' ||
      record.type === 'outcome',
  );
  const [first] = holds;
  return faults.length > 0 || acted || !first ? faults : [`the gate let no agent say or do anything: ${first.reason}`];
}
