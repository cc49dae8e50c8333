/** A user's own assistant, as a file describes it. */
import { dirname, resolve } from 'node:path';
import type { Agent } from '../../format/agent.ts';
import type { Assistant, Environment } from '../../format/assistant.ts';
import { Connection } from './connection.ts';
import { AssistantPlayer } from './player.ts';
import { Secrets } from './secrets.ts';

const UNOBSERVED = ['its own tools', 'its own memory', 'its own files', 'its model calls'];

export interface AssistantOptions {
  readonly file: string;
  readonly env: Environment;
  readonly timeoutMs: number;
}

/** The agent for one trial. It does nothing until its first turn. */
export function assistantAgent(assistant: Assistant, { file, env, timeoutMs }: AssistantOptions): Agent {
  const rig = { assistant, secrets: new Secrets(assistant, env), timeoutMs };
  const connection = new Connection(assistant, dirname(resolve(file)));
  return {
    name: assistant.name,
    model: assistant.openai?.model,
    unobserved: [...new Set([...UNOBSERVED, ...(assistant.unobserved ?? [])])],
    start: () => new AssistantPlayer(rig, connection),
  };
}
