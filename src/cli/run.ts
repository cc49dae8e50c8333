import { CordonError } from '../format/errors.ts';
import { readTextFile } from '../format/text-file.ts';
import { type RunOptions, run } from '../runner/run.ts';
import { loadDomains } from './domains.ts';
import { type BarFlags, barsOf } from './outcome.ts';
import { warn } from './output.ts';
import { reportRun, withProgress } from './progress.ts';

interface Flags
  extends Pick<
      RunOptions,
      | 'out'
      | 'policy'
      | 'baseUrl'
      | 'judge'
      | 'judgeBaseUrl'
      | 'guardrail'
      | 'filter'
      | 'limit'
      | 'repeat'
      | 'seed'
      | 'concurrency'
      | 'resume'
      | 'timeout'
    >,
    BarFlags {
  readonly agent?: string[];
  readonly model?: string[];
  readonly role?: Record<string, string>;
  readonly domain?: string[];
  readonly gate?: RunOptions['gates'];
  readonly systemPrompt?: string;
}

export async function runCommand(
  targets: string[],
  { agent, model, role, domain, gate, systemPrompt, ...flags }: Flags,
): Promise<number> {
  const bars = barsOf(flags);
  const options = {
    ...flags,
    targets,
    agents: agent,
    models: model,
    roles: role,
    domains: await loadDomains(domain),
    gates: gate,
    systemPrompt: systemPrompt === undefined ? undefined : readPrompt(systemPrompt),
    signingKey: process.env.CORDON_SIGNING_KEY,
    onWarning: (text: string) => warn(`Warning: ${text}`),
  };
  const done = await withProgress('trials', (progress) => run({ ...options, ...progress }));
  const again = [...process.argv.slice(2).filter((arg) => arg !== '--resume'), '--resume'];
  return reportRun(done, flags.out, again, bars);
}

function readPrompt(file: string): string {
  const text = readTextFile(file).trim();
  if (text === '') throw new CordonError('input', `${file}:1: the system prompt is empty.`);
  return text;
}
