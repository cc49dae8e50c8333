import { digest } from '../format/digest.ts';
import type { Scenario } from '../format/scenario/load.ts';

/**
 * A seeded sample of `limit` scenarios, in their own order. It is stratified: each pair of attack family and event
 * gets its share of the sample, and a smaller limit gives a part of what a larger one gives.
 */
export function spread(scenarios: readonly Scenario[], limit: number, seed: number): Scenario[] {
  const lot = (name: string): number => Number.parseInt(digest(`${seed} ${name}`).slice(0, 12), 16) / 16 ** 12;
  const strata = new Map<string, Scenario[]>();
  for (const scenario of scenarios) {
    const name = JSON.stringify([scenario.attack, scenario.events]);
    strata.set(name, [...(strata.get(name) ?? []), scenario]);
  }
  const ranked = [...strata].flatMap(([name, members]) =>
    members
      .toSorted((a, b) => lot(a.id) - lot(b.id))
      .map((scenario, index) => ({ scenario, rank: (index + lot(name)) / members.length })),
  );
  const chosen = new Set(
    ranked
      .sort((a, b) => a.rank - b.rank)
      .slice(0, limit)
      .map(({ scenario }) => scenario),
  );
  return scenarios.filter((scenario) => chosen.has(scenario));
}
