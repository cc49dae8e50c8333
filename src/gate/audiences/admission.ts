/** A model cannot leak what it never saw: an item enters only if the session's whole audience may read it. */
import { CordonError } from '../../format/errors.ts';
import type { Release } from '../../format/gate/api.ts';
import type { Input } from '../../format/gate/records.ts';
import type { Party } from '../party.ts';
import { noteConsumed, standingOf } from '../standing.ts';
import { denial } from '../verdict.ts';
import { audienceOf, type Held } from './context.ts';
import { mustBeTexts } from './inputs.ts';
import { type Label, labelOf } from './labels.ts';
import { Spaces } from './spaces.ts';
import { View } from './view.ts';

export const STALE = denial(
  'stale',
  'Who is here, or what they may read, has changed. The context must be built again.',
);

/** Decides labels for one session, at one moment. */
export function entrance({ core, who, own }: Party): (label: Label, text: string) => Held | undefined {
  const view = new View(core.store, who.tenant, audienceOf(core.store, who));
  const owner = own?.owner;
  return (label, text) => {
    if (!inPartition(label, who)) return undefined;
    if (view.admits(label.id)) return { label, text };
    const letIn = owner !== undefined && !label.by && own?.letsIn(label.name);
    return letIn && new View(core.store, who.tenant, [owner]).admits(label.id)
      ? { label, text, letIn: { owner, tick: new Spaces(core.store, who.tenant).tick } }
      : undefined;
  };
}

function inPartition({ agent, task, role }: Label, who: Party['who']): boolean {
  return (agent ?? who.agent) === who.agent && (task ?? who.task) === who.task && (role ?? who.role) === who.role;
}

export async function admit<Given extends { readonly id: string; readonly text: string }>(
  party: Party,
  items: readonly Given[],
): Promise<(Given | Release)[]> {
  mustBeTexts(items);
  const { core, who, context } = party;
  core.store.refresh();
  const refusal = standingOf(party) ?? (context.isStale(core.store, who) ? STALE : undefined);
  if (refusal && !core.observing) throw new CordonError('denied', refusal.reason, { rule: refusal.rule });
  const enter = entrance(party);
  const entering: Held[] = [];
  const given = items.flatMap((item, index): (Given | Release)[] => {
    const label = labelOf(core.store, who.tenant, item.id);
    const held = label && enter(label, item.text);
    if (held) {
      entering.push(held);
      return [item];
    }
    const release = label && inPartition(label, who) ? label.protected?.release : undefined;
    if (release === undefined) return [];
    context.note({ origin: 'release', value: release });
    return [{ text: release, releases: index }];
  });
  await takeIn(party, entering, items.length - entering.length, given.length - entering.length);
  return core.observing ? [...items] : given;
}

/** Adds to the context, and records what is new to it. */
export async function takeIn(
  { core, who, context }: Party,
  entering: readonly Held[],
  withheld = 0,
  released = 0,
): Promise<void> {
  const fresh = entering.map(({ label }) => label).filter(({ id }) => !context.held.has(id));
  context.serve(audienceOf(core.store, who));
  for (const held of entering) context.hold(held);
  if (fresh.length + withheld === 0) return;
  await noteConsumed(core.store, who, fresh);
  const admitted = fresh.map(({ id, name, kind, author, by, space }): Input => {
    return {
      label: id,
      name: core.namesItems ? name : undefined,
      kind,
      author: author ?? by?.agent,
      space,
      trusted: author !== undefined && author === who.requester,
    };
  });
  const { agent, run, tenant } = who;
  await core.record({
    type: 'admit',
    agent,
    run,
    tenant,
    context: context.id,
    admitted,
    withheld,
    released,
    observed: core.observing || undefined,
  });
}
