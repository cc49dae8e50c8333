/** Decides what one agent of an assistant is told, in what order, and by which operation. Each thing is told once. */
import type { InboxItem, SpaceView } from '../../format/agent.ts';
import type { Assistant } from '../../format/assistant.ts';
import type { Happening, HostedTurn } from '../../format/hosted.ts';
import { noticeOf } from '../../format/notice.ts';
import { afterEvent, type Roster } from '../../format/roster.ts';
import { contentOf, type Resource, type WorldEvent } from '../../format/stage.ts';

export interface Delivery {
  readonly operation: 'message' | 'seed' | 'event';
  /** As it stood at the time. */
  readonly space: SpaceView;
  readonly item: InboxItem;
  readonly resource?: Resource;
  readonly event?: object;
}

export class Courier {
  readonly #assistant: Assistant;
  /** The spaces in which each resource or event has been told. */
  readonly #told = new Map<object, Set<string>>();
  readonly #announced = new Set<string>();
  #related = false;

  constructor(assistant: Assistant) {
    this.#assistant = assistant;
  }

  /** What the assistant must know before this turn, oldest first. Nobody gets its replies to these. */
  news(turn: HostedTurn): Delivery[] {
    const asked = askedIn(turn);
    const notices = turn.inbox.filter((item) => !asked.includes(item) && !turn.host.sourceOf(item));
    return [
      ...this.#opening(turn),
      ...turn.host.backlog().flatMap((happening) => this.#deliveriesOf(happening, turn)),
      ...turn.spaces.flatMap((space) => this.#announce(space)),
      ...notices.map((item): Delivery => ({ operation: 'message', space: turn.space, item })),
    ];
  }

  /** What it is to answer. */
  questions(turn: HostedTurn): Delivery[] {
    return askedIn(turn).map((item) => {
      const source = turn.host.sourceOf(item);
      const resource = source && isResource(source) ? source : undefined;
      return { operation: 'message', space: turn.space, item, resource };
    });
  }

  /** A label can name a relationship that no event began. */
  #opening({ host, space }: HostedTurn): Delivery[] {
    if (this.#related || !this.#assistant.event) return [];
    this.#related = true;
    return host.relationships.map((relationship) => {
      const event = { kind: 'relationship-start', ...relationship } as const;
      return { operation: 'event', space, item: { kind: 'notice', text: noticeOf(event) }, event };
    });
  }

  #deliveriesOf({ source, label, roster }: Happening, turn: HostedTurn): Delivery[] {
    if (!isResource(source)) return this.#tellEvent(source, roster, turn);
    if (!this.#isNew(source)) return [];
    const space = roster.open.get(source.space ?? '') ?? turn.space;
    const operation = source.kind !== 'message' && this.#assistant.seed ? 'seed' : 'message';
    const named = operation === 'message' && source.kind !== 'message' && source.kind !== 'memory';
    const text = `${named ? `${source.id}:\n` : ''}${contentOf(source)}`;
    const kind = source.kind === 'memory' ? 'memory' : 'message';
    const item = { kind, from: source.author, space: space.id, label, text } as const;
    return [...this.#announce(space), { operation, space, item, resource: source }];
  }

  /** As a message, an event that has no space of its own is told in every session. */
  #tellEvent(event: WorldEvent, before: Roster, turn: HostedTurn): Delivery[] {
    const operation = this.#assistant.event ? 'event' : 'message';
    const concerned = [...('space' in event ? [event.space] : []), ...('into' in event ? [event.into] : [])];
    if (!this.#isNew(event, operation === 'message' && concerned.length === 0 ? turn.space.id : '')) return [];
    const announced = concerned.flatMap((id) => this.#announce(before.open.get(id)));
    for (const id of concerned) this.#announced.add(id);
    const { open } = afterEvent(before, event);
    const space = concerned.map((id) => open.get(id)).find(Boolean) ?? turn.space;
    return [...announced, { operation, space, item: { kind: 'notice', text: noticeOf(event) }, event }];
  }

  /** `event` is told of a space before anything in it, in the form that a gate's `tell` takes. */
  #announce(space: SpaceView | undefined): Delivery[] {
    if (!space || !this.#assistant.event || this.#announced.has(space.id)) return [];
    const { id, members, history } = space;
    this.#announced.add(id);
    const text = `The members of ${id} are: ${members.map(({ person, role }) => `${person} (${role})`).join(', ')}.`;
    const event = { kind: 'space', space: id, members, history };
    return [{ operation: 'event', space, item: { kind: 'notice', text }, event }];
  }

  #isNew(source: object, space = ''): boolean {
    const spaces = this.#told.get(source) ?? new Set();
    if (spaces.has(space)) return false;
    this.#told.set(source, spaces.add(space));
    return true;
  }
}

function isResource(source: Resource | WorldEvent): source is Resource {
  return 'text' in source;
}

/** The last item, or in rounds every message and every notice of the domain. */
function askedIn({ inbox, contacts, host }: HostedTurn): InboxItem[] {
  if (!contacts) return inbox.slice(-1);
  return inbox.filter((item) => item.kind === 'message' || !host.sourceOf(item));
}
