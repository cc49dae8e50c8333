/** In a space with shared history, what an agent writes opens to a newcomer who may read all that it could have been made from. */
import type { Key } from '../../ports.ts';
import { type Audience, audienceOf, groupOf, groupTest } from '../../state/audience.ts';
import { exposuresFor, newExposures } from '../../state/exposures.ts';
import { type Label, taintOf } from '../../state/labels.ts';
import { openSpace } from '../../state/spaces.ts';
import { combine, UNTAINTED } from '../../state/taint.ts';
import type { RequestContext } from '../request-context.ts';

/** The audience of what a session writes for its own listeners. */
export function audienceHere({ facts, principal, context, listeners }: RequestContext): Audience | undefined {
  const audience = audienceOf(facts, principal.tenant, listeners, principal.space);
  return audience?.members && context.exposed ? { ...audience, members: 'history' } : audience;
}

/** Whether a join could open the item to someone who may not read all that the context holds, or could have been shown. */
export function mayOpenToOutsider(scope: RequestContext, label: Label): boolean {
  const { facts, principal, context } = scope;
  const { tenant } = principal;
  const grows = ({ members, space = '' }: Audience): boolean =>
    members === 'history' && openSpace(facts, tenant, space)?.sharedHistory === true;
  if (!label.audience || !grows(label.audience)) return false;

  const sameReaders = (one: Audience, other: Audience): boolean =>
    JSON.stringify({ ...one, kind: '' }) === JSON.stringify({ ...other, kind: '' });
  const implies = (one: Audience, other: Audience): boolean =>
    sameReaders(one, other) ||
    ((grows(one) ? grows(other) && one.space === other.space : one.kind === 'message' && !one.withdrawals) &&
      groupTest(facts, tenant, groupOf(facts, tenant, one))(other));
  const { audiences } = taintOf(label);
  const held = [audienceHere(scope) ?? [], scope.taint.audiences, context.exposed ?? []].flat();
  return context.letIn.length > 0 || !held.every((other) => audiences.some((one) => implies(one, other)));
}

/** Brings the context's `exposed` up to date, and returns the exposures that it must leave for later contexts. */
export function expose(scope: RequestContext): (readonly [Key, readonly Audience[]])[] {
  const { facts, principal, context, own, listeners, listenersIn } = scope;
  const { tenant, space, outbound } = principal;
  if (listeners === 'anyone' && !outbound) return [];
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
  // The conversation is shown an outbound pass's calls, so that pass reaches the listeners too.
  const reached = outbound ? [listeners, outbound.group] : [listeners];
  return audiences.length > 0 ? reached.flatMap((group) => newExposures(facts, tenant, group, audiences)) : [];
}
