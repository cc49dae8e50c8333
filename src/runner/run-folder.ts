/** Starts a run's folder, or takes up an unfinished one. Nothing that is stored there is ever overwritten. */
import { existsSync, mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { digest } from '../format/digest.ts';
import { CordonError, messageOf } from '../format/errors.ts';
import { recordsOf, type TrialInfo } from '../format/evidence.ts';
import type { Signer } from '../ledger/signing.ts';
import { type Head, openLedger, type Tail } from '../ledger/write.ts';
import {
  ATTEMPTS_FOLDER,
  applyEntry,
  attemptFile,
  emptyManifest,
  isPlainName,
  MANIFEST_FILE,
  MANIFEST_VERSION,
  type Manifest,
  type ManifestEntry,
  readManifest,
  TRIALS_FOLDER,
  trialFile,
} from './manifest.ts';
import { readTrialLedger } from './stored-trial.ts';

export interface RunFolder {
  readonly path: string;
  readonly manifest: Manifest;
  append(entry: ManifestEntry): void;
  seal(): Head;
}

/** Afterwards, each planned trial that has no head in the manifest is ready to be played. */
export async function openRunFolder(
  path: string,
  plan: readonly TrialInfo[],
  resume: boolean,
  signer: Signer,
): Promise<RunFolder> {
  const resuming = resume && existsSync(join(path, MANIFEST_FILE));
  prepare(path, resuming);
  const folder = resuming ? await reopenRunFolder(path, signer) : folderAt(path, emptyManifest(), signer);
  folder.append({ type: 'plan', version: MANIFEST_VERSION, trials: plan });
  mkdirSync(join(path, TRIALS_FOLDER), { recursive: true });
  for (const trial of await unfinished(folder)) setAside(folder, trial);
  return folder;
}

/** Goes on from the manifest as it stands. */
export async function reopenRunFolder(path: string, signer: Signer): Promise<RunFolder> {
  const { manifest, reading } = await readManifest(path);
  if (manifest.broken)
    throw new CordonError('input', `${join(path, MANIFEST_FILE)}: ${manifest.broken}. This run cannot be resumed.`);
  return folderAt(path, manifest, signer, reading);
}

function folderAt(path: string, manifest: Manifest, signer: Signer, tail?: Tail): RunFolder {
  const ledger = openLedger<ManifestEntry>(join(path, MANIFEST_FILE), signer, tail);
  return {
    path,
    manifest,
    append(entry) {
      ledger.append(entry);
      applyEntry(manifest, entry);
    },
    seal: ledger.seal,
  };
}

function prepare(path: string, resuming: boolean): void {
  let names: string[];
  try {
    mkdirSync(path, { recursive: true });
    names = readdirSync(path).filter((name) => !name.startsWith('.'));
  } catch (error) {
    throw new CordonError('usage', `Cannot use "${path}" as the run's folder: ${messageOf(error)}`, { cause: error });
  }
  if (resuming || names.length === 0) return;
  const advice = names.includes(MANIFEST_FILE)
    ? 'holds a run already. Add --resume to go on with it, or'
    : 'is not empty, so';
  throw new CordonError('usage', `${path} ${advice} choose another --out.`);
}

/** A trial whose evidence fails against its head is not among them: to play it again would hide what was changed. */
async function unfinished({ path, manifest }: RunFolder): Promise<string[]> {
  const stored = readdirSync(join(path, TRIALS_FOLDER)).filter((name) => name.endsWith('.jsonl'));
  const trials = stored
    .map((name) => basename(name, '.jsonl'))
    .filter((trial) => isPlainName(trial) && !manifest.heads.has(trial));
  for (const { trial } of manifest.plan.filter((info) => manifest.heads.has(info.trial))) {
    const ledger = await readTrialLedger(path, manifest, trial);
    if (ledger && !ledger.flaw && recordsOf(ledger.records, 'end')[0]?.status !== 'finished') trials.push(trial);
  }
  return trials;
}

/** Copies, records, then deletes, so that a kill between any two steps loses nothing. */
function setAside(folder: RunFolder, trial: string): void {
  const source = join(folder.path, trialFile(trial));
  const bytes = readFileSync(source);
  mkdirSync(join(folder.path, ATTEMPTS_FOLDER), { recursive: true });
  writeFileSync(join(folder.path, attemptFile(trial, digest(bytes))), bytes);
  folder.append({ type: 'attempt', trial, digest: digest(bytes) });
  unlinkSync(source);
}
