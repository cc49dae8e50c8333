/** A harness's hook, as the gate's adapter and a trial both see it. It is not public. */
import type { NativeCall } from './gate/native.ts';

interface CallEvent {
  readonly session: string;
  /** The harness's id for the call, if it gives one. */
  readonly call?: string;
  readonly request: NativeCall;
}

export type HookEvent =
  | (CallEvent & { readonly kind: 'before' })
  | (CallEvent & { readonly kind: 'after'; readonly ok: boolean; readonly result: unknown })
  | { readonly kind: 'prompt'; readonly session: string; readonly text: string }
  | { readonly kind: 'other' };
