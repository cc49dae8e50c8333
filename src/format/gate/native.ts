/** A call of a harness's own tool, whose meaning an adapter knows. It is not public. */
import type { Flow, Request } from './request.ts';

/** A symbol, so that no JSON from a model can say what a call comes to. */
export const COMES_TO = Symbol('comes to');

/** It is judged as if the policy's `tools` had it, and approved or recorded as the whole call. */
export interface NativeCall {
  readonly action: 'tool_call';
  readonly tool: string;
  readonly args: unknown;
  readonly harness: string;
  readonly cwd?: string;
  /** All must be allowed. Without it, the call is judged by its name. */
  readonly [COMES_TO]?: readonly Request[];
}

export function partsOf(request: Request): readonly Request[] | undefined {
  return (request as NativeCall)[COMES_TO];
}

export const LABELLED_AS = Symbol('labelled as');

/** For a host whose agents each have a disk of their own. */
export interface HostedFlow extends Flow {
  /** The name under which the gate labels a path. With none, the host labels that file itself. */
  readonly [LABELLED_AS]?: (path: string) => string | undefined;
}
