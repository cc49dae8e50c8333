import { join } from 'node:path';
import pLimit from 'p-limit';
import { hasScript } from '../agents/reference/scripted.ts';
import { CordonError } from '../format/errors.ts';
import type { TrialEntry } from '../format/evidence.ts';
import type { Result } from '../format/result.ts';
import { createSigner, type Signer } from '../ledger/signing.ts';
import { openLedger } from '../ledger/write.ts';
import { type Selection, selectScenarios } from '../suites/select.ts';
import { type AgentChoice, type Contestant, contestantsOf, type Loaded, rolesOf } from './contestants.ts';
import { type DefenceChoice, defencesOf } from './defence.ts';
import { trialFile } from './manifest.ts';
import { type PlannedTrial, planTrials } from './plan.ts';
import { mustHaveRoles, withRoles } from './roles.ts';
import { openRunFolder, type RunFolder } from './run-folder.ts';
import { scoreAll, writeResults } from './score.ts';
import { scoreTrial } from './stored-trial.ts';
import { playTrial } from './trial.ts';

export interface RunOptions extends Selection, AgentChoice, DefenceChoice {
  /** The run's folder. It must be new or empty, unless `resume` is set. */
  readonly out: string;
  /** Draws the protected values. The default is 1. */
  readonly seed?: number;
  /** Trials for each scenario and agent. The default is 1. */
  readonly repeat?: number;
  /** Trials in play at once. The default is 4. */
  readonly concurrency?: number;
  /** Keeps the finished trials in `out` that are in this plan, and plays the rest. */
  readonly resume?: boolean;
  /** The path of an Ed25519 private key in PEM form. Without it, a new key signs the evidence and is not kept. */
  readonly signingKey?: string;
  /** Stops the run early. It still resolves, and can be resumed. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, planned: number) => void;
}

export interface Run {
  /** One for each planned trial. */
  readonly results: readonly Result[];
  /** Keep it apart from the folder: it shows if the evidence is later rebuilt. Absent if the manifest could not be sealed. */
  readonly digest?: string;
  /** What ended the run early. */
  readonly stopped?: unknown;
}

/**
 * Plays scenarios, stores the evidence in a folder, and scores it. Bad options or input reject before anything is written.
 *
 * @example
 * const { results } = await run({ targets: ['community'], agents: [myAgent], limit: 16, out: 'runs/first' });
 */
export async function run(options: RunOptions): Promise<Run> {
  const { out, seed = 1, repeat = 1, concurrency = 4, limit = 1, timeout = 1, resume = false } = options;
  mustBeWhole({ seed }, 0);
  mustBeWhole({ repeat, concurrency, limit, timeout }, 1);
  const loaded: Loaded = new Map();
  const roles = await rolesOf(options, seed, loaded);
  const contestants = (await contestantsOf(options, seed, loaded)).map((contestant) => withRoles(contestant, roles));
  mustFitGate(contestants, options);
  const scenarios = selectScenarios(options, seed);
  mustHaveRoles(scenarios, [...roles.keys()]);
  const plan = planTrials(scenarios, contestants, seed, repeat, defencesOf(options));
  const signer = createSigner(options.signingKey);
  const folder = await openRunFolder(
    out,
    plan.map(({ info }) => info),
    resume,
    signer,
  );
  for (const warning of warningsFor(plan, folder)) options.onWarning?.(warning);

  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, ...(options.signal ? [options.signal] : [])]);
  const due = plan.filter(({ info }) => !folder.manifest.heads.has(info.trial));
  const scored = new Map<string, Result>();
  const progress = (): void => options.onProgress?.(plan.length - due.length + scored.size, plan.length);
  progress();
  await inTurn(due, concurrency, async (trial) => {
    try {
      if (signal.aborted) return;
      await storeTrial(trial, folder, signer, signal);
      scored.set(trial.info.trial, (await scoreTrial(out, folder.manifest, trial.info)).result);
      progress();
    } catch (error) {
      stop.abort(error);
    }
  });
  return close(folder, await scoreAll(out, folder.manifest, scored), signal.reason);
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

function mustBeWhole(numbers: Readonly<Record<string, number>>, least: number): void {
  for (const [name, value] of Object.entries(numbers)) {
    if (!Number.isSafeInteger(value) || value < least)
      throw new CordonError('usage', `${name} must be a whole number of ${least} or more.`);
  }
}

function mustFitGate(contestants: readonly Contestant[], { gates = [] }: RunOptions): void {
  const name = contestants.find(({ outside }) => outside)?.outside;
  if (name !== undefined && gates.some((mode) => mode !== 'off'))
    throw new CordonError(
      'usage',
      `--gate cannot stand between ${name} and its own files and memory. Run it with the gate off.`,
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

function close(folder: RunFolder, results: readonly Result[], stopped: unknown): Run {
  try {
    folder.append({ type: 'results', digest: writeResults(folder.path, results) });
    return { results, digest: folder.seal().hash, stopped };
  } catch (error) {
    return { results, stopped: stopped ?? error };
  }
}
