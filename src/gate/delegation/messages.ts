/** Work between agents, over a route that nobody trusts. */
import { z } from 'zod';
import type { Gate } from '../../format/gate/api.ts';
import type { Handoff, Message } from '../../format/gate/request.ts';
import { Attempt, canonical } from '../attempt.ts';
import { entrance, takeIn } from '../audiences/admission.ts';
import { Context } from '../audiences/context.ts';
import { LABELS } from '../audiences/labels.ts';
import { judgeAuthority, LAPSED } from '../authority.ts';
import { scalarsIn } from '../checks/origins/origins.ts';
import type { Core } from '../core.ts';
import { mustBe } from '../inputs.ts';
import { type Party, partyOf } from '../party.ts';
import { type Ruling, ruleOnRequest } from '../ruling.ts';
import { standingOf } from '../standing.ts';
import { denial, type Verdict } from '../verdict.ts';
import { chainOf, GRANTS, type Link, linkFor, rulesOf } from './grants.ts';
import { ensureKey, isSignedBy, signAs } from './keys.ts';

const MESSAGE_VERSION = 1;
const MAX_BYTES = 64 * 1024;
const ENVELOPE_BYTES = 64 * 1024;
const MAX_VOUCHED = 256;

const FORGED = denial('identity', 'The message is not signed by the agent that it names, or has been changed.');
const MISDIRECTED = denial('identity', 'The message is for another agent or another run.');
const OTHER_TENANT = denial('tenant', 'The message belongs to another tenant.');
const REPLAYED = denial('replay', 'The message has been received before.');
const CLOSED = denial(
  'audience',
  'The message rests on something that its audience may no longer read, or that has been revoked.',
);
const RECEIVED: Verdict = {
  decision: 'allow',
  rule: 'cordon:message',
  reason: 'The message is genuine, and its grant is live.',
};

const envelope = z.object({
  version: z.literal(MESSAGE_VERSION),
  from: z.string(),
  signature: z.string(),
  grant: z.object({ id: z.string() }),
});

type Recipient = Parameters<Gate['receive']>[1];

function limitOf({ own }: Party): number {
  return own?.settings.messages?.max_bytes ?? MAX_BYTES;
}

function tooLarge(party: Party): Verdict {
  return denial(
    'size',
    `A message may have at most ${limitOf(party)} bytes. Send a reference to the material instead.`,
  );
}

/** An invocation's ruling, with the grant that it issues. */
export function ruleOnHandoff(party: Party, link: Link, ruling: Ruling, extra: Partial<Link> = {}): Ruling {
  return {
    ...ruling,
    links: { ...ruling.links, issues: link.grant.id },
    commit(state) {
      ruling.commit?.(state);
      ensureKey(state, party.who.agent);
      state.set(GRANTS, link.grant.id, { ...link, ...extra }, link.grant.expires);
    },
  };
}

export async function send(party: Party, given: Handoff): Promise<Message> {
  const { core, who } = party;
  mustBe('handoff', given);
  if (given.scope !== undefined) rulesOf(given.scope, core.policy.root);
  const handoff = { ...given, ...JSON.parse(JSON.stringify({ data: given.data, scope: given.scope })) };
  const { to, task, data, scope } = handoff;
  core.store.refresh();
  const link = linkFor(party, handoff);
  const request = { action: 'agent_invoke', target: to, payload: { task, data } } as const;
  const values = scalarsIn(data).slice(0, MAX_VOUCHED);
  const vouched = core.policy.origins.flatMap((origin) =>
    values.filter((value) => party.cameFrom(value, origin)).map((value) => [origin, core.digestOf(value)] as const),
  );
  const { cause } = await new Attempt(party, request, () => {
    if (Buffer.byteLength(JSON.stringify([task, data, scope])) > limitOf(party)) return { verdict: tooLarge(party) };
    const ruling = ruleOnRequest(party, request, { queues: `message:${link.grant.id}` }, link);
    return ruleOnHandoff(party, link, ruling, { label: ruling.passage?.writes[0]?.label.id, vouched });
  }).settle();
  return core.store.update((state) => {
    const stored = state.get(GRANTS, link.grant.id);
    if (stored)
      state.set(
        GRANTS,
        link.grant.id,
        { ...stored, identity: { ...link.identity, parent: cause } },
        link.grant.expires,
      );
    ensureKey(state, who.agent);
    const body = {
      version: MESSAGE_VERSION,
      from: who.agent,
      to,
      tenant: who.tenant,
      run: who.run,
      task,
      data,
      grant: link.grant,
    };
    const text = canonical(body) ?? '';
    return { ...JSON.parse(text), signature: signAs(state, who.agent, text) };
  });
}

