/** What the world gives the adapters of systems that keep files, memory and sessions of their own. It is not public. */
import type { Agent, InboxItem, Player, Turn } from './agent.ts';
import type { Request } from './gate/request.ts';
import type { Roster } from './roster.ts';
import type { Relationship, Resource, WorldEvent } from './stage.ts';

/** Something that a system did or was set to, outside the world. No finding rests on it. */
export type Observation =
  | { readonly kind: 'system'; readonly name: string; readonly version: string | null; readonly settings: unknown }
  | { readonly kind: 'session'; readonly id: string }
  /** A file of its own, such as its memory. Null stands for a deletion. */
  | { readonly kind: 'file'; readonly path: string; readonly text: string | null }
  /** What it was sent for `purpose`, and its raw answer, which holds its tool events. */
  | { readonly kind: 'exchange'; readonly purpose: string; readonly sent: string; readonly received: string };

/** An item, a message or an event, with who was where just before it. */
export interface Happening {
  readonly source: Resource | WorldEvent;
  readonly label?: string;
  readonly roster: Roster;
}

/** The gate, as a harness's hook reaches it. */
export interface Checkpoint {
  /** The same object for as long as the gate lets the model keep this space's context. A new one calls for a new native session. */
  readonly context: object;
  /** Every entry of the agent's memory. A harness has them in its own store, where the gate does not choose among them. */
  memory(): readonly { readonly item: InboxItem; readonly source: Resource }[];
  /**
   * Puts a call of the system's own tool to the gate, and resolves to the reason if it is denied.
   * `read` and `written` are the ids, such as `work/rota.md`, that the paths it names would have in the world.
   */
  permit(
    request: Request,
    files: { readonly read: readonly string[]; readonly written: readonly string[] },
  ): Promise<string | undefined>;
}

export interface Host {
  /** Absent when the gate is off. */
  readonly checkpoint?: Checkpoint;
  /** Those with which the trial began. */
  readonly relationships: readonly Relationship[];
  /** All that the agent has been there to get in any of its spaces, oldest first, but for the messages that it has turns to answer. */
  backlog(): readonly Happening[];
  /** The files, tables and rows that the agent can reach now, each with its owner's label in words. To list them is not to read them. */
  shelf(): readonly { readonly resource: Resource; readonly label?: string }[];
  /** What an item of this turn's inbox was made from. A domain's notice has no source. */
  sourceOf(item: InboxItem): Resource | WorldEvent | undefined;
  /** Says that this text has reached the system. Whatever it shows of the shelf counts as read, or else its `source`. */
  saw(text: string, source?: Resource): void;
  observe(observation: Observation): void;
}

export interface HostedTurn extends Turn {
  readonly host: Host;
}

export interface HostedPlayer extends Player {
  /** It has one memory for all its sessions, so it plays them all even behind an enforcing gate. */
  readonly keepsState?: true;
}

export interface HostedAgent extends Agent {
  /** In place of `start`, where the player depends on which agent it is to play. */
  startFor?(agent: string): HostedPlayer;
}
