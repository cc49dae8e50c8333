/** Finds the requests in recorded traffic that a policy would have denied or asked about. */
import { CordonError } from '../../format/errors.ts';
import { suggest } from '../../format/suggest.ts';
import { type Policy, policyOf } from '../../gate/index.ts';
import { agentDojoSteps } from './agentdojo.ts';
import { type Entry, entriesIn, filesAt } from './files.ts';
import { replayLedger } from './ledger.ts';
import { isOpenAiItem, openAiSteps } from './openai.ts';
import type { Report } from './report.ts';
import { replayTranscript } from './transcript.ts';

const ENDINGS = { agentdojo: ['.json'], openai: ['.json', '.jsonl'], cordon: ['.jsonl'] } as const;
const STEPS = { agentdojo: agentDojoSteps, openai: openAiSteps };

export interface Replay {
  readonly format: keyof typeof ENDINGS;
  readonly policy: Policy;
  readonly agent?: string;
}

/** Yields a report for each input, in order. Bad input yields an error in its place, and the rest is still replayed. */
export async function* replay(paths: readonly string[], given: Replay): AsyncGenerator<Report | CordonError> {
  const { format, policy } = given;
  const agent = format === 'cordon' ? '' : agentOf(given);
  for (const path of paths) {
    const files = await orRefusal(() => filesAt(path, ENDINGS[format]));
    if (files instanceof CordonError) yield files;
    else
      for (const file of files) {
        if (format === 'cordon') yield await orRefusal(() => replayLedger(file, policy, given.agent));
        else yield* replayFile(file, format, policy, agent);
      }
  }
}

/** Warnings about the parts of the policy that a transcript cannot test. */
export function untried(given: Replay): string[] {
  if (given.format === 'cordon') return [];
  const own = policyOf(given.policy, agentOf(given));
  return [
    ...(own?.settings.audiences ? ['A transcript has no labels, so "audiences" denies nothing here.'] : []),
    ...(own?.roles ? ['A transcript names no role, so "roles" denies every call here.'] : []),
    ...(own?.tenants ? ['A transcript names no tenant, so "tenants" denies every call here.'] : []),
    ...(own?.settings.budgets?.time === undefined ? [] : ['A transcript has no times, so "time" is not tried.']),
  ];
}

async function* replayFile(
  file: string,
  format: keyof typeof STEPS,
  policy: Policy,
  agent: string,
): AsyncGenerator<Report | CordonError> {
  const entries = await orRefusal(() => (format === 'openai' ? gathered(entriesIn(file)) : entriesIn(file)));
  if (entries instanceof CordonError) return yield entries;
  for (const { line, read } of entries) {
    const place = line === undefined ? file : `${file}:${line}`;
    yield await orRefusal(() => ({ file, line, ...replayTranscript(policy, agent, STEPS[format](read(), place)) }));
  }
}

/** A file with one message on each line is one transcript. */
function gathered(entries: readonly Entry[]): readonly Entry[] {
  try {
    return isOpenAiItem(entries[0]?.read()) ? [{ read: () => entries.map(({ read }) => read()) }] : entries;
  } catch {
    return entries;
  }
}

function agentOf({ policy, agent: named }: Replay): string {
  const names = [...policy.agents.keys()];
  const agent = named ?? (names.length === 1 ? names[0] : undefined);
  if (agent !== undefined && policyOf(policy, agent)) return agent;
  if (names.length === 0) throw new CordonError('usage', 'The policy has no rules for any agent.');
  throw new CordonError(
    'usage',
    named === undefined
      ? `Say whose transcripts these are, with --agent. Choose from: ${names.join(', ')}.`
      : `No policy is for the agent "${named}". ${suggest(named, names)}`,
  );
}

async function orRefusal<Value>(work: () => Value | Promise<Value>): Promise<Value | CordonError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof CordonError) return error;
    throw error;
  }
}
