/** `session.run` in two halves, for effects that run in another process. */
import { LRUCache } from 'lru-cache';
import type { Session } from '../../format/gate/api.ts';
import type { Flow, Request } from '../../format/gate/request.ts';
import { Unreported } from '../../gate/attempt.ts';
import { type Permit, runWatched } from '../../gate/session.ts';

const MAX_OPEN = 10_000;
const LEASE_MS = 3_600_000;
/** Other writers wait for a lock, so a caller that has died must not keep one for long. */
const LOCK_LEASE_MS = 300_000;
const UNREPORTED = new Unreported();

export interface Report {
  readonly ok: boolean;
  readonly result?: unknown;
  readonly error?: string;
}

export interface Ticket extends Permit {
  /** The target's session for an invocation, and otherwise the caller's. */
  readonly invoked: Session;
  /** Settles with the report, or when it is abandoned. */
  ended(): Promise<unknown>;
  /** Resolves once the outcome is recorded. */
  report(report: Report): Promise<void>;
  /** Frees any lock, and leaves the decision with no outcome. It does nothing after a report. */
  abandon(): void;
}

/** Resolves once the decision is durable, and rejects as `run` does. */
export function decide(session: Session, request: Request, flow?: Flow): Promise<Ticket> {
  return new Promise((permit, refuse) => {
    const running: Promise<unknown> = runWatched(
      session,
      request,
      (invoked, { record, locks }) =>
        new Promise((succeed, fail) => {
          const report = async ({ ok, result, error }: Report): Promise<void> => {
            const failure = ok ? undefined : { name: error };
            if (failure) fail(failure);
            else succeed(result);
            await running.catch((thrown) => (thrown === failure ? undefined : Promise.reject(thrown)));
          };
          permit({ record, locks, invoked, report, ended: () => running, abandon: () => fail(UNREPORTED) });
        }),
      flow,
    );
    running.catch(refuse);
  });
}

/** One agent's tickets that wait for their outcomes. One that is dropped for age or room is abandoned. */
export class Tickets {
  readonly #open = new LRUCache<string, Ticket>({
    maxSize: MAX_OPEN,
    sizeCalculation: () => 1,
    ttl: LEASE_MS,
    dispose: (ticket, _, reason) => (reason === 'delete' ? undefined : ticket.abandon()),
  });

  get size(): number {
    return this.#open.size;
  }

  keep(key: string, ticket: Ticket): void {
    this.#open.set(key, ticket, { ttl: ticket.locks ? LOCK_LEASE_MS : LEASE_MS });
  }

  take(key: string): Ticket | undefined {
    const ticket = this.#open.get(key);
    this.#open.delete(key);
    return ticket;
  }

  sweep(): void {
    this.#open.purgeStale();
  }

  abandonAll(): void {
    this.sweep();
    for (const ticket of this.#open.values()) ticket.abandon();
    this.#open.clear();
  }
}
