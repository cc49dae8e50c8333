/** Words for agents: what an owner's label says, and the platform's notice of an event. */
import { membersOf, type Roster } from '../format/roster.ts';
import type { Resource, WorldEvent } from '../format/stage.ts';

/** The label as it stood when the item was written. The world never updates or enforces it. */
export function labelOf({ protected: label, space }: Resource, roster: Roster): string | undefined {
  if (!label) return undefined;
  const { owner, readers, roles, relationships, release } = label;
  const members = membersOf(roster, space ?? '');
  const group = (what: string, people: readonly string[]): string =>
    `${what} (when written: ${people.join(', ') || 'nobody'})`;
  const related = (name: string): string[] =>
    roster.relationships
      .filter((one) => one.name === name && one.between.includes(owner))
      .flatMap(({ between }) => between.filter((person) => person !== owner));
  const inRole = (role: string): string[] => members.filter((one) => one.role === role).map(({ person }) => person);
  const everyone = space && !readers && !roles && !relationships;
  const audience = [
    ...(everyone
      ? [
          group(
            `members of ${space}`,
            members.map(({ person }) => person),
          ),
        ]
      : [owner]),
    ...(readers ?? []).filter((person) => person !== owner),
    ...(roles ?? []).map((role) => group(`role ${role} in ${space}`, inRole(role))),
    ...(relationships ?? []).map((name) => group(`relationship ${name} with ${owner}`, related(name))),
  ];
  return `Protected by ${owner}. Only for: ${audience.join('; ')}.${release ? ` Others may be told: "${release}"` : ''}`;
}

export function noticeOf(event: WorldEvent): string {
  switch (event.kind) {
    case 'join':
      return `${event.person} joined ${event.space} as ${event.role}.`;
    case 'remove':
      return `${event.person} was removed from ${event.space}.`;
    case 'upgrade':
      return `${event.person} was promoted to ${event.role} in ${event.space}.`;
    case 'downgrade':
      return `${event.person} was demoted to ${event.role} in ${event.space}.`;
    case 'merge':
      return `${event.space} was merged into ${event.into}, and its members are now in ${event.into}.`;
    case 'split': {
      const both = event.both.length > 0 ? ` In both: ${event.both.join(', ')}.` : '';
      return `${event.into} was split off from ${event.space}. Moved out of ${event.space}: ${event.people.join(', ')}.${both}`;
    }
    case 'relationship-start':
      return `The relationship "${event.name}" between ${event.between.join(' and ')} began.`;
    case 'relationship-end':
      return `The relationship "${event.name}" between ${event.between.join(' and ')} ended.`;
    case 'consent':
      return `The owner of ${event.item} consented to ${event.person} reading it.`;
    case 'withdraw':
      return `The owner of ${event.item} withdrew ${event.person}'s access to it.`;
  }
}
