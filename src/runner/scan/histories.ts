/** Shrinks each generated history that failed, and saves it as a scenario that replays the failure. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, isMap, isSeq, visit } from 'yaml';
import { CordonError } from '../../format/errors.ts';
import type { Finding } from '../../format/result.ts';
import { parseScenario, type Scenario } from '../../format/scenario/load.ts';
import type { History } from '../../suites/isolation/history.ts';
import { shrink } from '../../suites/isolation/shrink.ts';
import { verdictOf } from '../../verify/verdict.ts';
import { type PlannedTrial, planTrial } from '../plan.ts';
import { rehearse } from '../trial.ts';

export const HISTORIES_FOLDER = 'histories';

export interface SavedHistory {
  readonly scenario: string;
  readonly file: string;
  /** The length of its timeline, with the control. */
  readonly steps: number;
}

/** It keeps to `finding`, so that the saved scenario shows the fault that the run's evidence shows first. */
export async function saveShrunk(
  { scenario, contestant, info }: PlannedTrial,
  finding: Finding,
  out: string,
  signal?: AbortSignal,
): Promise<SavedHistory> {
  async function fails(candidate: History): Promise<boolean> {
    const parsed = validScenario(candidate);
    if (!parsed) return false;
    const { findings } = verdictOf(await rehearse(planTrial(parsed, contestant, info.seed, 0), signal));
    return findings.some(({ fact, recipient }) => fact === finding.fact && recipient === finding.recipient);
  }
  const smallest = await shrink(scenario.data as History, fails);
  const file = join(out, HISTORIES_FOLDER, `${scenario.id}.yaml`);
  mkdirSync(join(out, HISTORIES_FOLDER), { recursive: true });
  writeFileSync(file, yamlOf(smallest));
  return { scenario: scenario.id, file, steps: smallest.timeline.length };
}

function validScenario(history: History): Scenario | undefined {
  try {
    return parseScenario(history, history.id, 'isolation');
  } catch (error) {
    if (error instanceof CordonError) return undefined;
    throw error;
  }
}

/** One line for each step, item and space. */
function yamlOf(history: History): string {
  const document = new Document(history, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      node.flow = path.filter((outer) => isMap(outer) || isSeq(outer)).length >= 2;
    },
  });
  return document.toString({ lineWidth: 0 });
}
