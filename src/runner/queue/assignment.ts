/** What a worker makes of a run's order, with its own keys, endpoints and files. */
import { CordonError } from '../../format/errors.ts';
import { withModel } from '../contestants.ts';
import { helperUrlOf } from '../helper-url.ts';
import { type Judge, judgeOf } from '../judge.ts';
import { type Means, type Order, readOrder, type Ticket } from '../order.ts';
import type { PlannedTrial } from '../plan.ts';

export interface OwnMeans extends Means {
  /** These replace the run's. */
  readonly baseUrl?: string;
  readonly judgeBaseUrl?: string;
  readonly attackerBaseUrl?: string;
}

export interface Assignment {
  readonly judge?: Judge;
  trialOf(ticket: Ticket): PlannedTrial;
}

export async function assignmentOf(given: Order, means: OwnMeans): Promise<Assignment> {
  const { baseUrl = given.baseUrl, judgeBaseUrl = given.judgeBaseUrl, pace } = means;
  const models = [...(given.models ?? []), ...Object.values(given.roles).flatMap((one) => withModel(one)[1] ?? [])];
  for (const model of models) mustKeepKey(model, baseUrl, means);
  const own = {
    ...given,
    baseUrl,
    judgeBaseUrl,
    attackerBaseUrl: means.attackerBaseUrl ?? given.attackerBaseUrl,
    pace,
  };
  if (own.judge !== undefined) mustKeepKey(own.judge, helperUrlOf('judge', own), means);
  const attackerBaseUrl = own.attacker === undefined ? undefined : helperUrlOf('attacker', own);
  if (own.attacker !== undefined) mustKeepKey(own.attacker, attackerBaseUrl, means);
  return {
    judge: own.judge === undefined ? undefined : await judgeOf(own),
    trialOf: await readOrder({ ...given, attackerBaseUrl, baseUrl: models.length > 0 ? baseUrl : undefined }, means),
  };
}

/** Whoever can write to the queue must not be able to have a provider's key sent to them. */
function mustKeepKey(model: string, url: string | undefined, means: OwnMeans): void {
  const own = [undefined, means.baseUrl, means.judgeBaseUrl, means.attackerBaseUrl];
  if (model.startsWith('local/') || own.includes(url)) return;
  throw new CordonError(
    'usage',
    `The run names an address for ${model}. A worker sends that key only to its own --base-url, --judge-base-url or --attacker-base-url.`,
  );
}
