/** A request under a grant must pass every link of its chain, so no link can widen an earlier one or outlive it. */
import type { Grant, Handoff } from '../../format/gate/request.ts';
import { refuse } from '../../format/places.ts';
import { ruleProblems } from '../../format/policy/load.ts';
import { scopeSchema } from '../../format/policy/rule-schema.ts';
import { parseShape } from '../../format/shape.ts';
import { newId } from '../audiences/labels.ts';
import type { Root } from '../checks/rules/paths.ts';
import { Rules } from '../checks/rules/rules.ts';
import { epochOf } from '../epochs.ts';
import type { Identity } from '../identity.ts';
import type { Party } from '../party.ts';
import type { Reader, Table } from '../state/store.ts';

const GRANT_MS = 15 * 60_000;

export interface Link {
  readonly grant: Grant;
  /** The epochs of its issuer and its holder. */
  readonly epochs: readonly [number, number];
  /** The holder's session. */
  readonly identity: Identity;
  /** For one that travels in a message: the message's label, and the origin of each value in its data. */
  readonly label?: string;
  readonly vouched?: readonly (readonly [origin: string, digest: string])[];
  readonly received?: boolean;
}

export const GRANTS: Table<Link> = { name: 'grants' };

const compiled = new WeakMap<readonly object[], Rules>();

/** From the given grant up to its root. Undefined if a link has lapsed, or has been revoked. */
export function chainOf(state: Reader, id: string | undefined): Link[] | undefined {
  if (id === undefined) return [];
  const link = state.get(GRANTS, id);
  if (!link) return undefined;
  const { issuer, holder, parent } = link.grant;
  const current = [issuer, holder].every((agent, index) => epochOf(state, agent) === link.epochs[index]);
  const above = current ? chainOf(state, parent) : undefined;
  return above && [link, ...above];
}

export function linkFor({ core, who, own }: Party, { to, scope, expires }: Omit<Handoff, 'task'>): Link {
  const { agent, tenant, run, requester, grant: parent } = who;
  const ends = [
    Date.now() + (own?.settings.messages?.lasts ?? GRANT_MS),
    expires?.getTime() ?? Infinity,
    core.store.get(GRANTS, parent ?? '')?.grant.expires ?? Infinity,
  ];
  const grant = {
    id: newId(),
    issuer: agent,
    holder: to,
    tenant,
    run,
    requester,
    parent,
    scope,
    expires: Math.min(...ends),
  };
  const identity = { ...who, agent: to, above: [...who.above, agent], grant: grant.id, epoch: epochOf(core.store, to) };
  return { grant, identity, epochs: [epochOf(core.store, agent), epochOf(core.store, to)] };
}

/** Throws if the scope is malformed. */
export function rulesOf(scope: readonly object[], root: Root): Rules {
  const known = compiled.get(scope);
  if (known) return known;
  const specs = parseShape(scopeSchema, scope, 'scope').map((rule) => ({ ...rule, decision: 'allow' as const }));
  refuse('scope', scope, ruleProblems(specs, []));
  const rules = new Rules(specs, { root, harmless: new Set(), at: ['scope'], placeOf: () => 'the grant' });
  refuse('scope', scope, rules.problems);
  compiled.set(scope, rules);
  return rules;
}
