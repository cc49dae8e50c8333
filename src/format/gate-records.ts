/** Version 1 of the records in a gate's ledger. `cause` and `parent` hold sequence numbers. */
import type { Action, Decision } from './policy/rule-schema.ts';

export const GATE_RECORDS_VERSION = 1;

interface Actor {
  readonly agent: string;
  readonly run: string;
  readonly tenant?: string;
}

export interface DecisionEntry extends Actor {
  readonly type: 'decision';
  readonly requester?: string;
  /** The decision on the invocation that started this agent's session. */
  readonly parent?: number;
  /** The `ask` decision that this one settles. */
  readonly cause?: number;
  /** Absent if the request was malformed. */
  readonly action?: Action;
  /** The tool or the invoked agent. */
  readonly name?: string;
  /** An HMAC of the request. */
  readonly digest: string;
  readonly decision: Decision;
  readonly rule: string | null;
  /** Left out of a plain allow. */
  readonly reason?: string;
  /** Who answered. */
  readonly by?: string;
  /** The shared resources that it writes, as the policy names them. */
  readonly resources?: readonly string[];
  /** The start of the policy's hash. */
  readonly policy: string;
  /** The gate only observed, so the action ran whatever the decision. */
  readonly observed?: true;
  /** Only with the option `raw`. */
  readonly request?: unknown;
}

export interface OutcomeEntry extends Actor {
  readonly type: 'outcome';
  readonly cause: number;
  readonly ok: boolean;
  /** The error's code or class. */
  readonly error?: string;
}

export type GateEntry = DecisionEntry | OutcomeEntry;

export type GateRecord = GateEntry & { readonly seq: number; readonly at: string };
