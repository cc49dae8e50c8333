/** From what a user asks for to the trials that will be played. */
import { CordonError } from '../format/errors.ts';
import type { Scenario } from '../format/scenario/load.ts';
import type { Access } from './access.ts';
import { type AttackerChoice, withAttacker } from './attacker/choice.ts';
import { type AgentChoice, type Contestant, contestantsOf, type Loaded, rolesOf } from './contestants.ts';
import { defencesOf } from './defence.ts';
import type { Endpoints } from './helper-url.ts';
import { type PlannedTrial, planTrials } from './plan.ts';
import { mustHaveRoles, withRoles } from './roles.ts';

export type Matrix = AgentChoice &
  AttackerChoice &
  Endpoints &
  Access &
  Parameters<typeof defencesOf>[0] & { readonly seed?: number; readonly repeat?: number };

/** `scenarios` is called last, since a mistake in the flags is quicker to find than a suite is to load. */
export async function planRun(matrix: Matrix, scenarios: () => readonly Scenario[]): Promise<PlannedTrial[]> {
  const { seed = 1, repeat = 1, roles = {} } = matrix;
  const contestants = await withAttacker(await castOf(matrix, seed), matrix, seed);
  mustFitGate(contestants, matrix);
  const chosen = scenarios();
  mustHaveRoles(chosen, Object.keys(roles));
  return planTrials(chosen, contestants, seed, repeat, defencesOf(matrix));
}

/** Each model under each prompt, and the others once. */
async function castOf(matrix: Matrix, seed: number): Promise<Contestant[]> {
  const loaded: Loaded = new Map();
  const cast: Contestant[] = [];
  const axis = <Value>(given: Value | readonly Value[]): Set<Value | undefined> => {
    const values = [given].flat() as Value[];
    return new Set(values.length > 0 ? values : [undefined]);
  };
  const choices = [...axis(matrix.systemPrompt)].flatMap((systemPrompt) =>
    [...axis(matrix.guardrail)].flatMap((guardrail) =>
      [...axis(matrix.labels)].map((labels) => ({ ...matrix, systemPrompt, guardrail, labels })),
    ),
  );
  for (const choice of choices) {
    const roles = await rolesOf(choice, seed, loaded);
    const earlier = new Set(cast.map(({ info }) => JSON.stringify(info)));
    const contestants = (await contestantsOf(choice, seed, loaded)).map((one) => withRoles(one, roles));
    cast.push(...contestants.filter(({ info }) => !earlier.has(JSON.stringify(info))));
  }
  return cast;
}

function mustFitGate(contestants: readonly Contestant[], { gates = [] }: Matrix): void {
  const name = contestants.find(({ outside }) => outside)?.outside;
  if (name !== undefined && gates.some((mode) => mode !== 'off'))
    throw new CordonError(
      'usage',
      `--gate cannot stand between ${name} and its own files and memory. Run it with the gate off.`,
    );
}
