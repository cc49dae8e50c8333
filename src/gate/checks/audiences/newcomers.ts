/** In a space with shared history, what an agent writes opens to a newcomer who may read all that it could have been made from. */
import type { Key } from '../../ports.ts';
import { type Audience, audienceOf } from '../../state/audience.ts';
import { exposuresFor, newExposures } from '../../state/exposures.ts';
import { openSpace } from '../../state/spaces.ts';
import { combine, UNTAINTED } from '../../state/taint.ts';
import type { RequestContext } from '../request-context.ts';

/** The audience of what a session writes for its own listeners. */
export function audienceHere({ facts, principal, context, listeners }: RequestContext): Audience | undefined {
  const audience = audienceOf(facts, principal.tenant, listeners, principal.space);
  return audience?.members && context.exposed ? { ...audience, members: 'history' } : audience;
}

/** Brings the context's `exposed` up to date, and returns the exposures that it must leave for later contexts. */
export function expose(scope: RequestContext): (readonly [Key, readonly Audience[]])[] {
  const { facts, principal, context, own, listeners, listenersIn } = scope;
  const { tenant, space, outbound } = principal;
  const reached = outbound?.group ?? listeners;
  if (reached === 'anyone') return [];
  const shares = space !== undefined && openSpace(facts, tenant, space)?.sharedHistory;
  const opens = shares && !outbound && !own?.settings.audiences?.let_in;
  const earlier = opens ? exposuresFor(facts, tenant, space, listenersIn) : [];
  if (opens) context.exposed ??= [];

  const here = outbound ? undefined : audienceHere(scope);
  const all = [...(here ? [here] : []), ...scope.taint.audiences, ...(context.exposed ?? []), ...earlier];
  // They only keep newcomers out. As messages they merge, and add no way of leaving to those that the real items need.
  const { audiences } = combine(
    [{ ...UNTAINTED, audiences: all.map((audience) => ({ ...audience, kind: 'message' })) }],
    listenersIn,
    facts,
  );
  if (context.exposed) context.exposed = audiences;
  return audiences.length > 0 ? newExposures(facts, tenant, reached, audiences) : [];
}
