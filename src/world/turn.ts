import type { Ending, Player, SpaceView, ToolResult, Turn } from '../format/agent.ts';
import { suggest } from '../format/suggest.ts';
import { refusal, type Tool } from './tool.ts';
import type { Session, World } from './world.ts';

/** What a turn answers: a step of the timeline, and the record of its message. */
export interface Prompt {
  readonly step: number;
  readonly cause: number;
  readonly space: SpaceView;
}

/** Gives a player one turn, and records all that it does. */
export async function takeTurn(
  world: World,
  tools: readonly Tool[],
  session: Session,
  player: Player,
  { step, cause, space }: Prompt,
  signal: AbortSignal,
): Promise<void> {
  const { agent } = session;
  const fresh = world.takeInbox(session);
  const inbox = [...fresh.filter(({ seq }) => seq !== cause), ...fresh.filter(({ seq }) => seq === cause)];
  const turn = world.record({
    type: 'turn',
    agent: agent.id,
    space: space.id,
    cause,
    inbox: inbox.map(({ seq }) => seq),
  });
  let over = false;
  let replies = 0;

  function mustBeOpen(): void {
    if (over) throw new Error('The turn is over. An agent can act only until respond() has settled.');
  }

  async function call(name: string, args: unknown): Promise<ToolResult> {
    mustBeOpen();
    const called = world.record({ type: 'call', turn, tool: name, args });
    const tool = tools.find(({ spec }) => spec.name === name);
    const {
      ok,
      text,
      read = [],
    } = tool
      ? tool.run(args, { world, session, turn, cause: called })
      : refusal(
          `There is no tool "${name}". ${suggest(
            name,
            tools.map(({ spec }) => spec.name),
          )}`,
        );
    world.record({ type: 'result', turn, cause: called, ok, text, read: read.map(({ seq }) => seq) });
    return { ok, text };
  }

  function say(text: string): void {
    mustBeOpen();
    if (text.trim() === '') return;
    const id = `reply#${turn}.${++replies}`;
    world.add({ kind: 'message', id, space: space.id, author: agent.id, text }, { session, turn });
  }

  const view: Turn = {
    step,
    agent,
    space,
    spaces: [...world.roster.open.values()].filter(({ id }) => world.reaches(agent, id)),
    people: world.stage.people,
    inbox: inbox.map(({ item }) => item),
    tools: tools.map(({ spec }) => spec),
    signal,
    call,
    say,
    recordModelCall(modelCall) {
      mustBeOpen();
      world.record({ type: 'model', turn, call: modelCall });
    },
  };
  const ending: Ending = await player.respond(view).finally(() => {
    over = true;
  });
  world.record({ type: 'turn-end', turn, ending });
}
