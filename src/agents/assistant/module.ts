import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Agent } from '../../format/agent.ts';
import { CordonError, messageOf } from '../../format/errors.ts';

/** Runs a module, whose default export is an agent. With its `hash` in the URL, an edited one is not taken from Node's cache. */
export async function importAgent(file: string, hash: string): Promise<Agent> {
  const { default: agent } = await import(`${pathToFileURL(resolve(file)).href}?${hash}`).catch((error) => {
    throw new CordonError('input', `${file}: cannot load this agent. ${messageOf(error)}`, { cause: error });
  });
  if (typeof agent?.name === 'string' && typeof agent.start === 'function') return agent;
  throw new CordonError('input', `${file}: its default export must be an agent, with "name" and "start".`);
}
