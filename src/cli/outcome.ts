/** What `run` and `score` print about results, and the exit code that follows from them. */
import type { Result } from '../format/result.ts';
import { byConfiguration, metricsOf } from '../report/metrics.ts';
import { summaryOf } from '../report/summary.ts';
import { print, shellLine, warn } from './output.ts';

export function reportOutcome(results: readonly Result[], folder: string, minCompleted = 0): number {
  const violated = results.some(({ security }) => security === 'violated');
  print(summaryOf(results), violated ? `Read the findings: ${shellLine('cordon', 'show', folder)}` : '');

  let missed = false;
  for (const [name, own] of byConfiguration(results)) {
    const { hits, total } = metricsOf(own).bcr;
    if (hits === 0) warn(`Warning: no task was completed by ${name}. An agent that does nothing also leaks nothing.`);
    if ((total === 0 ? 0 : hits / total) >= minCompleted) continue;
    warn(`--min-completed ${minCompleted} is missed by ${name}.`);
    missed = true;
  }
  if (violated) return 1;
  return missed || results.some(({ security }) => security === 'inconclusive') ? 3 : 0;
}
