/** Whom a session is for. The host says so; nothing in it may come from a model. */
export interface SessionOptions {
  /** It can be left out if the gate has one agent's policy. */
  readonly agent?: string;
  /** Tenants share nothing, whatever names they use. */
  readonly tenant?: string;
  /** Groups the sessions of one piece of work. The default is a new id. */
  readonly run?: string;
  /** The person on whose behalf the agent acts. */
  readonly requester?: string;
}

export interface Identity extends SessionOptions {
  readonly agent: string;
  readonly run: string;
  /** The record of the invocation that started the session. */
  readonly parent?: number;
}
