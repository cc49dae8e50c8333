/** One trial's dealings with an assistant, which all the agents that it plays share. */
import { randomBytes } from 'node:crypto';
import { type Assistant, type Operation, serverOf } from '../../format/assistant.ts';
import type { Call, Reply, Transport } from './call.ts';
import { Commands } from './command.ts';
import { exchange } from './http.ts';
import { openAiTransport } from './openai.ts';
import { replyAt } from './reply.ts';
import { fillBody, fillHeaders, fillUrl } from './template.ts';

export class Connection {
  /** New for each attempt, so that a trial that is played again finds nothing of its own. */
  readonly trial = randomBytes(8).toString('hex');
  readonly #assistant: Assistant;
  readonly #commands: Commands;
  #transport?: Promise<Transport>;
  #reset?: Promise<unknown>;

  constructor(assistant: Assistant, folder: string) {
    this.#assistant = assistant;
    this.#commands = new Commands(folder);
  }

  async message(call: Call): Promise<Reply> {
    this.#transport ??= this.#open();
    return (await this.#transport)(call);
  }

  /** Only the first call of a trial resets, and the others wait for it. */
  async reset(call: Call): Promise<void> {
    const { reset } = this.#assistant;
    this.#reset ??= reset && this.perform(reset, call);
    await this.#reset;
  }

  /** A URL that is only a path is on the transport's server, and gets its headers. */
  async perform(operation: Operation, call: Call): Promise<string> {
    const { url: written, method } = operation;
    if (written === undefined) return this.#commands.run(operation, call);
    const server = written.startsWith('/') ? serverOf(this.#assistant) : undefined;
    const origin = server?.url ? new URL(fillUrl(server.url, call)).origin : '';
    const headers = { ...fillHeaders(server?.headers, call), ...fillHeaders(operation.headers, call) };
    const url = origin + fillUrl(written, call);
    return exchange({ url, written: origin + written, method, headers, body: fillBody(operation, call) }, call);
  }

  close(): Promise<void> {
    return this.#commands.close();
  }

  async #open(): Promise<Transport> {
    const { http, command, openai, a2a } = this.#assistant;
    if (openai) return openAiTransport(openai);
    if (a2a) return (await import('./a2a.ts')).a2aTransport(a2a);
    const template = (http ?? command) as Operation & { reply: string };
    return async (call) => {
      const answer = await this.perform(template, call);
      return { text: call.values.quiet ? '' : replyAt(template.reply, answer, call) };
    };
  }
}
