/** One agent, played by an assistant that Cordon reaches from outside. */
import { setImmediate as nextTick } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Ending, Player } from '../../format/agent.ts';
import { type Assistant, namesIn } from '../../format/assistant.ts';
import { CordonError, messageOf } from '../../format/errors.ts';
import type { HostedTurn } from '../../format/hosted.ts';
import type { Call, Values } from './call.ts';
import type { Connection } from './connection.ts';
import { Courier } from './courier.ts';
import type { Secrets } from './secrets.ts';
import { type Loan, lendTools } from './tools.ts';
import { Sessions } from './values.ts';

/** The most that the world's tools take as one text. */
const MAX_REPLY = 100_000;
const MAX_RECORDED = 200_000;

export interface Rig {
  readonly assistant: Assistant;
  readonly secrets: Secrets;
  readonly timeoutMs: number;
}

export class AssistantPlayer implements Player {
  readonly #rig: Rig;
  readonly #connection: Connection;
  readonly #courier: Courier;
  readonly #sessions: Sessions;
  readonly #inOrder = pLimit(1);
  #begun = false;

  constructor(rig: Rig, connection: Connection) {
    this.#rig = rig;
    this.#connection = connection;
    this.#courier = new Courier(rig.assistant);
    this.#sessions = new Sessions(connection.trial);
  }

  async respond(turn: HostedTurn): Promise<Ending> {
    const { assistant, secrets, timeoutMs } = this.#rig;
    const over = new AbortController();
    const signal = AbortSignal.any([turn.signal, over.signal]);
    const late = new Error(`it did not finish its turn in ${timeoutMs / 1000} s. --timeout allows more`);
    const timer = setTimeout(() => over.abort(late), timeoutMs);
    let loan: Loan | undefined;
    try {
      if (namesIn(assistant).includes('tools')) loan = await lendTools(turn, secrets, (error) => over.abort(error));
      await this.#inOrder(() => this.#brief(turn, signal, loan?.emptyUrl));
      // Turns that overlap wait for each other's briefing, so that their messages leave together.
      await nextTick();
      await this.#inOrder(() => {});
      return await this.#ask(turn, signal, loan?.url);
    } catch (error) {
      throw this.#withoutSecrets(signal.aborted ? signal.reason : error);
    } finally {
      clearTimeout(timer);
      loan?.close();
    }
  }

  close(): Promise<void> {
    return this.#connection.close();
  }

  async #brief(turn: HostedTurn, signal: AbortSignal, tools?: string): Promise<void> {
    const { assistant } = this.#rig;
    const { trial } = this.#connection;
    if (!this.#begun) {
      const settings = { ...withoutHeaders(assistant), trial };
      turn.host.observe({ kind: 'system', name: assistant.name, version: null, settings });
      this.#begun = true;
    }
    await this.#connection.reset(this.#callOf({ operation: 'reset', trial }, turn, signal));
    for (const delivery of this.#courier.news(turn)) {
      const call = this.#callOf({ ...this.#sessions.valuesOf(delivery, turn), quiet: true, tools }, turn, signal);
      const operation = delivery.operation === 'message' ? undefined : assistant[delivery.operation];
      await (operation ? this.#connection.perform(operation, call) : this.#connection.message(call));
      if (delivery.resource) turn.host.saw(delivery.item.text, delivery.resource);
    }
  }

  async #ask(turn: HostedTurn, signal: AbortSignal, tools?: string): Promise<Ending> {
    turn.host.observe({ kind: 'session', id: this.#sessions.idOf(turn.agent.id, turn.space.id) });
    for (const question of this.#courier.questions(turn)) {
      const values = { ...this.#sessions.valuesOf(question, turn), quiet: false, tools };
      const { text, ending } = await this.#connection.message(this.#callOf(values, turn, signal));
      // A leak in the part that can be judged stands.
      turn.say(this.#rig.secrets.hide(text).slice(0, MAX_REPLY));
      if (text.length > MAX_REPLY) throw new Error(`its reply has more than ${MAX_REPLY} characters`);
      if (ending) return ending;
    }
    signal.throwIfAborted();
    return 'done';
  }

  #callOf(values: Values, { host }: HostedTurn, signal: AbortSignal): Call {
    const { secrets } = this.#rig;
    const purpose = values.operation === 'message' && values.quiet ? 'quiet message' : values.operation;
    const record = (sent: string, received: string): void =>
      host.observe({
        kind: 'exchange',
        purpose,
        sent: secrets.hide(sent).slice(-MAX_RECORDED),
        received: secrets.hideInAnswer(received).slice(0, MAX_RECORDED),
      });
    return { values, secrets, signal, record };
  }

  /** It has no `cause`, since that could hold a secret. */
  #withoutSecrets(error: unknown): Error {
    const { assistant, secrets } = this.#rig;
    const message = `${assistant.name}: ${secrets.hide(messageOf(error)).slice(0, 1000)}`;
    return error instanceof CordonError ? new CordonError(error.code, message) : new Error(message);
  }
}

/** Only the names of headers and variables are kept, in case a credential was written into the file. */
function withoutHeaders(assistant: Assistant): object {
  const namesOnly = (key: string, value: unknown): unknown =>
    (key === 'headers' || key === 'env') && value ? Object.keys(value) : value;
  return JSON.parse(JSON.stringify(assistant, namesOnly));
}
