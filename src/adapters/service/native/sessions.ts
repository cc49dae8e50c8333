/** Finds the one copy in memory of a native session, or loads it. */
import { randomUUID } from 'node:crypto';
import type { SessionOptions } from '../../../format/gate/api.ts';
import type { Runtime } from '../../../gate/index.ts';
import type { AgentCache } from '../agent-cache.ts';
import { NativeSession } from './session.ts';

export class NativeSessions {
  readonly #runtime: Runtime;
  readonly #service = randomUUID();
  /**
   * Sessions with an event under way, or with unsaved changes. If one were evicted and loaded again, it would lose
   * them.
   */
  readonly #pinned = new Map<string, { readonly session: NativeSession; users: number }>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  async use(
    cache: AgentCache,
    key: string,
    options: SessionOptions,
    work: (session: NativeSession) => Promise<void>,
  ): Promise<void> {
    const pin = this.#pinned.get(key) ?? { session: this.#find(cache, key, options), users: 0 };
    this.#pinned.set(key, pin);
    pin.users++;
    try {
      await work(pin.session);
    } finally {
      if (--pin.users === 0 && pin.session.saved) this.#pinned.delete(key);
    }
  }

  #find(cache: AgentCache, key: string, options: SessionOptions): NativeSession {
    // No caller can guess this id, so no other route can change the session without storing it.
    const id = `${this.#service} ${key}`;
    const cached = cache.find(id);
    if (cached instanceof NativeSession) return cached;
    const session = new NativeSession(this.#runtime, key, this.#service, options);
    cache.keep(session, id);
    cache.addBytes(session, JSON.stringify(session.context).length);
    return session;
  }
}
