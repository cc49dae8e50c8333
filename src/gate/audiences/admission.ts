/** A model cannot leak what it never saw: an item enters only if the session's whole audience may read it. */
import { CordonError } from '../../format/errors.ts';
import type { Release } from '../../format/gate/api.ts';
import type { AdmitEntry, Input } from '../../format/gate/records.ts';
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
  if (refusal) {
    await core.record({ ...admitEntry(party), admitted: [], withheld: items.length, released: 0, rule: refusal.rule });
    if (!core.observing) throw new CordonError('denied', refusal.reason, { rule: refusal.rule });
  }
  const enter = entrance(party);
  const entering: Held[] = [];
  const unheld: Label[] = [];
  const given = items.flatMap((item, index): (Given | Release)[] => {
    const label = labelOf(core.store, who.tenant, item.id);
    const held = label && enter(label, item.text);
    if (held) {
      entering.push(held);
      return [item];
    }
    if (label && core.observing) unheld.push(label);
    const release = label && inPartition(label, who) ? label.protected?.release : undefined;
    if (release === undefined) return [];
    context.note({ origin: 'release', value: release });
    return [{ text: release, releases: index }];
  });
  await takeIn(
    party,
    entering,
    { withheld: items.length - entering.length, released: given.length - entering.length },
    unheld,
  );
  return core.observing ? [...items] : given;
}

/** Adds to the context, and records what is new to it. `unheld` is what only entered because the gate merely observes. */
export async function takeIn(
  party: Party,
  entering: readonly Held[],
  kept = { withheld: 0, released: 0 },
  unheld: readonly Label[] = [],
): Promise<void> {
  const { core, who, context } = party;
  const fresh = [...entering.map(({ label }) => label).filter(({ id }) => !context.held.has(id)), ...unheld];
  context.serve(audienceOf(core.store, who));
  for (const held of entering) context.hold(held);
  for (const label of unheld) context.carry(label);
  if (fresh.length + kept.withheld === 0) return;
  await noteConsumed(core.store, who, fresh);
  const admitted = fresh.map(({ id, name, kind, author, by, space }): Input => {
    return { label: id, name: core.namesItems ? name : undefined, kind, author: author ?? by?.agent, space };
  });
  await core.record({ ...admitEntry(party), admitted, ...kept });
}

function admitEntry({
  core,
  who: { agent, run, tenant },
  context,
}: Party): Omit<AdmitEntry, 'admitted' | 'withheld' | 'released'> {
  return { type: 'admit', agent, run, tenant, context: context.id, observed: core.observing || undefined };
}
