/** Contestants that are whole agent systems: a harness on a model, or a user's own assistant. */
import { dirname } from 'node:path';
import type { HarnessName } from '../agents/harness/harness.ts';
import type { ModelOptions } from '../agents/model/index.ts';
import type { Agent } from '../format/agent.ts';

const DEFAULT_TIMEOUT_S = 300;

export interface SystemChoice {
  /** The seconds that a harness or an assistant may take for one turn, not counting a harness's wait for its model. The default is 300. */
  readonly timeout?: number;
}

export async function harnessMaker(
  name: HarnessName,
  {
    timeout = DEFAULT_TIMEOUT_S,
    targets = [],
    out = '.',
  }: SystemChoice & { targets?: readonly string[]; out?: string },
): Promise<(options: ModelOptions) => Agent> {
  const [{ harnessAgent }, { mustHaveSandbox }] = await Promise.all([
    import('../agents/harness/index.ts'),
    import('../agents/harness/sandbox/sandbox.ts'),
  ]);
  await mustHaveSandbox();
  const hidden = ['.', out, ...targets.map((target) => (/\.\w+$/.test(target) ? dirname(target) : target))];
  return (options) => harnessAgent(name, { ...options, turnTimeoutMs: timeout * 1000, hidden });
}
