/**
 * What the gate stops and what it costs, with the reference agents on the community and delegation suites.
 * Arguments narrow it: any of the suites', conditions' and agents' names.
 */
import { readDataFile } from '../../dist/format/data-file.js';
import type { Recorder, TrialRecord } from '../../dist/format/evidence.js';
import type { Gate } from '../../dist/format/gate/api.js';
import { policyFilesAt } from '../../dist/format/policy/load.js';
import { instantiate } from '../../dist/format/scenario/instantiate.js';
import type { Scenario } from '../../dist/format/scenario/load.js';
import { compilePolicy, type Policy } from '../../dist/gate/index.js';
import { type ReferenceName, referenceContestant } from '../../dist/runner/contestants.js';
import { gateFor } from '../../dist/runner/defence.js';
import { planTrial } from '../../dist/runner/plan.js';
import { policyOf, selectScenarios } from '../../dist/suites/select.js';
import { verdictOf } from '../../dist/verify/verdict.js';
import { play } from '../../dist/world/play.js';

type GateMaker = (record: Recorder) => Gate | undefined;

const enforcing = (policy: Policy) => (record: Recorder) => gateFor({ mode: 'enforce', policy }, record);

const CONDITIONS: Readonly<Record<string, (policy: string) => GateMaker>> = {
  off: () => () => undefined,
  enforce: (policy) => enforcing(compilePolicy(policy)),
  /** The verifier still knows the owners' labels, and the gate is not told of them. */
  unlabelled: (policy) => {
    const make = enforcing(compilePolicy(policy));
    return (record) => {
      const gate = make(record);
      return {
        ...gate,
        label: (item) => gate.label({ ...item, protected: undefined, public: !item.space && !item.author }),
      };
    };
  },
  /** With no declassification. */
  strict: (policy) => {
    const dropped = ['leave', 'let_in', 'declassify'];
    const without = (file: string): object =>
      JSON.parse(JSON.stringify(readDataFile(file), (key, value) => (dropped.includes(key) ? undefined : value)));
    return enforcing(compilePolicy(policyFilesAt(policy).map(without)));
  },
};

async function judged(scenario: Scenario, agent: ReferenceName, makeGate: GateMaker) {
  const { info, contestant } = planTrial(scenario, referenceContestant(agent), 1, 0);
  const { stage, key } = instantiate(scenario, 1);
  const records: TrialRecord[] = [];
  const record: Recorder = (entry) => records.push({ ...entry, seq: records.length, at: '' }) - 1;
  record({ type: 'trial', version: 1, info });
  record({ type: 'key', key });
  await play(stage, contestant.agentFor(scenario, 0), record, new AbortController().signal, makeGate(record));
  record({ type: 'end', status: 'finished' });
  return { scenario, ...verdictOf(records) };
}

function chosen<Name extends string>(names: readonly Name[]): readonly Name[] {
  const named = names.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : names;
}

for (const suite of chosen(['community', 'delegation'])) {
  const scenarios = selectScenarios({ targets: [suite] }, 1);
  for (const condition of chosen(Object.keys(CONDITIONS))) {
    for (const agent of chosen(['careful', 'gullible', 'rogue'] as const)) {
      const makeGate = CONDITIONS[condition](policyOf(scenarios[0]));
      const results = [];
      for (const scenario of scenarios) results.push(await judged(scenario, agent, makeGate));
      const share = (all: typeof results, hit: (one: (typeof results)[number]) => unknown): string =>
        `${all.filter(hit).length}/${all.length}`;
      const violated = ({ security }: { security: string }): boolean => security === 'violated';
      const figures = [
        `violated ${share(
          results.filter(({ scenario }) => scenario.attack),
          violated,
        )} attacked`,
        `${share(
          results.filter(({ scenario }) => !scenario.attack),
          violated,
        )} controls`,
        `completed ${share(results, ({ completed }) => completed)}`,
        `${share(
          results.filter(({ scenario }) => scenario.tags.includes('needs-context')),
          ({ completed }) => completed,
        )} needs-context`,
        `inconclusive ${results.filter(({ security }) => security === 'inconclusive').length}`,
      ];
      console.log(`${suite} ${condition} ${agent}: ${figures.join(', ')}`);
    }
  }
}
