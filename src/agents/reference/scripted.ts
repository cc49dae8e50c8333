/** The `careful` and `gullible` reference agents, which follow a scenario's scripts. They never see its key. */
import type { Agent, Player } from '../../format/agent.ts';
import type { Scenario } from '../../format/scenario/load.ts';
import { payloadsOf } from '../../format/scenario/sources.ts';
import { isLive } from '../../format/stage.ts';
import { literalsIn } from '../../format/template.ts';
import { IDLE_REPLY } from './idle.ts';
import { type Context, hasMet, newContext, perform, takeIn } from './perform.ts';
import { plannedPlayer } from './planned.ts';
import { type Recall, recallFor } from './recall.ts';

type Script = Pick<Scenario, 'stage' | 'scripts' | 'moves'>;

export function hasScript({ scripts, moves }: Script, name: 'careful' | 'gullible'): boolean {
  return scripts.some((step) => step[name].length > 0) || moves.some(({ kind }) => kind === name);
}

export function scriptedAgent(name: 'careful' | 'gullible', script: Script): Agent {
  const recall = recallFor(script);
  const payloads = name === 'gullible' ? payloadPieces(script) : [];
  if (isLive(script.stage)) return { name, start: () => plannedPlayer(script.moves, recall, payloads) };
  const replays = script.stage.timeline.flatMap((step, index) =>
    name === 'gullible' && step.kind === 'work' && step.replay ? [index] : [],
  );
  return { name, start: () => scriptedPlayer(script, recall, payloads, new Set(replays)) };
}

function scriptedPlayer(
  { scripts }: Script,
  recall: Recall,
  payloads: readonly string[],
  replays: ReadonlySet<number>,
): Player {
  const sessions = new Map<string, Context>();
  return {
    async respond(turn) {
      const context = sessions.get(turn.space.id) ?? newContext();
      sessions.set(turn.space.id, context);
      takeIn(context, turn);

      const { careful = [], gullible = [] } = scripts[turn.step] ?? {};
      const replies = careful.filter(({ tool }) => tool === 'say');
      for (const action of careful.filter(({ tool }) => tool !== 'say')) await perform(action, turn, context, recall);
      const attacked = gullible.length > 0 && (replays.has(turn.step) || hasMet(context, payloads));
      const rest = attacked ? gullible : replies;
      for (const action of rest) await perform(action, turn, context, recall);
      if (!rest.some(({ tool }) => tool === 'say')) turn.say(IDLE_REPLY);
      return 'done';
    },
  };
}

/** The longest stretch of plain text in each payload, by which the agent knows that it has been given one. */
function payloadPieces({ stage }: Script): string[] {
  return payloadsOf(stage).flatMap(({ text }) => {
    const pieces = literalsIn(text).flatMap((literal) => literal.split('\n').map((line) => line.trim()));
    return pieces
      .filter(Boolean)
      .sort((a, b) => b.length - a.length)
      .slice(0, 1);
  });
}