/** Resolves to the receiver's party. */
export async function receive(core: Core, message: Message, as: Recipient): Promise<Party> {
  mustBe('recipient', as);
  core.store.refresh();
  const context = new Context();
  const stranger = partyOf(core, { agent: as.agent, tenant: as.tenant, run: as.run ?? 'unknown', above: [] }, context);
  const { signature, ...body } = Object(message);
  const text = canonical(body) ?? '';
  const small = Buffer.byteLength(text) <= limitOf(stranger) + ENVELOPE_BYTES;
  const genuine = (): boolean =>
    small && envelope.safeParse(message).success && isSignedBy(core.store, body.from, text, signature);
  const fits = genuine() && body.to === as.agent && body.run === (as.run ?? body.run) && body.tenant === as.tenant;
  const link = fits ? core.store.get(GRANTS, body.grant.id) : undefined;
  const party = link ? partyOf(core, link.identity, context) : stranger;
  const content = scalarsIn([body.task, body.data]).join('\n');

  const { ruling } = await new Attempt(
    party,
    { action: 'receive', from: body.from, message: small ? message : null },
    (): Ruling => {
      if (!small) return { verdict: tooLarge(party) };
      if (!genuine()) return { verdict: FORGED };
      if (body.tenant !== as.tenant) return { verdict: OTHER_TENANT, links: { otherTenant: body.tenant ?? '' } };
      return fits ? ruleOnReceipt(party, body.grant.id) : { verdict: MISDIRECTED };
    },
  ).settle();

  const label = core.store.get(LABELS, link?.label ?? '');
  if (label && ruling.verdict.decision === 'allow') await takeIn(party, [{ label, text: content }]);
  const values = new Map(
    scalarsIn(body.data)
      .slice(0, MAX_VOUCHED)
      .map((value) => [core.digestOf(value), value]),
  );
  for (const [origin, digest] of link?.vouched ?? []) context.note({ origin, value: values.get(digest), exact: true });
  return party;
}

/** The receiver authorises again: the sender may have lost its right, or the audience changed, while the message waited. */
function ruleOnReceipt(party: Party, id: string): Ruling {
  const { core, who } = party;
  const [link, above] = chainOf(core.store, id) ?? [];
  if (!link) return { verdict: LAPSED };
  if (link.received) return { verdict: REPLAYED };
  const sender = partyOf(
    core,
    { ...who, agent: link.grant.issuer, above: who.above.slice(0, -1), grant: above?.grant.id, epoch: link.epochs[0] },
    party.context,
  );
  const again = sender.own && judgeAuthority(sender, sender.own, { action: 'agent_invoke', target: who.agent }).verdict;
  const label = core.store.get(LABELS, link.label ?? '');
  const refusal =
    standingOf(party) ??
    standingOf(sender) ??
    (again?.decision === 'deny' ? again : undefined) ??
    (label && entrance(party)(label, '') ? undefined : CLOSED);
  return {
    verdict: refusal ?? RECEIVED,
    commit: (state) => state.set(GRANTS, id, { ...link, received: true }, link.grant.expires),
  };
}
