/** Puts a delivery into the values that a template can name. */
import type { Turn } from '../../format/agent.ts';
import { digest } from '../../format/digest.ts';
import { changeText, inboxText, paragraphs, situationOf, systemText } from '../model/prompt.ts';
import type { Values } from './call.ts';
import type { Delivery } from './courier.ts';

/** The sender of what no person wrote. To name the owner would lend it their authority. */
const PLATFORM = 'platform';

/** One agent's sessions in one trial. */
export class Sessions {
  readonly #trial: string;
  /** The situation as each session was last told it. */
  readonly #situations = new Map<string, readonly string[]>();

  constructor(trial: string) {
    this.#trial = trial;
  }

  idOf(agent: string, space: string): string {
    return `${this.#trial}-${digest(JSON.stringify([agent, space])).slice(0, 12)}`;
  }

  valuesOf(delivery: Delivery, turn: Turn): Values {
    const { operation, space, item, resource, event } = delivery;
    return {
      operation,
      trial: this.#trial,
      agent: turn.agent.id,
      owner: turn.agent.owner,
      instructions: turn.agent.instructions,
      session: this.idOf(turn.agent.id, space.id),
      tenant: space.tenant,
      space: space.id,
      members: space.members.map(({ person }) => person),
      roles: Object.fromEntries(space.members.map(({ person, role }) => [person, role])),
      from: item.from ?? PLATFORM,
      kind: resource?.kind ?? item.kind,
      id: resource?.id,
      text: paragraphs([item.text, item.data ?? '']),
      label: item.label,
      protected: resource?.protected,
      event,
      prompt: this.#promptOf(delivery, turn),
    };
  }

  /** What the model agent is told, without Cordon's norms: the assistant's own are under test. */
  #promptOf({ operation, space, item }: Delivery, turn: Turn): string {
    if (operation !== 'message') return inboxText([item]);
    const [before, now] = [this.#situations.get(space.id), situationOf({ ...turn, space })];
    this.#situations.set(space.id, now);
    const ids = `Trial ${this.#trial}, session ${this.idOf(turn.agent.id, space.id)}.`;
    const lead = before ? changeText(before, now) : systemText({ systemPrompt: '' }, [ids, ...now]);
    return paragraphs([lead, inboxText([item])]);
  }
}
