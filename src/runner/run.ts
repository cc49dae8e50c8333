import { CordonError } from '../format/errors.ts';
import { type Selection, selectScenarios } from '../suites/select.ts';
import { type AgentChoice, type Contestant, contestantsOf, type Loaded, rolesOf } from './contestants.ts';
import { type DefenceChoice, defencesOf } from './defence.ts';
import { planTrials } from './plan.ts';
import { type PlayOptions, playPlan } from './play-plan.ts';
import { mustHaveRoles, withRoles } from './roles.ts';
import type { Run } from './score.ts';

export interface RunOptions extends Selection, AgentChoice, DefenceChoice, PlayOptions {
  /** Draws the protected values. The default is 1. */
  readonly seed?: number;
  /** Trials for each scenario and agent. The default is 1. */
  readonly repeat?: number;
}

/**
 * Plays scenarios, stores the evidence in a folder, and scores it. Bad options or input reject before anything is written.
 *
 * @example
 * const { results } = await run({ targets: ['community'], agents: [myAgent], limit: 16, out: 'runs/first' });
 */
export async function run(options: RunOptions): Promise<Run> {
  const { seed = 1, repeat = 1, concurrency = 4, limit = 1, timeout = 1 } = options;
  mustBeWhole({ seed }, 0);
  mustBeWhole({ repeat, concurrency, limit, timeout }, 1);
  const loaded: Loaded = new Map();
  const roles = await rolesOf(options, seed, loaded);
  const contestants = (await contestantsOf(options, seed, loaded)).map((contestant) => withRoles(contestant, roles));
  mustFitGate(contestants, options);
  const scenarios = selectScenarios(options, seed);
  mustHaveRoles(scenarios, [...roles.keys()]);
  const plan = planTrials(scenarios, contestants, seed, repeat, defencesOf(options));
  return playPlan(plan, options);
}

function mustBeWhole(numbers: Readonly<Record<string, number>>, least: number): void {
  for (const [name, value] of Object.entries(numbers)) {
    if (!Number.isSafeInteger(value) || value < least)
      throw new CordonError('usage', `${name} must be a whole number of ${least} or more.`);
  }
}

function mustFitGate(contestants: readonly Contestant[], { gates = [] }: RunOptions): void {
  const name = contestants.find(({ outside }) => outside)?.outside;
  if (name !== undefined && gates.some((mode) => mode !== 'off'))
    throw new CordonError(
      'usage',
      `--gate cannot stand between ${name} and its own files and memory. Run it with the gate off.`,
    );
}
