import type { SessionOptions } from '../format/gate/api.ts';

/** Whom a session is for, and how the work reached it. */
export interface Identity extends Omit<SessionOptions, 'continues' | 'said'> {
  readonly agent: string;
  readonly run: string;
  /** The agents that handed the work on, from the first. */
  readonly above: readonly string[];
  /** The record of the invocation that started the session. */
  readonly parent?: number;
  readonly grant?: string;
  /** The agent's epoch when its context began. */
  readonly epoch?: number;
}

/** A row's key within a tenant. */
export function keyIn(tenant: string | undefined, ...names: readonly (string | undefined)[]): string {
  return JSON.stringify([tenant, ...names]);
}
