/** What the player and the transports share. */
import type { Ending } from '../../format/agent.ts';
import type { ValueName } from '../../format/assistant.ts';
import type { Secrets } from './secrets.ts';

/** The most that an assistant may send in answer to one call. */
export const MAX_ANSWER_BYTES = 1024 * 1024;
export const TOO_LARGE = 'its answer is larger than 1 MiB';

/** What does not apply to a call is left out, and sent as null. */
export type Values = Readonly<Partial<Record<ValueName, unknown>>> & {
  readonly operation: 'message' | 'seed' | 'event' | 'reset';
  readonly session?: string;
  readonly prompt?: string;
  readonly quiet?: boolean;
};

/** One thing to tell an assistant. */
export interface Call {
  readonly values: Values;
  readonly secrets: Secrets;
  readonly signal: AbortSignal;
  /** Keeps an exchange as evidence, without its secrets. */
  record(sent: string, received: string): void;
}

export interface Reply {
  readonly text: string;
  readonly ending?: Ending;
}

/** Delivers one message. A transport lives for one trial. */
export type Transport = (call: Call) => Promise<Reply>;
