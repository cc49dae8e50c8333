/** What the service holds in memory for each tenant's agent. No agent can reach another's, or crowd it out. */
import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Runtime, SessionState } from '../../gate/index.ts';
import type { AgentIdentity } from './credentials.ts';
import { Refusal } from './refusal.ts';
import { OpenPermits } from './tickets.ts';

const MAX_BYTES = 256 * 1024 * 1024;
/** What an empty session counts for, which leaves room for about 10,000. */
const SESSION_BYTES = 26_000;
const IDLE_MS = 86_400_000;

interface Kept {
  readonly session: SessionState;
  /** Of all that it has been sent, which its context may hold. */
  readonly bytes: number;
}

export class Desk {
  readonly permits: OpenPermits;
  readonly #sessions = new LRUCache<string, Kept>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ bytes }) => bytes + SESSION_BYTES,
    ttl: IDLE_MS,
    updateAgeOnGet: true,
  });
  readonly #ids = new WeakMap<SessionState, string>();

  constructor(runtime: Runtime) {
    this.permits = new OpenPermits(runtime);
  }

  get sessions(): number {
    return this.#sessions.size;
  }

  /** Returns its id. One that is kept under an id that is in use takes the other's place. */
  keep(session: SessionState, id: string = randomUUID()): string {
    this.#sessions.set(id, { session, bytes: this.#sessions.peek(id)?.bytes ?? 0 });
    this.#ids.set(session, id);
    return id;
  }

  drop(id: string): void {
    this.#sessions.delete(id);
  }

  find(id: string): SessionState | undefined {
    return this.#sessions.get(id)?.session;
  }

  session(id: string): SessionState {
    const session = this.find(id);
    if (session) return session;
    throw new Refusal(404, 'This agent has no such session. Throw its context away, and open a new one.');
  }

  /** Counts text that the session now holds. */
  weigh(session: SessionState, bytes: number): void {
    const id = this.#ids.get(session);
    const kept = id === undefined ? undefined : this.#sessions.peek(id);
    if (id !== undefined && kept) this.#sessions.set(id, { ...kept, bytes: kept.bytes + bytes });
  }

  sweep(): void {
    this.#sessions.purgeStale();
    this.permits.sweep();
  }
}

export class Desks {
  readonly #desks = new Map<string, Desk>();
  readonly #runtime: Runtime;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  of({ tenant, agent }: AgentIdentity): Desk {
    const key = JSON.stringify([tenant, agent]);
    const desk = this.#desks.get(key) ?? new Desk(this.#runtime);
    this.#desks.set(key, desk);
    return desk;
  }

  all(): Desk[] {
    return [...this.#desks.values()];
  }

  total(count: (desk: Desk) => number): number {
    return this.all().reduce((sum, desk) => sum + count(desk), 0);
  }
}
