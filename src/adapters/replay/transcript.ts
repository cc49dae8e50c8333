/** Plays one recorded conversation through one session. */
import { addValue, newContext, type Policy } from '../../gate/index.ts';
import { commit, decideDry, dryRuntime } from './dry-run.ts';
import type { Replayed, Report } from './report.ts';

export interface CallStep {
  readonly kind: 'call';
  readonly tool: string;
  /** As the tool got them. */
  readonly args: unknown;
  /** As the transcript has them, if that differs. */
  readonly written?: unknown;
}

/** In the order in which the model met them, so calls that were made together come before all their results. */
export type Step =
  | { readonly kind: 'said'; readonly text: string }
  | CallStep
  | { readonly kind: 'result'; readonly call: CallStep; readonly value: unknown };

export function replayTranscript(
  policy: Policy,
  agent: string,
  steps: readonly Step[],
): Pick<Report, 'held' | 'requests'> {
  const context = newContext();
  const runtime = dryRuntime(policy);
  const session = { principal: { agent, run: 'replay', above: [] }, context };
  const held = new Map<CallStep, Replayed>();
  for (const step of steps) {
    if (step.kind === 'said') addValue(context, { origin: 'user', value: step.text });
    else if (step.kind === 'call') {
      const { tool, args, written = args } = step;
      const { decision, rule } = commit(runtime, decideDry(runtime, session, { action: 'tool_call', tool, args }));
      if (decision !== 'allow') held.set(step, { tool, args: written, decision, rule });
    } else {
      const { call, value } = step;
      addValue(context, { origin: `tool:${call.tool}`, value, args: call.args, doubted: held.has(call) });
    }
  }
  return { held: [...held.values()], requests: steps.filter(({ kind }) => kind === 'call').length };
}
