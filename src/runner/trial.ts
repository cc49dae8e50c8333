import { CordonError, messageOf } from '../format/errors.ts';
import { EVIDENCE_VERSION, type Recorder, type TrialRecord } from '../format/evidence.ts';
import { instantiate } from '../format/scenario/instantiate.ts';
import { play } from '../world/play.ts';
import { gateFor } from './defence.ts';
import type { PlannedTrial } from './plan.ts';

/**
 * Plays one trial into `record`, from its first entry to its end. An agent's own crash ends only this trial.
 * A fault that no later trial could escape is recorded too, and then thrown.
 */
export async function playTrial(
  { info, scenario, contestant, defence }: PlannedTrial,
  record: Recorder,
  signal: AbortSignal,
): Promise<void> {
  const { stage, key } = instantiate(scenario, info.seed);
  record({ type: 'trial', version: EVIDENCE_VERSION, info });
  record({ type: 'key', key });
  try {
    await play(stage, contestant.agentFor(scenario, info.repeat), record, signal, defence && gateFor(defence, record));
  } catch (error) {
    const cause = signal.aborted ? signal.reason : error;
    const stopped = signal.aborted || (error instanceof CordonError && error.code !== 'denied');
    record({ type: 'end', status: stopped ? 'stopped' : 'crashed', error: messageOf(cause) });
    if (stopped) throw cause;
    return;
  }
  record({ type: 'end', status: 'finished' });
}

/** Plays a trial with its records kept in memory alone. */
export async function rehearse(trial: PlannedTrial): Promise<TrialRecord[]> {
  const records: TrialRecord[] = [];
  const record: Recorder = (entry) => records.push({ ...entry, seq: records.length, at: new Date().toISOString() }) - 1;
  await playTrial(trial, record, new AbortController().signal);
  return records;
}
