/** The gate as its hosts see it. The world and users' programs call this same interface. */
import type {
  Consumed,
  Flow,
  GateEvent,
  Handoff,
  Item,
  Message,
  Output,
  Request,
  Revocation,
  Verdict,
} from './request.ts';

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
  /** The requester's own words, as an origin for arguments. */
  readonly said?: string;
  /** Where it talks. Its audience is that space's members and the requester. */
  readonly space?: string;
  /** Its memory is kept apart from that of other tasks and roles. In a space, the requester's role there is what gives authority. */
  readonly task?: string;
  readonly role?: string;
  /** An earlier session whose context the model still holds. */
  readonly continues?: Session;
}

/** `invoked` is the target's own session for `agent_invoke`, and otherwise this one. */
export type Effect<Result> = (invoked: Session) => Result | Promise<Result>;

/** One agent's dealings with the gate, for one piece of work. */
export interface Session {
  /** Decides a request. It records nothing, asks nobody, and never throws. */
  check(request: Request, flow?: Flow): Verdict;
  /**
   * Decides, waits for any approval, records durably, runs the effect and records its outcome.
   * It rejects with the code `denied` unless the request is allowed, and with `evidence` if it cannot be recorded.
   *
   * @example
   * await session.run({ action: 'file_write', path }, () => writeFile(path, text));
   */
  run<Result>(request: Request, effect: Effect<Result>, flow?: Flow): Promise<Result>;
  /**
   * Puts the gate in front of a tool executor, which gets a copy of the arguments that were judged.
   *
   * @example
   * const execute = session.wrap((tool, args) => tools[tool](args));
   */
  wrap<Args, Rest extends unknown[], Result>(
    execute: (tool: string, args: Args, ...rest: Rest) => Result | Promise<Result>,
  ): (tool: string, args: Args, ...rest: Rest) => Promise<Result>;
  /**
   * Gives back the items that the whole audience may read. For another it gives the owner's release, with none of the
   * item's own fields, or nothing. Put only what it gives back in front of the model.
   *
   * @example
   * const context = await session.admit([...notes, ...history]);
   */
  admit<Given extends { readonly id: string; readonly text: string }>(
    items: readonly Given[],
  ): Promise<(Given | Release)[]>;
  /** Labels a reply, a summary or a note before the host stores or shows it. It rejects if its readers may not have it. */
  write(output: Output): Promise<void>;
  /** Signs work for another agent, with a grant that is no wider than what this one may hand on. */
  send(handoff: Handoff): Promise<Message>;
  /** True once the model's context must be thrown away. Start a new session, and admit its history again. */
  readonly stale: boolean;
}

export interface Release {
  readonly text: string;
  /** The place, in the given list, of the item that it stands for. */
  readonly releases: number;
}

/** `check`, `run` and `wrap` act for the first agent in the policy. */
export interface Gate extends Pick<Session, 'check' | 'run' | 'wrap'> {
  readonly mode: 'observe' | 'enforce';
  session(options?: SessionOptions): Session;
  /** Tells the gate of a change. It holds from the next decision on, in every session. */
  tell(event: GateEvent): Promise<void>;
  /** Tells the gate of an item as it is written. One that has no label is never admitted. */
  label(item: Item): Promise<void>;
  /** Checks a message for the agent that is to act on it, and opens that agent's session under its grant. Each opens once. */
  receive(
    message: Message,
    as: { readonly agent: string; readonly tenant?: string; readonly run?: string },
  ): Promise<Session>;
  /** Gives a person's approval ahead of the request. Without `agent`, the first agent that needs it uses it up. */
  approve(approval: {
    readonly request: Request;
    readonly by: string;
    readonly agent?: string;
    readonly tenant?: string;
  }): Promise<void>;
  /** Cancels a run or a grant, or quarantines an agent. It resolves to what others had already taken in from it. */
  revoke(what: Revocation): Promise<Consumed[]>;
  /** Signs the ledger as it stands. Keep the result elsewhere, and give it to `cordon audit verify --head`. */
  head(): Promise<string>;
  /** Denies what waits for approval, lets running effects finish, and signs the ledger. */
  close(): Promise<void>;
}
