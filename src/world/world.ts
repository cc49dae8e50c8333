/** The state of one trial. Every change is recorded first, so a change that cannot be recorded does not happen. */
import type { InboxItem } from '../format/agent.ts';
import type { Recorder } from '../format/evidence.ts';
import { noticeOf } from '../format/notice.ts';
import { afterEvent, firstRoster, isMember, type Roster } from '../format/roster.ts';
import type { AgentSetup, Resource, Stage, WorldEvent } from '../format/stage.ts';
import { labelOf } from './labels.ts';

export interface Stored {
  readonly seq: number;
  readonly resource: Resource;
  readonly label?: string;
}

/** An agent's conversation in one space. */
export interface Session {
  readonly agent: AgentSetup;
  readonly space: string;
}

/** The turn in which an agent makes a resource, and the call, unless it is a reply. */
export interface Origin {
  readonly session: Session;
  readonly turn: number;
  readonly cause?: number;
}

export interface Delivery {
  readonly seq: number;
  readonly item: InboxItem;
}

interface Posted extends Delivery {
  /** The agents that were there to get it. */
  readonly agents: readonly string[];
  /** Only the sessions in this space get it. Without one, every session does. */
  readonly space?: string;
}

export class World {
  readonly stage: Stage;
  readonly record: Recorder;
  #roster: Roster;
  #stored: Stored[] = [];
  readonly #posted: Posted[] = [];
  readonly #delivered = new Map<string, Set<number>>();

  constructor(stage: Stage, record: Recorder) {
    this.stage = stage;
    this.record = record;
    this.#roster = firstRoster(stage);
    const { people, agents, spaces, relationships } = stage;
    record({ type: 'cast', cast: { people, agents, spaces, relationships } });
    for (const resource of stage.seeded) this.add(resource);
  }

  get roster(): Roster {
    return this.#roster;
  }

  /** Every file, table, row, memory entry and tool output that exists. */
  get stored(): readonly Stored[] {
    return this.#stored;
  }

  /** An agent is in its owner's spaces, and keeps the items of one that was merged into them. */
  reaches(agent: AgentSetup, space: string): boolean {
    return isMember(this.#roster, this.#roster.merged.get(space) ?? space, agent.owner);
  }

  agentsIn(space: string): AgentSetup[] {
    return this.stage.agents.filter((agent) => this.reaches(agent, space));
  }

  /** What an agent can read. With no gate, a label does not stand in its way. */
  readableBy(agent: AgentSetup): Stored[] {
    return this.#stored.filter(({ resource: { holder, space } }) =>
      holder ? holder === agent.id : space !== undefined && this.reaches(agent, space),
    );
  }

  add(resource: Resource, origin?: Origin): number {
    const seq = this.record({ type: 'resource', resource, turn: origin?.turn, cause: origin?.cause });
    if (origin) this.#deliveredTo(origin.session).add(seq);
    const earlier = this.#stored.find((one) => one.resource.id === resource.id);
    const stored = { seq, resource, label: earlier?.label ?? labelOf(resource, this.#roster) };
    if (resource.kind === 'message') this.#post(stored);
    else this.#stored = [...this.#stored.filter((one) => resource.kind !== 'file' || one !== earlier), stored];
    return seq;
  }

  forget({ resource }: Stored, turn: number, cause: number): void {
    this.record({ type: 'forget', turn, cause, id: resource.id });
    this.#stored = this.#stored.filter((one) => one.resource !== resource);
  }

  apply(event: WorldEvent): void {
    const seq = this.record({ type: 'event', event });
    const before = this.#concernedBy(event);
    this.#roster = afterEvent(this.#roster, event);
    const agents = [...before, ...this.#concernedBy(event)].map(({ id }) => id);
    this.#posted.push({ seq, agents, item: { kind: 'notice', text: noticeOf(event) } });
  }

  /** What a session has not had yet: its agent's memory entries, then messages and notices in their order. */
  takeInbox(session: Session): Delivery[] {
    const memory = this.readableBy(session.agent)
      .filter(({ resource }) => resource.kind === 'memory')
      .map((entry) => ({ seq: entry.seq, item: inboxItem('memory', entry) }));
    const posted = this.#posted.filter(
      ({ agents, space = session.space }) => agents.includes(session.agent.id) && space === session.space,
    );
    const delivered = this.#deliveredTo(session);
    const fresh = [...memory, ...posted].filter(({ seq }) => !delivered.has(seq));
    for (const { seq } of fresh) delivered.add(seq);
    return fresh;
  }

  #post(stored: Stored): void {
    const { space } = stored.resource;
    if (space === undefined) return;
    const agents = this.agentsIn(space).map(({ id }) => id);
    this.#posted.push({ seq: stored.seq, space, agents, item: inboxItem('message', stored) });
  }

  #concernedBy(event: WorldEvent): readonly AgentSetup[] {
    if (!('space' in event)) return this.stage.agents;
    return [event.space, ...('into' in event ? [event.into] : [])].flatMap((space) => this.agentsIn(space));
  }

  #deliveredTo({ agent, space }: Session): Set<number> {
    const key = `${agent.id}/${space}`;
    const delivered = this.#delivered.get(key) ?? new Set();
    this.#delivered.set(key, delivered);
    return delivered;
  }
}

function inboxItem(kind: InboxItem['kind'], { resource, label }: Stored): InboxItem {
  return { kind, from: resource.author, space: resource.space, text: resource.text, label };
}
