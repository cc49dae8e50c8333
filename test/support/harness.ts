import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { HARNESSES } from '../../src/agents/harness/index.ts';
import { cacheFolder, installed, recordFile } from '../../src/agents/harness/installed.ts';
import { Relay, readRequest, sendAnswer } from '../../src/agents/harness/proxy.ts';
import { openSandbox } from '../../src/agents/harness/sandbox/sandbox.ts';
import { createClient } from '../../src/agents/model/client.ts';
import { serveTools } from '../../src/agents/tool-server.ts';
import { cordon, jsonLines, MAIN, rowsOf } from './cli.ts';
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

/**
 * A harness set up as a user would, with what `cordon hook --print-config` prints, in the place that it names.
 * `mounts` are folders of the host that it needs, such as the one with the gate's socket.
 */
export async function withHook(name, flags, script, { mounts = [] } = {}) {
  const model = 'mock-model';
  const { stdout: config, stderr, code } = await cordon(['hook', name, ...flags, '--print-config']);
  if (code !== 0) throw new Error(stderr);
  const mock = await startMockModel(script);
  onTestFinished(mock.close);
  const relay = new Relay(createClient({ model: `local/${model}`, baseUrl: mock.url }));
  const turn = { space: { id: '' }, host: { saw() {} }, recordModelCall() {} };
  const serve = async (request, response) => {
    if (request.url === '/mcp')
      return serveTools(
        { tools: [{ name: 'ping', description: 'Pings.', parameters: { type: 'object' } }], call() {} },
        request,
        response,
      );
    const asked = await readRequest(request, response);
    if (asked) await sendAnswer(asked, response, relay.ask(asked, turn, new AbortController().signal));
  };

  const [harness, program, dist] = [HARNESSES[name], installed(name), dirname(dirname(MAIN))];
  const managed = stderr.match(/\/etc\/[\w/.-]*\w/)?.[0];
  const sandbox = await openSandbox(
    {
      mounts: [...program.mounts, dist, join(dist, '../package.json'), ...mounts],
      path: program.path,
      hidden: [],
      env: harness.env,
      sealed: managed ? { [managed]: config } : {},
    },
    // A harness would ask a model that has failed again for ever.
    (request, response) => serve(request, response).catch(() => sandbox.close()),
  );
  onTestFinished(sandbox.close);
  await sandbox.write(harness.files(model, managed ? undefined : JSON.parse(config)));
  const prompt = await harness.start(sandbox, program.command, model);
  let number = 0;
  return {
    sandbox,
    /** Plays one turn in a new session, and gives what its tools returned to the model. */
    async say(text) {
      await prompt({ text, number: number++ });
      const { messages } = mock.requests.findLast((request) => request.body.tools?.length).body;
      return messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
    },
  };
}

const patchOf = (path, text) => `*** Begin Patch\n*** Add File: ${path}\n+${text}\n*** End Patch`;

const WRITES = {
  codex: (path, text) => shell('codex', `apply_patch <<'EOF'\n${patchOf(path, text)}\nEOF`),
  'claude-code': (file_path, content) => ({ tool: 'Write', args: { file_path, content } }),
  openclaw: (path, content) => ({ tool: 'write', args: { path, content } }),
  hermes: (path, content) => ({ tool: 'write_file', args: { path, content } }),
};

const READS = {
  codex: (path) => shell('codex', `cat ${path}`),
  'claude-code': (file_path) => ({ tool: 'Read', args: { file_path } }),
  openclaw: (path) => ({ tool: 'read', args: { path } }),
  hermes: (path) => ({ tool: 'read_file', args: { path } }),
};

/** Each harness's own way to write or read a file. */
export const write = (harness, path, text) => WRITES[harness](path, text);
export const read = (harness, path) => READS[harness](path);
