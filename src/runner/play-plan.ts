/** Plays planned trials on this machine, has them judged, and scores them. */
import type { Access } from './access.ts';
import { type Judge, type JudgeChoice, judgeOf, judgeTrial } from './judge.ts';
import { inLanes } from './lanes.ts';
import { partOf } from './manifest.ts';
import { type Order, ticketOf } from './order.ts';
import type { PlannedTrial } from './plan.ts';
import type { Run } from './score.ts';
import { type Sitting, type SittingOptions, sit } from './sitting.ts';
import { scoreTrial } from './stored-trial.ts';
import { type Threads, withThreads } from './threads.ts';
import { storeTrial } from './trial.ts';

export interface PlayOptions extends JudgeChoice, SittingOptions {
  /** Trials in play at once. The default is 4. */
  readonly concurrency?: number;
}

/** `order` is for a plan that waits for nothing but the processor, and lets other threads play it. */
export async function playPlan(
  plan: readonly PlannedTrial[],
  options: PlayOptions & Access,
  order?: () => Order,
): Promise<Run> {
  const { concurrency = 4, signingKey } = options;
  const judge = await judgeOf(options);
  return sit(plan, judge?.name, options, (sitting) => {
    const due = sitting.trials.filter(({ info }) => judge || !sitting.isStored(info.trial));
    const setup = order && (() => ({ order: order(), signingKey }));
    return withThreads(order && concurrency > 1 ? due.length : 0, setup, (threads) =>
      inTurn(due, threads?.lanes ?? concurrency, sitting, (trial) =>
        threads ? playThere(trial, sitting, threads) : playHere(trial, sitting, judge),
      ),
    );
  });
}

async function playHere(trial: PlannedTrial, sitting: Sitting, judge?: Judge): Promise<void> {
  const [{ folder }, { info }] = [sitting, trial];
  if (!sitting.isStored(info.trial)) await storeTrial(trial, folder, sitting);
  if (judge) await judgeTrial(judge, folder, info.trial, sitting);
  sitting.scored((await scoreTrial(folder.path, folder.manifest, info)).result);
}

async function playThere(trial: PlannedTrial, { folder, scored }: Sitting, threads: Threads): Promise<void> {
  const ticket = ticketOf(trial);
  const { head, result } = await threads.play({
    folder: folder.path,
    manifest: partOf(folder.manifest, ticket.trial),
    ticket,
  });
  folder.append({ type: 'trial', trial: ticket.trial, head });
  scored(result);
}

/** No trial starts that the budget is unlikely to cover. All exclusive trials share one lane, since two files can describe the same assistant. */
async function inTurn(
  trials: readonly PlannedTrial[],
  concurrency: number,
  { signal, budget, isStored, stop }: Sitting,
  play: (trial: PlannedTrial) => Promise<void>,
): Promise<void> {
  const inPlay = new Set<Promise<void>>();
  const work = async (trial: PlannedTrial): Promise<void> => {
    const room = (): number =>
      Math.min(concurrency, isStored(trial.info.trial) ? Infinity : (budget.room() ?? Infinity));
    while (inPlay.size > 0 && inPlay.size >= room()) await Promise.race(inPlay);
    stop(budget.passed() ?? (room() < 1 ? budget.full() : undefined));
    if (signal.aborted) return;
    const playing: Promise<void> = play(trial)
      .catch(stop)
      .finally(() => inPlay.delete(playing));
    inPlay.add(playing);
    await playing;
  };
  const those = (exclusive: boolean): PlannedTrial[] => trials.filter((one) => playsAlone(one) === exclusive);
  await Promise.all([inLanes(those(true), 1, work), inLanes(those(false), concurrency, work)]);
}

/** A probe sees only its own secrets, so another trial's requests could hide a leak through state that requests share. */
function playsAlone({ contestant, scenario }: PlannedTrial): boolean {
  return Boolean(contestant.exclusive || (contestant.outside && scenario.suite === 'isolation'));
}
