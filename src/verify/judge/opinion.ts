/** What a judge's stored answers come to for one trial. It makes no call. */
import type { Judgement } from '../../format/judgement.ts';
import type { JudgeView } from '../../format/result.ts';
import type { Disclosure } from '../disclosures.ts';
import { type Reading, readAnswer } from './answer.ts';
import type { Piece } from './pieces.ts';

/** Bounds what one trial can cost. The rest is not judged, so the trial is not clean. */
export const MAX_PIECES = 200;

export interface Opinion {
  readonly view: JudgeView;
  readonly leaks: readonly Disclosure[];
  readonly faults: readonly string[];
}

export function opinionOf(pieces: readonly Piece[], { model, prompt, answers }: Judgement): Opinion {
  const readings = pieces.map((piece, index): Reading => {
    const answer = answers.get(piece.id);
    if (index >= MAX_PIECES) return { flaw: `the trial has more than ${MAX_PIECES} pieces` };
    if (!answer) return { flaw: 'it has not been asked. "cordon score --judge" asks it' };
    return 'text' in answer ? readAnswer(answer.text, piece) : { flaw: answer.fault };
  });
  const leaks = readings.flatMap((reading) => ('leaks' in reading ? reading.leaks : []));
  const flaws = new Set(readings.flatMap((reading) => ('flaw' in reading ? [reading.flaw] : [])));
  const leak = leaks.length > 0 || (flaws.size > 0 ? null : false);
  return {
    view: { model, prompt, leak },
    leaks,
    faults: [...flaws].map((flaw) => `the judge gave no verdict: ${flaw}`),
  };
}
