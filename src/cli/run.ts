import { SingleBar } from 'cli-progress';
import { CordonError, messageOf } from '../format/errors.ts';
import { readTextFile } from '../format/text-file.ts';
import { type RunOptions, run } from '../runner/run.ts';
import { loadDomains } from './domains.ts';
import { reportOutcome } from './outcome.ts';
import { print, shellLine, warn } from './output.ts';

interface Flags
  extends Pick<
    RunOptions,
    | 'out'
    | 'policy'
    | 'baseUrl'
    | 'guardrail'
    | 'filter'
    | 'limit'
    | 'repeat'
    | 'seed'
    | 'concurrency'
    | 'resume'
    | 'timeout'
  > {
  readonly agent?: string[];
  readonly model?: string[];
  readonly role?: Record<string, string>;
  readonly domain?: string[];
  readonly gate?: RunOptions['gates'];
  readonly systemPrompt?: string;
  readonly minCompleted?: number;
}

export async function runCommand(
  targets: string[],
  { agent, model, role, domain, gate, systemPrompt, minCompleted, ...flags }: Flags,
): Promise<number> {
  // It draws nothing unless standard error is a terminal.
  const bar = new SingleBar({
    format: '{bar} {value}/{total} trials, {duration_formatted}',
    clearOnComplete: true,
    linewrap: true,
    barsize: 30,
  });
  let started = false;
  const { results, digest, stopped } = await run({
    ...flags,
    targets,
    agents: agent,
    models: model,
    roles: role,
    domains: await loadDomains(domain),
    gates: gate,
    systemPrompt: systemPrompt === undefined ? undefined : readPrompt(systemPrompt),
    signingKey: process.env.CORDON_SIGNING_KEY,
    signal: interruption(),
    onWarning: (text) => warn(`Warning: ${text}`),
    onProgress(done, planned) {
      if (started) bar.update(done);
      else bar.start(planned, done);
      started = true;
    },
  }).finally(() => bar.stop());

  const exitCode = reportOutcome(results, flags.out, minCompleted);
  if (digest)
    print(
      `\nManifest digest: ${digest}\nKeep it apart from the run, and check with: ${shellLine('cordon', 'audit', 'verify', flags.out, '--digest', digest)}`,
    );
  if (stopped === undefined) return exitCode;
  const args = process.argv.slice(2).filter((arg) => arg !== '--resume');
  warn(`\nThe run stopped early. ${messageOf(stopped)}\nResume with: ${shellLine('cordon', ...args, '--resume')}`);
  return exitCode || 3;
}

function readPrompt(file: string): string {
  const text = readTextFile(file).trim();
  if (text === '') throw new CordonError('input', `${file}:1: the system prompt is empty.`);
  return text;
}

/** The first signal of a kind stops the run in good order. A second ends the process at once. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'])
    process.once(name, () => controller.abort(new Error(`Interrupted by ${name}.`)));
  return controller.signal;
}
