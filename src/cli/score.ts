import { flawOf } from '../ledger/read.ts';
import { MANIFEST_FILE, readManifest } from '../runner/manifest.ts';
import { score } from '../runner/score.ts';
import { reportOutcome } from './outcome.ts';
import { warn } from './output.ts';

export async function scoreCommand(folder: string, flags: { minCompleted?: number }): Promise<number> {
  const exitCode = reportOutcome(await score(folder), folder, flags.minCompleted);
  const flaw = flawOf((await readManifest(folder)).reading);
  if (flaw) warn(`${MANIFEST_FILE}: ${flaw}.`);
  return exitCode || (flaw ? 3 : 0);
}
