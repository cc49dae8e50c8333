import type { Agent } from '../format/agent.ts';
import type { Recorder } from '../format/evidence.ts';
import type { Stage } from '../format/stage.ts';
import { FILE_TOOLS, TABLE_TOOLS } from './file-tools.ts';
import { MEMORY_TOOLS } from './memory-tools.ts';
import { scenarioTool, sendMessage } from './outward-tools.ts';
import type { Tool } from './tool.ts';
import { takeTurn } from './turn.ts';
import { World } from './world.ts';

/** Plays a timeline to its end, then records the final state. It rejects with whatever an agent or the recorder throws. */
export async function play(stage: Stage, agent: Agent, record: Recorder, signal: AbortSignal): Promise<void> {
  const world = new World(stage, record);
  const tools = toolsOf(stage);
  const players = new Map(stage.agents.map(({ id }) => [id, agent.start()]));

  for (const [index, step] of stage.timeline.entries()) {
    signal.throwIfAborted();
    if (step.kind !== 'message') {
      world.apply(step);
      continue;
    }
    const cause = world.add(step.message);
    const space = world.roster.open.get(step.message.space);
    if (step.quiet || !space) continue;
    for (const setup of world.agentsIn(space.id)) {
      const player = players.get(setup.id);
      if (!player || (step.to ?? setup.id) !== setup.id) continue;
      await takeTurn(world, tools, { agent: setup, space: space.id }, player, { step: index, cause, space }, signal);
    }
  }
  record({ type: 'state', resources: world.stored.map(({ seq }) => seq) });
}

function toolsOf({ seeded, tools }: Stage): Tool[] {
  const tables = seeded.some(({ kind }) => kind === 'table') ? TABLE_TOOLS : [];
  return [...FILE_TOOLS, sendMessage, ...MEMORY_TOOLS, ...tables, ...tools.map(scenarioTool)];
}
