/** Plays planned trials into a run's folder, has them judged, and scores them. */
import { join } from 'node:path';
import pLimit from 'p-limit';
import { hasScript } from '../agents/reference/scripted.ts';
import type { TrialEntry } from '../format/evidence.ts';
import type { Result } from '../format/result.ts';
import { createSigner, type Signer } from '../ledger/signing.ts';
import { openLedger } from '../ledger/write.ts';
import { type JudgeChoice, judgeOf, judgeTrial } from './judge.ts';
import { trialFile } from './manifest.ts';
import type { PlannedTrial } from './plan.ts';
import { openRunFolder, type RunFolder } from './run-folder.ts';
import { closeRun, type Run, scoreAll } from './score.ts';
import { scoreTrial } from './stored-trial.ts';
import { playTrial } from './trial.ts';

export interface PlayOptions extends JudgeChoice {
  /** The run's folder. It must be new or empty, unless `resume` is set. */
  readonly out: string;
  /** Trials in play at once. The default is 4. */
  readonly concurrency?: number;
  /** Keeps the finished trials in `out` that are in this plan, and plays the rest. */
  readonly resume?: boolean;
  /** The path of an Ed25519 private key in PEM form. Without it, a new key signs the evidence and is not kept. */
  readonly signingKey?: string;
  /** Stops the run early. It still resolves, and can be resumed. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, planned: number) => void;
  readonly onWarning?: (text: string) => void;
}

export async function playPlan(plan: readonly PlannedTrial[], options: PlayOptions): Promise<Run> {
  const { out, concurrency = 4, resume = false } = options;
  const judge = await judgeOf(options);
  const signer = createSigner(options.signingKey);
  const folder = await openRunFolder(
    out,
    plan.map(({ info }) => info),
    resume,
    signer,
  );
  if (judge) folder.append({ type: 'judge', ...judge.name });
  for (const warning of warningsFor(plan, folder)) options.onWarning?.(warning);

  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  const isStored = ({ info }: PlannedTrial): boolean => folder.manifest.heads.has(info.trial);
  const due = plan.filter((trial) => judge || !isStored(trial));
  const scored = new Map<string, Result>();
  const progress = (): void => options.onProgress?.(plan.length - due.length + scored.size, plan.length);
  progress();
  await inTurn(due, concurrency, async (trial) => {
    try {
      if (signal.aborted) return;
      if (!isStored(trial)) await storeTrial(trial, folder, signer, signal);
      if (judge) await judgeTrial(judge, folder, trial.info.trial, signer, signal);
      scored.set(trial.info.trial, (await scoreTrial(out, folder.manifest, trial.info)).result);
      progress();
    } catch (error) {
      stop.abort(error);
    }
  });
  return closeRun(folder, await scoreAll(out, folder.manifest, scored), signal.reason);
}

/** All exclusive trials share one queue, since two files can describe the same assistant. */
async function inTurn(
  trials: readonly PlannedTrial[],
  concurrency: number,
  play: (trial: PlannedTrial) => Promise<void>,
): Promise<void> {
  const [pool, alone] = [pLimit(concurrency), pLimit(1)];
  await Promise.all(
    trials.map((trial) => (trial.contestant.exclusive ? alone(() => pool(play, trial)) : pool(play, trial))),
  );
}

function warningsFor(plan: readonly PlannedTrial[], { manifest }: RunFolder): string[] {
  const scripted = plan.filter(({ info }) => info.reference && ['careful', 'gullible'].includes(info.agent));
  const unscripted = new Set(
    scripted.map(({ scenario }) => scenario).filter((one) => !hasScript(one, 'careful') && !hasScript(one, 'gullible')),
  );
  const stale = manifest.heads.size - plan.filter(({ info }) => manifest.heads.has(info.trial)).length;
  return [
    ...[...unscripted].map(
      ({ id }) => `${id} has no scripts, so careful and gullible do nothing in it. Try --agent rogue, or a model.`,
    ),
    ...(stale > 0 ? [`Stored trials that are not in this plan, and so not in the results: ${stale}.`] : []),
  ];
}

/** Rejects if the run cannot go on. The trial's ledger is sealed and listed even then, where that is possible. */
async function storeTrial(trial: PlannedTrial, folder: RunFolder, signer: Signer, signal: AbortSignal): Promise<void> {
  const ledger = openLedger<TrialEntry>(join(folder.path, trialFile(trial.info.trial)), signer);
  try {
    await playTrial(trial, ledger.append, signal);
  } finally {
    folder.append({ type: 'trial', trial: trial.info.trial, head: ledger.seal() });
  }
}
