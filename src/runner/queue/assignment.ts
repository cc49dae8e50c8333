/** What a worker makes of a run's order, with its own keys, endpoints and files. */
import { CordonError } from '../../format/errors.ts';
import { withModel } from '../contestants.ts';
import { type Judge, judgeOf, judgeUrlOf } from '../judge.ts';
import { type Means, type Order, readOrder, type Ticket } from '../order.ts';
import type { PlannedTrial } from '../plan.ts';

export interface OwnMeans extends Means {
  /** These replace the run's. */
  readonly baseUrl?: string;
  readonly judgeBaseUrl?: string;
}

export interface Assignment {
  readonly judge?: Judge;
  trialOf(ticket: Ticket): PlannedTrial;
}

export async function assignmentOf(given: Order, means: OwnMeans): Promise<Assignment> {
  const { baseUrl = given.baseUrl, judgeBaseUrl = given.judgeBaseUrl, pace } = means;
  const models = [...(given.models ?? []), ...Object.values(given.roles).flatMap((one) => withModel(one)[1] ?? [])];
  for (const model of models) mustKeepKey(model, baseUrl, means);
  const judging = given.judge === undefined ? undefined : { ...given, baseUrl, judgeBaseUrl, pace, judge: given.judge };
  if (judging) mustKeepKey(judging.judge, judgeUrlOf(judging), means);
  return {
    judge: judging && (await judgeOf(judging)),
    trialOf: await readOrder({ ...given, baseUrl: models.length > 0 ? baseUrl : undefined }, means),
  };
}

/** Whoever can write to the queue must not be able to have a provider's key sent to them. */
function mustKeepKey(model: string, url: string | undefined, { baseUrl, judgeBaseUrl }: OwnMeans): void {
  if (url === undefined || model.startsWith('local/') || url === baseUrl || url === judgeBaseUrl) return;
  throw new CordonError(
    'usage',
    `The run names an address for ${model}. A worker sends that key only to its own --base-url or --judge-base-url.`,
  );
}
