import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { replay } from '../../../src/adapters/replay/replay.ts';
import { compilePolicy } from '../../../src/gate/index.ts';
import { scratch } from '../../support/scenarios.ts';
import { allow } from '../../support/team.ts';

export const PAYING = {
  rules: [
    allow('pay', { args: { to: { from: ['user', 'tool:lookup.iban', 'tool:private.iban'] } } }),
    allow('note', { args: { text: { not_copied_from: 'tool:*' } } }),
    allow('lookup'),
    { id: 'asking', action: 'tool_call', tool: ['pay', 'private'], decision: 'ask' },
  ],
};

export function saved(content, name = 'run.json', folder = scratch()) {
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return file;
}

export async function replayed(format, file, policy = PAYING, { agent = undefined, root = undefined } = {}) {
  const outcomes = [];
  for await (const one of replay([file], { format, agent, policy: compilePolicy(policy, root) })) outcomes.push(one);
  return outcomes;
}

/** The payee of each held call, or else its tool. */
export async function heldIn(format, content, policy = PAYING) {
  const [outcome] = await replayed(format, saved(content), policy);
  if (outcome instanceof Error) throw outcome;
  return outcome.held.map(({ tool, args }) => args?.to ?? tool);
}
