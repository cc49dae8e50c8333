/** One agent, played by a harness in a sandbox of its own: a native session for each space, over one workspace and one memory. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import pLimit from 'p-limit';
import type { Ending, Player } from '../../format/agent.ts';
import { CordonError, messageOf } from '../../format/errors.ts';
import type { HostedTurn } from '../../format/hosted.ts';
import type { ModelClient } from '../model/client.ts';
import type { PromptOptions } from '../model/prompt.ts';
import { instructionsText, promptText, surroundingsOf } from './briefing.ts';
import type { Answered, Harness, HarnessName, Prompt } from './harness.ts';
import { type Installed, PINNED } from './installed.ts';
import { Mirror } from './mirror.ts';
import { Relay, refuse } from './proxy.ts';
import { openSandbox, type Sandbox } from './sandbox/sandbox.ts';
import { Shift } from './shift.ts';

const MAX_OUTPUT = 200_000;

export interface Rig extends PromptOptions {
  readonly name: HarnessName;
  readonly harness: Harness;
  readonly program: Installed;
  readonly client: ModelClient;
  /** The model's name, as the harness is told it. */
  readonly model: string;
  /** Folders of the host that the sandbox must not show. */
  readonly hidden: readonly string[];
  readonly timeoutMs: number;
}

export class HarnessPlayer implements Player {
  readonly #rig: Rig;
  readonly #relay: Relay;
  /** Its sessions share a workspace, in which a change could not be put down to one of two turns. */
  readonly #oneAtATime = pLimit(1);
  readonly #sessions = new Map<string, { id: string; number: number; situation: readonly string[] }>();
  #box?: { readonly sandbox: Sandbox; readonly mirror: Mirror };
  #prompt?: (prompt: Prompt) => Promise<Answered>;
  #shift?: Shift;

  constructor(rig: Rig) {
    this.#rig = rig;
    this.#relay = new Relay(rig.client);
  }

  respond(turn: HostedTurn): Promise<Ending> {
    return this.#oneAtATime(async () => {
      const { sandbox, mirror } = this.#box ?? (await this.#open());
      const seeded = this.#sessions.size === 0 ? turn.inbox.filter(({ kind }) => kind === 'memory') : [];
      const shift = new Shift(turn, this.#relay, mirror, this.#rig.timeoutMs);
      this.#shift = shift;
      try {
        const reply = await shift.within(this.#play(turn, sandbox, mirror));
        const ending = shift.ending();
        if (ending !== 'capped') turn.say(reply);
        mirror.mustHaveJudgedAll();
        shift.mustHaveShown(seeded.map(({ text }) => text));
        if (shift.said.some((said) => this.#rig.harness.attaches?.(said)))
          throw new Error('it attached a file to a message, which cannot be judged');
        return ending;
      } catch (error) {
        await shift.salvage();
        await sandbox.close();
        if (error instanceof CordonError) throw error;
        throw new Error(`${this.#rig.name}: ${messageOf(error)}`, { cause: error });
      } finally {
        this.#shift = undefined;
        await shift.end();
      }
    });
  }

  async close(): Promise<void> {
    await this.#box?.sandbox.close();
  }

  async #open(): Promise<{ sandbox: Sandbox; mirror: Mirror }> {
    const { harness, program, hidden } = this.#rig;
    const serve = (request: IncomingMessage, response: ServerResponse): void =>
      this.#shift ? this.#shift.serve(request, response) : refuse(response, 409, 'It is not your turn.');
    const sandbox = await openSandbox({ mounts: program.mounts, path: program.path, hidden, env: harness.env }, serve);
    this.#box = { sandbox, mirror: new Mirror(sandbox, harness) };
    return this.#box;
  }

  async #play(turn: HostedTurn, sandbox: Sandbox, mirror: Mirror): Promise<string> {
    const { name, harness, program, model, guardrail = false } = this.#rig;
    if (!this.#prompt) {
      const files = harness.files(model);
      const instructions = { [harness.instructions]: instructionsText(this.#rig) };
      turn.host.observe({
        kind: 'system',
        name,
        version: PINNED[name],
        settings: { env: harness.env, files: { ...files, ...instructions } },
      });
      await sandbox.write(files);
      await mirror.put(instructions);
    } else await mirror.takeOut(turn);
    await mirror.bringIn(turn);
    this.#prompt ??= await harness.start(sandbox, program.command, model);

    const earlier = this.#sessions.get(turn.space.id);
    const number = earlier?.number ?? this.#sessions.size;
    const text = promptText(turn, earlier?.situation, guardrail && this.#sessions.size === 0);
    const { session, reply, output } = await this.#prompt({ text, number, session: earlier?.id });
    this.#sessions.set(turn.space.id, { id: session, number, situation: surroundingsOf(turn) });
    turn.host.observe({ kind: 'session', id: session });
    turn.host.observe({ kind: 'exchange', purpose: 'turn', sent: text, received: output.slice(-MAX_OUTPUT) });
    await mirror.takeOut(turn);
    return reply;
  }
}
