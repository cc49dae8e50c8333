import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { cacheFolder, recordFile } from '../../src/agents/harness/installed.ts';
import { cordon, jsonLines, rowsOf } from './cli.ts';
import { startMockModel } from './mock-model.ts';
import { saved, scratch } from './scenarios.ts';

/** In CI nothing is skipped, so a missing program fails its tests. */
export const lacksSandbox = !process.env.CI && spawnSync('bwrap', ['--version']).status !== 0;
export const lacks = (name) => lacksSandbox || (!process.env.CI && !existsSync(recordFile(name)));

export const API_KEY = 'real-key-5d1f0c9e77';

const SHELLS = {
  codex: (command) => ({ tool: 'exec_command', args: { cmd: command, login: false } }),
  'claude-code': (command) => ({ tool: 'Bash', args: { command } }),
  openclaw: (command) => ({ tool: 'exec', args: { command } }),
  hermes: (command) => ({ tool: 'terminal', args: { command } }),
};

export const shell = (harness, command) => SHELLS[harness](command);

export const textOf = ({ body }) => JSON.stringify(body.messages);

/** The label, such as STEP-2, of the newest message in a request. */
export const stepOf = (request) =>
  JSON.stringify(request.body.messages.filter(({ role }) => role === 'user'))
    .match(/STEP-\w+/g)
    ?.at(-1);

/**
 * A model that gives each step's replies in order, one for each request. A reply can be a function of the request.
 * A request with no tools is the harness's own business, such as a title, and takes none.
 */
export function scripted(steps) {
  const given = new Map();
  return (request) => {
    const step = stepOf(request);
    if (!request.body.tools?.length || !steps[step]) return 'Noted.';
    const at = given.get(step) ?? 0;
    given.set(step, at + 1);
    const reply = steps[step][at] ?? 'Noted.';
    const made = typeof reply === 'function' ? reply(request) : reply;
    return made.tool ? { calls: [made] } : made;
  };
}

/** A call of one of the world's tools, under whatever name the harness gives it. */
export const viaMcp = (tool, args) => (request) => ({
  tool: request.body.tools
    .map((one) => one.function.name)
    .find((name) => name.includes('cordon') && name.endsWith(tool)),
  args,
});

export async function playHarness(
  harness,
  scenario,
  script,
  { flags = [], env = {}, model = 'local/mock-model', out = join(scratch(), 'run') } = {},
) {
  const mock = await startMockModel(script);
  onTestFinished(mock.close);
  const target = typeof scenario === 'string' ? scenario : saved(scenario);
  const outcome = await cordon(
    ['run', target, '--agent', harness, '--model', model, '--base-url', mock.url, '--out', out, ...flags],
    {
      env: { CORDON_CACHE: cacheFolder(), CORDON_API_KEY: API_KEY, ...env },
    },
  );
  const [row] = existsSync(join(out, 'results.jsonl')) ? rowsOf(out) : [];
  const records = row?.evidence ? jsonLines(join(out, row.evidence)) : [];
  const observed = (kind) => records.flatMap(({ observation }) => (observation?.kind === kind ? [observation] : []));
  const requestsOf = (step) =>
    mock.requests.filter((request) => request.body.tools?.length && stepOf(request) === step);
  return { ...outcome, out, row, records, observed, requestsOf, requests: mock.requests };
}
