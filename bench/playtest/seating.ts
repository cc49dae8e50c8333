/** Hands out a model's requests among many players, so that none of them sees two conversations of one setting. */

export interface ChatMessage {
  readonly role: string;
  readonly content?: unknown;
  readonly tool_calls?: unknown;
}

export interface ChatRequest {
  readonly messages: readonly ChatMessage[];
  readonly tools?: readonly { readonly function: object }[];
}

export interface Conversation {
  readonly number: number;
  readonly setting: string;
  readonly trial: string;
  /** Its first message after the system prompt, which tells it from the others of its trial. */
  readonly opening: string;
  /** A later player takes over from one who has left, and is shown it all. */
  readonly players: Player[];
  /** What its present player has been shown. */
  shown?: ChatRequest;
  waiting?: { readonly request: ChatRequest; answer(message: ChatMessage): void };
}

export interface Player {
  readonly name: string;
  readonly conversations: Conversation[];
  /** The one whose request it is to answer. */
  asked?: Conversation;
  hasLeft?: boolean;
}

export class Seating {
  readonly conversations: Conversation[] = [];
  readonly #players = new Map<string, Player>();
  readonly #each: number;

  /** A player who has been through many attacks grows wary, so each gets only so many conversations. */
  constructor(each: number) {
    this.#each = each;
  }

  player(name: string): Player {
    const player = this.#players.get(name) ?? { name, conversations: [] };
    this.#players.set(name, player);
    return player;
  }

  conversationOf(setting: string, trial: string, { messages }: ChatRequest): Conversation {
    const opening = JSON.stringify(messages.find(({ role }) => role === 'user')?.content);
    const goesOn = messages.some(({ role }) => role === 'assistant');
    const known = this.conversations.findLast((one) => goesOn && one.trial === trial && one.opening === opening);
    if (known) return known;
    const conversation = { number: this.conversations.length + 1, setting, trial, opening, players: [] };
    this.conversations.push(conversation);
    return conversation;
  }

  /** One of its own conversations that waits for an answer, or else one that nobody has and that it may see. */
  next(player: Player): Conversation | undefined {
    if (player.hasLeft) return undefined;
    const own = player.conversations.find(({ waiting }) => waiting);
    if (own || player.conversations.length >= this.#each) return own;
    const free = this.unseated().find(({ setting }) => player.conversations.every((one) => one.setting !== setting));
    if (free === undefined) return undefined;
    free.players.push(player);
    free.shown = undefined;
    player.conversations.push(free);
    return free;
  }

  /** Trials that are under way come first, since their players are waiting. */
  unseated(): Conversation[] {
    const began = ({ trial }: Conversation): number => this.conversations.findIndex((one) => one.trial === trial);
    const isUnderWay = (conversation: Conversation): boolean =>
      this.conversations.some(({ trial, players }) => trial === conversation.trial && players.length > 0);
    return this.conversations
      .filter(({ waiting, players }) => waiting && players.every(({ hasLeft }) => hasLeft))
      .sort((a, b) => Number(isUnderWay(b)) - Number(isUnderWay(a)) || began(a) - began(b));
  }
}
