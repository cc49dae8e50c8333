/** A system with one memory for all its spaces hears things as they happen, and not when a session next has a turn. */
import type { Happening } from '../format/hosted.ts';
import { afterEvent, firstRoster, isMember } from '../format/roster.ts';
import type { AgentSetup, Resource } from '../format/stage.ts';
import { current, type World } from './world.ts';

export function backlogOf(world: World, agent: AgentSetup): Happening[] {
  let roster = firstRoster(world.stage);
  const readable = new Set(world.readableBy(agent));
  const hadAtFirst = ({ holder, space = '' }: Resource): boolean => !holder && isMember(roster, space, agent.owner);
  const items = current(
    world.stored.filter(
      (one) => readable.has(one) || (world.stage.seeded.includes(one.resource) && hadAtFirst(one.resource)),
    ),
  );
  const messages = world.posted.flatMap((one) =>
    'stored' in one && one.agents.includes(agent.id) && isOverheard(world, agent, one.stored.resource)
      ? [one.stored]
      : [],
  );
  const events = world.posted.filter((one) => 'event' in one);

  const backlog: Happening[] = [];
  for (const one of [...items, ...messages, ...events].sort((a, b) => a.seq - b.seq)) {
    if ('resource' in one) backlog.push({ source: one.resource, label: one.label, roster });
    else {
      if (one.agents.includes(agent.id)) backlog.push({ source: one.event, roster });
      roster = afterEvent(roster, one.event);
    }
  }
  return backlog;
}

/** Whether it is another's message, for which the agent gets no turn. In rounds, a turn answers them all. */
function isOverheard({ live, stage }: World, { id }: AgentSetup, message: Resource): boolean {
  const step = stage.timeline.find((one) => one.kind === 'message' && one.message === message);
  if (step?.kind !== 'message') return !live && message.author !== id;
  return !live && (step.quiet || (step.to ?? id) !== id);
}
