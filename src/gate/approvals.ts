/** Puts a request to a person, through the callback and `cordon approve` at once. The first answer stands. */
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import canonicalize from 'canonicalize';
import { CordonError } from '../format/errors.ts';
import type { Gate } from '../format/gate/api.ts';
import { Spaces } from './audiences/spaces.ts';
import { policyOf } from './checks/rules/policy.ts';
import type { Core } from './core.ts';
import type { Party } from './party.ts';
import type { Ruling } from './ruling.ts';
import {
  type Answer,
  closeQuestion,
  giveAnswer,
  isAwaited,
  type OnAsk,
  type Pending,
  post,
  type Question,
  takeAnswer,
} from './state/pending.ts';
import { denial, type Verdict } from './verdict.ts';

const CALLBACK_WAIT_MS = 5 * 60_000;
const APPROVAL_MS = 15 * 60_000;
const POLL_MS = 100;

const BY_AGENT = denial('own-approval', 'An approval from an agent does not count. A person must give it.');
const NOT_APPROVER = denial('approver', 'The person who answered is not one whose approval counts for this.');

export interface Outcome {
  readonly verdict: Verdict;
  readonly by?: string;
}

interface Heard {
  readonly approved: boolean;
  readonly by?: string;
}

function termsOf(core: Core, tenant: string | undefined, agent: string | undefined, digest: string): string {
  return core.digestOf(JSON.stringify([tenant, agent, digest]));
}

export async function approveAhead(
  core: Core,
  { request, by, agent, tenant }: Parameters<Gate['approve']>[0],
): Promise<void> {
  if (core.policy.agents.has(by)) throw new CordonError('denied', BY_AGENT.reason, { rule: BY_AGENT.rule });
  const policies = agent === undefined ? [...core.policy.agents.values()] : [policyOf(core.policy, agent)];
  const lasts = Math.min(...policies.map((own) => own?.settings.approvals?.expires ?? APPROVAL_MS));
  const digest = core.digestOf(canonicalize(request) ?? '');
  await core.record({ type: 'approval', tenant, agent, by, digest });
  await giveAnswer(core.store, termsOf(core, tenant, agent, digest), { approved: true, by, until: Date.now() + lasts });
}

export async function seekApproval(
  party: Party,
  request: Question['request'],
  digest: string,
  ruling: Ruling,
): Promise<Outcome> {
  const { core, who, own } = party;
  const { wait = core.onAsk ? CALLBACK_WAIT_MS : 0, expires = APPROVAL_MS } = own?.settings.approvals ?? {};
  const { agent, tenant, run, requester } = who;
  const { verdict: asked, passage: { approver } = {} } = ruling;
  const deadline = new Date(Date.now() + wait).toISOString();
  const id = randomBytes(6).toString('hex');
  const question = {
    id,
    agent,
    tenant,
    run,
    requester,
    request,
    approver,
    rule: asked.rule,
    reason: asked.reason,
    deadline,
  };
  const terms = termsOf(core, tenant, agent, digest);
  const counts = (answer: Answer): boolean =>
    !objection(party, answer.by, ruling) && !(answer.id && core.folder && isAwaited(core.folder, answer.id));
  const take = async (): Promise<Heard | undefined> =>
    (await takeAnswer(core.store, terms, id, counts)) ??
    takeAnswer(core.store, termsOf(core, tenant, undefined, digest), id, counts);

  const answer =
    (await take()) ?? (wait > 0 ? await waitForAnswer(core, { ...question, terms, lasts: expires }, take) : undefined);
  const refusal = (words: string): Verdict => ({ ...asked, decision: 'deny', reason: `${asked.reason} ${words}` });
  if (!answer) return { verdict: refusal(wait > 0 ? 'Nobody answered in time.' : 'Nobody has approved it.') };
  const { approved, by } = answer;
  if (!approved) return { verdict: refusal('It was refused.'), by };
  return {
    verdict: objection(party, by, ruling) ?? {
      ...asked,
      decision: 'allow',
      reason: `${asked.reason} It was approved, for this once.`,
    },
    by,
  };
}

/** Why this person's approval does not count, if it does not. */
function objection(
  { core, who, own }: Party,
  by: string | undefined,
  { verdict, passage }: Ruling,
): Verdict | undefined {
  if (by !== undefined && (by === who.agent || core.policy.agents.has(by))) return BY_AGENT;
  const { approver } = passage ?? {};
  // An owner needs no role to let their own item out, but their word does not answer a rule's question.
  const roles = approver !== undefined && verdict === passage?.verdict ? undefined : own?.settings.approvals?.by;
  const role = roles && new Spaces(core.store, who.tenant).roleOf(by, who.space ?? '');
  const entitled = (!roles || roles.includes(role ?? '')) && (approver === undefined || by === approver);
  return entitled ? undefined : NOT_APPROVER;
}

async function waitForAnswer(
  core: Core,
  pending: Omit<Pending, 'version' | 'pid'>,
  take: () => Promise<Heard | undefined>,
): Promise<Heard | undefined> {
  const { terms: _, lasts: __, ...question } = pending;
  const over = new AbortController();
  const withdraw = core.folder ? post(core.folder, pending) : undefined;
  let heard: Heard | undefined;
  const hear = async (onAsk: OnAsk): Promise<void> => {
    try {
      const reply = await onAsk(structuredClone(question), over.signal);
      heard =
        typeof reply === 'object' ? { approved: reply.approved === true, by: reply.by } : { approved: reply === true };
    } catch {
      heard = { approved: false };
    }
    over.abort();
  };
  try {
    if (core.onAsk) void hear(core.onAsk);
    for (const end = Date.parse(question.deadline); !heard && !core.closing && Date.now() < end; ) {
      const answer = await take();
      if (answer) return answer;
      await sleep(Math.min(POLL_MS, end - Date.now()), undefined, { signal: over.signal }).catch(() => {});
    }
    const inTime = heard;
    return !core.folder || (await closeQuestion(core.store, question.id)) ? inTime : await take();
  } finally {
    over.abort();
    withdraw?.();
  }
}
