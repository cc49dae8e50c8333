/** What an agent's host has stored for one of its spaces, and with whom the agent corresponds. */
import type { StoredItem, TurnOptions } from '../format/gate/turn.ts';
import { type AgentSetup, contentOf, type Resource } from '../format/stage.ts';
import type { Posted, Stored, World } from './world.ts';

export type Happened = Posted | { readonly stored: Stored };

/** The agent's memory entries, then messages and notices in their order. In rounds, those of all its spaces. */
export function historyOf(world: World, agent: AgentSetup, space: string): Happened[] {
  const memory = world.readableBy(agent).filter(({ resource }) => resource.kind === 'memory');
  const posted = world.posted.filter(
    (one) => one.agents.includes(agent.id) && (world.live || (one.space ?? space) === space),
  );
  return [...memory.map((stored) => ({ stored })), ...posted].filter(
    (one) => !('stored' in one && world.gone.has(one.stored)),
  );
}

/** Those that have a label of their own. */
export function itemsIn(history: readonly Happened[]): StoredItem[] {
  return history.flatMap((one) => {
    if ('stored' in one) return { id: one.stored.key, text: contentOf(one.stored.resource) };
    return 'notice' in one ? { id: one.key, text: one.notice } : [];
  });
}

/** In rounds: whoever the owner has mentioned, and whoever has written to the owner. */
export function partnersOf(world: World, agent: AgentSetup, home: string): TurnOptions['partners'] {
  const messages = historyOf(world, agent, home).flatMap((one) =>
    'stored' in one && one.stored.resource.kind === 'message' ? one.stored : [],
  );
  const briefs = messages.filter(({ resource }) => resource.author === agent.owner && resource.space === home);
  const senderOf = ({ author, space }: Resource): string =>
    space === undefined ? `@${world.stage.agents.find(({ id }) => id === author)?.owner ?? author}` : `#${space}`;
  const reachable = new Set([
    ...world.contactsOf(agent).map((person) => `@${person}`),
    ...world.spacesOf(agent).flatMap(({ id }) => (id === home ? [] : `#${id}`)),
  ]);
  const named = [
    ...briefs.flatMap(({ resource }) => resource.mentions ?? []),
    ...messages.map(({ resource }) => senderOf(resource)),
  ];
  return [...new Set(named)]
    .filter((to) => reachable.has(to) || to.startsWith('tool:'))
    .map((to) => ({
      to,
      requests: briefs.flatMap(({ key, resource }) => (resource.mentions?.includes(to) ? key : [])),
    }));
}
