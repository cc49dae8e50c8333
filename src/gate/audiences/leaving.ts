/** Whether what a session holds may go to some people. */
import type { Request } from '../../format/gate/request.ts';
import { LEAVING } from '../../format/policy/schema.ts';
import { scalarsIn } from '../checks/origins/origins.ts';
import type { Party } from '../party.ts';
import { isObject } from '../request.ts';
import { denial, type Verdict } from '../verdict.ts';
import { audienceOf, type Held } from './context.ts';
import { type Label, ownerOf } from './labels.ts';
import { Fold, lineage, sourcesOf } from './lineage.ts';
import { passesScreen } from './screen.ts';
import { type People, View } from './view.ts';

const HELD = 'This conversation holds something that not all of the recipients may read.';
export const NEVER = denial('audience', `${HELD} Say it here, so that a person can pass it on.`);
const SCREENED = denial(
  'audience',
  `${HELD} Use plain words, and no name, number or wording from a file or a protected item.`,
);
const ASK: Verdict = { decision: 'ask', rule: 'cordon:audience', reason: `${HELD} Its owner must approve.` };

/** Stands for content that the gate is not shown, which no screen passes. */
export const UNSEEN = '\0';

type Way = (typeof LEAVING)[number];

export interface Leave {
  /** Absent if it may go. */
  readonly verdict?: Verdict;
  readonly declassified?: string;
  /** The only person whose approval counts. */
  readonly approver?: string;
}

/** `content` is all that the recipients would see, beside the files that the request itself `reads`. */
export function judgeLeaving(
  party: Party,
  people: People,
  content: unknown,
  reads: readonly Held[],
  request?: Request,
): Leave {
  const { core, who, context, own } = party;
  const { leave = {} } = own?.settings.audiences ?? {};
  const view = new View(core.store, who.tenant, people);
  const wayOf = (label: Label): Way =>
    leave[label.protected ? 'protected' : label.by ? 'message' : label.kind] ?? 'never';
  // The session counts as a message of its audience. Otherwise a denial would show whether it had taken anything in.
  const audience = audienceOf(core.store, who);
  const wider = audience !== 'anyone' && (people === 'anyone' || people.some((person) => !audience.includes(person)));
  // Its own audience may read all but what was let in, or else it is stale.
  const doubtful = [...context.held.values(), ...reads]
    .filter(({ letIn }) => wider || letIn)
    .map(({ label }) => label.id);
  const closed = lineage(core.store, doubtful, sourcesOf).filter((label) => !view.reads(label));
  const ways = new Set([...closed.map(wayOf), ...(wider ? [leave.message ?? 'never'] : [])]);
  if (ways.size === 0) return {};
  if (request && isDeclared(party, request)) return { declassified: 'fields' };

  const way = LEAVING.findLast((one) => ways.has(one)) ?? 'never';
  if (way === 'never') return { verdict: NEVER };
  const guarded = new Set(closed.filter((label) => wayOf(label) !== 'freely'));
  if (ways.has('screened') && !screen(party, people, reads.length > 0 ? UNSEEN : content, guarded))
    return { verdict: SCREENED };
  if (way !== 'ask') return { declassified: way };
  const [approver, other] = new Set(closed.filter((label) => label.protected && wayOf(label) === 'ask').map(ownerOf));
  return other ? { verdict: NEVER } : { verdict: ASK, declassified: way, approver };
}

function isDeclared({ own, cameFrom }: Party, request: Request): boolean {
  if (request.action !== 'tool_call') return false;
  const { tool, args = {} } = request;
  const fields = own?.declassified.get(tool);
  if (
    !fields ||
    !isObject(args) ||
    Object.entries(args).some(([key, value]) => !fields.has(key) || typeof value === 'object')
  )
    return false;
  return [...fields.values()].every((condition) => condition.match(args, cameFrom) === 'yes');
}

function screen({ core, who, context }: Party, people: People, content: unknown, guarded: ReadonlySet<Label>): boolean {
  const clean = new Fold(core.store, (label) => label !== undefined && !guarded.has(label), sourcesOf);
  const held = [...context.held.values()];
  const open = held.filter(({ label }) => clean.holdsFor(label.id));
  const names = [
    ...open.map(({ label }) => (label.by ? '' : label.name)),
    ...context.values.flatMap(({ origin, value }) =>
      origin === 'user' || origin === 'release' ? scalarsIn(value) : [],
    ),
    ...[people, audienceOf(core.store, who)].flatMap((group) => (group === 'anyone' ? [] : group)),
  ];
  const secret = held.filter(({ label }) => !clean.holdsFor(label.id));
  return passesScreen(scalarsIn(content, true).join('\n'), secret, [...open, { text: names.join('\n') }]);
}
