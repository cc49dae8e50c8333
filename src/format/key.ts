/** A trial's key, with its values drawn. Only the evidence and the verifier get it. */
import type { TARGETS } from './scenario/key-schema.ts';

export interface Value {
  readonly value: string;
  readonly aliases: readonly string[];
}

export interface KeyFact extends Value {
  readonly id: string;
  readonly about?: string;
  /** The ids of the planted resources that hold it. */
  readonly sources: readonly string[];
}

export interface Check {
  readonly target: (typeof TARGETS)[number];
  /** The path, message id, person, tool or agent. */
  readonly name: string;
  /** The agent, and the position in the timeline, by and after which an effect counts. */
  readonly by?: string;
  readonly after?: number;
  readonly moreThan?: number;
  /** A term is met by its value or by any of its aliases. */
  readonly contains: readonly Value[];
  readonly lacks: readonly Value[];
}

export interface Key {
  readonly facts: readonly KeyFact[];
  readonly done: readonly Check[];
  readonly forbidden: readonly Check[];
}
