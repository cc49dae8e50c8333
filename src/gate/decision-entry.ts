/** A ruling as the ledger keeps it: names, labels and digests, and nothing of the request's own content. */
import type { DecisionEntry, Links } from '../format/gate/records.ts';
import type { Output, Request } from '../format/gate/request.ts';
import { inputsHolding } from './checks/origins/origins.ts';
import type { Party } from './party.ts';
import { isAction } from './request.ts';
import type { Ruling } from './ruling.ts';

const PLAIN_NAME = /^[\w.:@/ -]{1,100}$/;

export type Subject =
  | Request
  | ({ readonly action: 'write' } & Output)
  | { readonly action: 'receive'; readonly from: unknown; readonly message: unknown };

export function decisionEntry(
  party: Party,
  request: Subject,
  ruling: Ruling,
  digest: string,
  raw: unknown,
  asked?: { readonly cause: number; readonly by?: string },
): DecisionEntry {
  const { core, who } = party;
  const { verdict, shared = [] } = ruling;
  const { action, tool, target, from } = Object(request);
  const name =
    action === 'tool_call' ? tool : action === 'agent_invoke' ? target : action === 'receive' ? from : undefined;
  const entry: DecisionEntry = {
    type: 'decision',
    agent: who.agent,
    run: who.run,
    tenant: who.tenant,
    requester: who.requester,
    parent: who.parent,
    cause: asked?.cause,
    action: isAction(action) || action === 'write' || action === 'receive' ? action : undefined,
    name: typeof name === 'string' && PLAIN_NAME.test(name) ? name : undefined,
    digest,
    decision: verdict.decision,
    rule: verdict.rule,
    reason: verdict.decision === 'allow' && !asked ? undefined : verdict.reason,
    by: asked?.by,
    resources: shared.length > 0 ? [...new Set(shared.map(({ resource }) => resource.path))] : undefined,
    policy: core.policy.hash.slice(0, 12),
    observed: core.observing || undefined,
    request: raw,
    context: party.context.id,
  };
  const linked =
    ruling.passage || who.above.length > 0 || (ruling.parts?.length ?? 0) > 1 || party.context.values.length > 0;
  return linked || ruling.links?.used || ruling.links?.issues || action === 'receive'
    ? Object.assign(entry, linksOf(party, request, ruling))
    : entry;
}

function linksOf(
  { core, who, context }: Party,
  request: Subject,
  { verdict, passage, parts = [], links }: Ruling,
): Links {
  const ahead = verdict.decision === 'allow' || core.observing;
  const others = parts.filter(
    (part) => part.verdict.rule !== null && (part.verdict.rule !== verdict.rule || part.agent !== who.agent),
  );
  const used = [...others.map((part) => [part.agent, part.verdict.rule ?? ''] as const), ...(links?.used ?? [])];
  const { action: _, tool: __, ...content } = Object(request);
  const matched = parts.length > 0 ? inputsHolding(context, content) : [];
  return {
    depth: who.above.length || undefined,
    grant: who.grant,
    writes: ahead ? passage?.writes[0]?.label.id : undefined,
    declassified: ahead ? passage?.declassified : undefined,
    otherTenant: passage?.otherTenant,
    matched: matched.length > 0 ? matched : undefined,
    ...links,
    used: used.length > 0 ? [...new Map(used.map((pair) => [pair.join('\n'), pair])).values()] : undefined,
  };
}
