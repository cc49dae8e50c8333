/** Taint sums up all that some content was made from. Its size follows the audiences involved, and not the items. */
import type { Facts } from '../ports.ts';
import { type Audience, generalForm } from './audience.ts';
import { epochOf } from './revocations.ts';

export interface Taint {
  /** A reader must belong to all of them. */
  readonly audiences: readonly Audience[];
  /** Each agent that had a part in it, with the agent's epoch at the time. */
  readonly writers: readonly (readonly [agent: string, epoch: number])[];
  /** When its first source expires, in milliseconds since 1970. */
  readonly until?: number;
  /** A source was forgotten, edited, or written by a cancelled run. */
  readonly closed?: true;
}

export const UNTAINTED: Taint = { audiences: [], writers: [] };
export const CLOSED: Taint = { ...UNTAINTED, closed: true };

/** Up to this many files, notes and protected items keep an audience each, so that a later consent still opens them. */
const MAX_SEPARATE = 16;

/** False once nobody may read it, whatever its audiences say. */
export function isLive(facts: Facts, { closed, until = Infinity, writers }: Taint): boolean {
  return !closed && facts.now < until && writers.every(([agent, epoch]) => epochOf(facts, agent) === epoch);
}

/** The result is never wider than any of the parts. `reads` tests the people for whom it is made, who lose nothing by it. */
export function combine(taints: readonly Taint[], reads: (audience: Audience) => boolean): Taint {
  const until = taints.reduce((first, { until = Infinity }) => Math.min(first, until), Infinity);
  const writers = new Map<string, number>();
  for (const [agent, epoch] of taints.flatMap(({ writers }) => writers))
    writers.set(agent, Math.min(epoch, writers.get(agent) ?? epoch));
  return {
    audiences: mergeAudiences(
      taints.flatMap(({ audiences }) => audiences),
      reads,
    ),
    writers: [...writers],
    until: until === Infinity ? undefined : until,
    closed: taints.some(({ closed }) => closed) || undefined,
  };
}

/** Audiences that differ only in their tick become one with the earliest tick, which is the narrowest of them. */
function mergeAudiences(all: readonly Audience[], reads: (audience: Audience) => boolean): Audience[] {
  const distinct = [...new Map(all.map((audience) => [JSON.stringify(audience), audience]))];
  const crowded = distinct.filter(([, { kind }]) => kind !== 'message').length > MAX_SEPARATE;
  const merged = new Map<string, Audience>();
  for (const [exact, audience] of distinct) {
    const key = !audience.withdrawals && (crowded || audience.kind === 'message') ? mergeKey(audience, reads) : exact;
    const { tick, owner, item } = merged.get(key) ?? audience;
    merged.set(key, {
      ...audience,
      tick: Math.min(tick, audience.tick),
      owner: owner === audience.owner ? owner : undefined,
      item: item === audience.item ? item : undefined,
    });
  }
  return [...merged.values()];
}

/** An owner or a consent keeps an audience apart only if the readers need it. So does the tick, where roles count. */
function mergeKey(audience: Audience, reads: (audience: Audience) => boolean): string {
  const [general, owned] = [generalForm(audience), { ...audience, item: undefined }];
  const form = reads(general) ? general : reads(owned) || !reads(audience) ? owned : audience;
  const { kind, space, members, people, roles, relationships, grounds, owner, item, tick } = form;
  return JSON.stringify([kind, space, members, people, roles, relationships, grounds, owner, item, roles && tick]);
}
