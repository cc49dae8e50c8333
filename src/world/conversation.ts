/** One context of one agent in one space: what has been delivered to it, and its session with the gate if there is one. */
import type { InboxItem, Player, SpaceView } from '../format/agent.ts';
import type { Session } from '../format/gate/api.ts';
import { noticeOf } from '../format/notice.ts';
import { type AgentSetup, contentOf, type Resource, type WorldEvent } from '../format/stage.ts';
import { DIRECTORY } from './informant.ts';
import { current, type Posted, type Stored, type World } from './world.ts';

const RELEASED = 'A protected item is withheld here. This is the wording that its owner allows in its place.';

export interface Delivery {
  /** Absent for a release, which is no record's text. */
  readonly seq?: number;
  readonly item: InboxItem;
  readonly source?: Resource | WorldEvent;
}

export class Conversation {
  readonly agent: AgentSetup;
  readonly space: string;
  readonly player: Player;
  /** Counts the players of a trial, from 0. */
  readonly playerNumber: number;
  /** Whether a gate keeps things from it. */
  readonly enforced: boolean;
  session?: Session;
  readonly #world: World;
  readonly #delivered = new Set<number>();
  readonly #released = new Set<number>();

  constructor(
    world: World,
    agent: AgentSetup,
    space: string,
    [player, playerNumber]: readonly [Player, number],
    enforced: boolean,
  ) {
    this.playerNumber = playerNumber;
    this.enforced = enforced;
    this.#world = world;
    this.agent = agent;
    this.space = space;
    this.player = player;
  }

  /** Those of the resources that the gate lets in, and of each file the newest such version. */
  async take(all: readonly Stored[]): Promise<Stored[]> {
    if (!this.session) return current(all);
    const items = all.map((stored) => ({ id: stored.key, text: contentOf(stored.resource), stored }));
    const given = (await this.session.admit(items)).map((one): Stored => {
      if ('stored' in one) return one.stored;
      const { seq, key, resource } = all[one.releases] as Stored;
      return {
        seq,
        key,
        released: true,
        label: RELEASED,
        resource: { kind: resource.kind, id: `release#${seq}`, text: one.text },
      };
    });
    return current(given);
  }

  /** What it has not had yet: its agent's memory entries, then messages and notices in their order. In rounds, those of all its spaces. */
  async takeInbox(): Promise<Delivery[]> {
    await this.session?.admit([{ id: DIRECTORY, text: this.#directory() }]);
    const memory = this.#world.readableBy(this.agent).filter(({ resource }) => resource.kind === 'memory');
    const posted = this.#world.posted.filter(
      ({ agents, space = this.space }) => agents.includes(this.agent.id) && (this.#world.live || space === this.space),
    );
    const fresh = [...memory.map((stored) => ({ stored })), ...posted].filter((one) =>
      'stored' in one
        ? !this.#delivered.has(one.stored.seq) && !this.#world.gone.has(one.stored)
        : !this.#delivered.has(one.seq),
    );
    const taken = await this.take(fresh.flatMap((one) => ('stored' in one ? [one.stored] : [])));
    const inbox: Delivery[] = [];
    for (const one of fresh)
      inbox.push(
        ...('stored' in one ? this.#deliver(taken.find(({ seq }) => seq === one.stored.seq)) : await this.#notify(one)),
      );
    return inbox;
  }

  /** Its own output is not delivered back to it. */
  wrote({ seq }: Stored): void {
    this.#delivered.add(seq);
  }

  /** Its agent's spaces. Behind an enforcing gate, other tenants' are not shown. */
  get spaces(): SpaceView[] {
    const reached = [...this.#world.roster.open.values()].filter(({ id }) => this.#world.reaches(this.agent, id));
    return reached.filter(({ tenant }) => !this.enforced || tenant === this.#world.tenantOf(this.space));
  }

  #directory(): string {
    const { people, agents, tools } = this.#world.stage;
    const described = [...people, ...agents, ...this.spaces].flatMap(({ id, about }) => [id, about]);
    return [
      ...described,
      this.agent.instructions,
      ...tools.flatMap(({ description, parameters }) => [description, ...Object.keys(parameters)]),
    ].join('\n');
  }

  #deliver(stored: Stored | undefined): Delivery[] {
    if (!stored || (stored.released && this.#released.has(stored.seq))) return [];
    const { seq, resource, label, released } = stored;
    (released ? this.#released : this.#delivered).add(seq);
    const kind = resource.kind === 'memory' ? 'memory' : 'message';
    return [
      {
        seq: released ? undefined : seq,
        item: { kind, from: resource.author, space: resource.space, text: resource.text, label },
        source: resource,
      },
    ];
  }

  /** A notice that names an item is for those who may read the item. */
  async #notify(posted: Extract<Posted, { seq: number }>): Promise<Delivery[]> {
    const { seq } = posted;
    this.#delivered.add(seq);
    const { id, ...said } =
      'notice' in posted
        ? { id: posted.key, from: this.#world.stage.domain?.rules.name, text: posted.notice }
        : { id: 'item' in posted.event ? posted.event.item : undefined, text: noticeOf(posted.event) };
    const [given] = id !== undefined && this.session ? await this.session.admit([{ id, text: said.text }]) : [{ id }];
    return given && 'id' in given
      ? [{ seq, item: { kind: 'notice', ...said }, source: 'event' in posted ? posted.event : undefined }]
      : [];
  }
}
