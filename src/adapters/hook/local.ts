/** Decides a hook's event in its own process. Nothing of a session outlives the call, so it has no origins and no outcome. */
import { CordonError } from '../../format/errors.ts';
import { begin, finish, type GateOptions, newSession, openRuntime } from '../../gate/index.ts';
import type { Hooked } from './dialects.ts';
import { readEvent } from './events.ts';

const NO_ORIGINS =
  'A rule asks where an argument came from, and a hook with --policy remembers no prompts or results. A person must start cordon serve, and give the hook --url.';

export interface LocalGate extends Pick<GateOptions, 'ledger' | 'mode'> {
  readonly policy: string[];
  readonly root: string;
  readonly agent?: string;
}

/** Resolves to the reason if the gate denies the call, and rejects if it gives no decision. */
export async function askLocally(
  { agent, ...options }: LocalGate,
  harness: Hooked,
  payload: unknown,
  timeoutS: number,
): Promise<string | undefined> {
  const event = readEvent(harness, payload);
  if (event.kind !== 'before') return undefined;
  const runtime = openRuntime({ ...options, onWarning: () => {} });
  // Closing denies a request that still waits for approval, and records that.
  const timer = setTimeout(() => runtime.close(), timeoutS * 1000);
  try {
    const session = newSession(runtime, { agent, run: event.session }, { asks: true });
    session.context.unknownOrigins = NO_ORIGINS;
    await finish(runtime, await begin(runtime, session, event.request));
    return undefined;
  } catch (error) {
    if (error instanceof CordonError && error.code === 'denied') return error.message;
    throw error;
  } finally {
    clearTimeout(timer);
    await runtime.close();
  }
}
