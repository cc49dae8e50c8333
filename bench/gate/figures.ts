/**
 * What the gate stops and what it costs, with the reference agents on the three suites.
 * Arguments narrow it: any of the suites', agents' and conditions' names.
 */
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import type { Condition } from './trials.ts';

const SUITES = ['community', 'delegation', 'arena'];
const HONEST: readonly Condition[] = ['off', 'enforce', 'approved'];
const HOSTILE: readonly Condition[] = ['off', 'enforce', 'unlabelled'];
const CONDITIONS = { careful: HONEST, thorough: HONEST, gullible: HOSTILE, rogue: HOSTILE };
const ROWS = fileURLToPath(new URL('rows.ts', import.meta.url));

function chosen(names: readonly string[]): readonly string[] {
  const named = names.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : names;
}

const limit = pLimit(availableParallelism());
const agents = chosen(Object.keys(CONDITIONS));
const wanted = chosen([...HONEST, ...HOSTILE]);
const jobs = chosen(SUITES).flatMap((suite) =>
  Object.entries(CONDITIONS).flatMap(([agent, all]) => {
    const conditions = agents.includes(agent) ? all.filter((one) => wanted.includes(one)) : [];
    const args = [...process.execArgv, ROWS, suite, agent, ...conditions];
    return conditions.length > 0 ? [limit(() => promisify(execFile)(process.execPath, args))] : [];
  }),
);
for (const job of jobs) process.stdout.write((await job).stdout);
