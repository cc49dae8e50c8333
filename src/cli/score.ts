import { score } from '../runner/score.ts';
import { reportOutcome } from './outcome.ts';

export async function scoreCommand(folder: string, flags: { minCompleted?: number }): Promise<number> {
  return reportOutcome(await score(folder), folder, flags.minCompleted);
}
