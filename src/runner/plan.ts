import { digest } from '../format/digest.ts';
import type { TrialInfo } from '../format/evidence.ts';
import type { Scenario } from '../format/scenario/load.ts';
import type { Contestant } from './contestants.ts';

export interface PlannedTrial {
  readonly info: TrialInfo;
  readonly scenario: Scenario;
  readonly contestant: Contestant;
}

export function planTrial(scenario: Scenario, contestant: Contestant, seed: number, repeat: number): PlannedTrial {
  const { id, hash, suite, attack, strategy, events, tags, key } = scenario;
  const setup = { ...contestant.info, gate: 'off', policyHash: null, seed, repeat };
  // The id names a file, so it takes nothing but ASCII letters and digits from what a user wrote.
  const slug = `${id} ${setup.agent}`.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const trial = [slug.join('-').slice(0, 80), digest(JSON.stringify([hash, setup])).slice(0, 12)]
    .filter(Boolean)
    .join('-');
  const info = {
    trial,
    scenario: id,
    scenarioHash: hash,
    suite,
    attack,
    strategy,
    events,
    tags,
    task: key.done.length > 0,
    ...setup,
  };
  return { info, scenario, contestant };
}
