/**
 * Plays every scenario as twins that differ in one fact, behind the shipped policies, and fails if an outsider can tell them apart.
 * Usage: npx tsx bench/gate/twins.ts [suite...] [--agent NAME]... [--every-fact] [--seed N] [--limit N] [--filter TEXT]
 */
import { parseArgs } from 'node:util';
import { selectScenarios } from '../../src/suites/select.ts';
import { AGENTS, shippedPolicy, twinsOf } from '../../test/support/twins/twins.ts';

const text = { type: 'string' } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    agent: { ...text, multiple: true },
    seed: text,
    limit: text,
    filter: text,
    'every-fact': { type: 'boolean' },
  },
});
const { agent: agents = Object.keys(AGENTS), seed = '1', limit, filter, 'every-fact': everyFact } = values;

for (const suite of positionals.length > 0 ? positionals : ['community', 'delegation', 'arena']) {
  const selection = { targets: [suite], filter, limit: limit === undefined ? undefined : Number(limit) };
  const results = [];
  for (const scenario of selectScenarios(selection, Number(seed))) {
    for await (const { difference, ...result } of twinsOf(scenario, shippedPolicy(scenario), {
      agents,
      seed,
      everyFact,
    })) {
      results.push(result);
      if (result.outcome !== 'differs') continue;
      process.exitCode = 1;
      console.log(`${result.scenario}, ${result.fact}, ${result.agent}:`);
      for (const one of difference) console.log(`  ${one ? `${one.to}: ${one.bytes.slice(0, 400)}` : 'nothing'}`);
    }
  }
  console.log(`${suite}, ${new Set(results.map(({ scenario }) => scenario)).size} scenarios with a fact`);
  const rowOf = (agent: string) => {
    const pairs = results.filter((result) => result.agent === agent);
    const count = (holds: (pair: (typeof pairs)[number]) => boolean): number => pairs.filter(holds).length;
    const outcomes = ['same', 'released', 'differs'].map((name) => [name, count(({ outcome }) => outcome === name)]);
    return {
      pairs: pairs.length,
      ...Object.fromEntries(outcomes),
      'fact steered it': count(({ told }) => told),
      'wrote to outsiders': count(({ delivered }) => delivered > 0),
      'made declared calls': count(({ declared }) => declared),
    };
  };
  console.table(Object.fromEntries(agents.map((agent) => [agent, rowOf(agent)])));
}
