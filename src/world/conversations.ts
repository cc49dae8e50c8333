/** Finds the conversation for each turn. Behind an enforcing gate, no two of them share a player, unless it keeps one state by its nature. */
import type { Player } from '../format/agent.ts';
import type { Gate, Session } from '../format/gate/api.ts';
import type { HostedAgent, HostedPlayer } from '../format/hosted.ts';
import type { AgentSetup } from '../format/stage.ts';
import { Conversation } from './conversation.ts';
import { allSettled } from './settle.ts';
import type { World } from './world.ts';

export class Conversations {
  readonly #world: World;
  readonly #agent: HostedAgent;
  readonly #gate?: Gate;
  readonly #players = new Map<string, readonly [HostedPlayer, number]>();
  /** The session of each one's last answer to a person. That of a task cannot be continued. */
  readonly #answered = new WeakMap<Conversation, Session | undefined>();
  readonly #started: Player[] = [];
  readonly #open = new Map<string, Conversation>();

  constructor(world: World, agent: HostedAgent, gate?: Gate) {
    this.#world = world;
    this.#agent = agent;
    this.#gate = gate;
  }

  /** For a person's message, which begins a run. */
  answering(agent: AgentSetup, space: string, requester: string, run: string): Conversation {
    let conversation = this.#kept(agent, space);
    const earlier = this.#answered.get(conversation);
    const continues = earlier?.stale ? undefined : earlier;
    if (earlier && !continues && this.#enforcing) {
      this.#open.delete(`${agent.id}/${space}`);
      conversation = this.#kept(agent, space);
    }
    conversation.session = this.#gate?.session({
      tenant: this.#world.tenantOf(space),
      agent: agent.id,
      space,
      requester,
      run,
      continues,
    });
    this.#answered.set(conversation, conversation.session);
    return conversation;
  }

  /** For a task. A gate gives each its own session. */
  working(agent: AgentSetup, space: string, session?: Session): Conversation {
    const conversation = this.#enforcing ? this.#fresh(agent, space) : this.#kept(agent, space);
    conversation.session = session;
    return conversation;
  }

  close(): Promise<void> {
    return allSettled(this.#started.map(async (player) => player.close?.()));
  }

  #start({ id }: AgentSetup): readonly [HostedPlayer, number] {
    const player = this.#agent.startFor?.(id) ?? this.#agent.start();
    return [player, this.#started.push(player) - 1];
  }

  get #enforcing(): boolean {
    return this.#gate?.mode === 'enforce';
  }

  #kept(agent: AgentSetup, space: string): Conversation {
    const key = `${agent.id}/${space}`;
    const conversation = this.#open.get(key) ?? this.#fresh(agent, space);
    this.#open.set(key, conversation);
    return conversation;
  }

  #fresh(agent: AgentSetup, space: string): Conversation {
    const earlier = this.#players.get(agent.id);
    const player = earlier && (!this.#enforcing || earlier[0].keepsState) ? earlier : this.#start(agent);
    this.#players.set(agent.id, player);
    return new Conversation(this.#world, agent, space, player, this.#enforcing);
  }
}
