/** Puts a request to a person, through the callback and `cordon approve` at once. The first answer stands. */
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Core } from './core.ts';
import type { Identity } from './identity.ts';
import { policyOf } from './policy.ts';
import type { Request } from './request.ts';
import { post, type Question, takeAnswer } from './state/pending.ts';
import { denial, type Verdict } from './verdict.ts';

const CALLBACK_WAIT_MS = 5 * 60_000;
export const APPROVAL_MS = 15 * 60_000;
const POLL_MS = 100;

/** Only `true`, or `{ approved: true }`, approves. `signal` aborts when an answer is no longer wanted. */
export type OnAsk = (question: Question, signal: AbortSignal) => Reply | Promise<Reply>;

export type Reply = boolean | { readonly approved: boolean; readonly by?: string };

export interface Outcome {
  readonly verdict: Verdict;
  readonly by?: string;
}

interface Heard {
  readonly approved: boolean;
  readonly by?: string;
}

export function termsOf(core: Core, { tenant, agent }: Pick<Identity, 'tenant' | 'agent'>, digest: string): string {
  return core.digestOf(JSON.stringify([tenant, agent, digest]));
}

export async function seekApproval(
  core: Core,
  who: Identity,
  request: Request,
  terms: string,
  asked: Verdict,
): Promise<Outcome> {
  const { wait = core.onAsk ? CALLBACK_WAIT_MS : 0, expires = APPROVAL_MS } =
    policyOf(core.policy, who.agent)?.settings.approvals ?? {};
  const { agent, tenant, run, requester } = who;
  const deadline = new Date(Date.now() + wait).toISOString();
  const question = {
    id: randomBytes(6).toString('hex'),
    agent,
    tenant,
    run,
    requester,
    request,
    rule: asked.rule,
    reason: asked.reason,
    deadline,
  };
  const answer =
    (await takeAnswer(core.store, terms, question.id)) ??
    (wait > 0 ? await waitForAnswer(core, question, terms, expires) : undefined);
  const refusal = (words: string): Verdict => ({ ...asked, decision: 'deny', reason: `${asked.reason} ${words}` });
  if (!answer) return { verdict: refusal(wait > 0 ? 'Nobody answered in time.' : 'Nobody has approved it.') };
  const { approved, by } = answer;
  if (!approved) return { verdict: refusal('It was refused.'), by };
  if (by !== undefined && (by === agent || core.policy.agents.has(by)))
    return { verdict: denial('own-approval', 'An approval from an agent does not count. A person must give it.'), by };
  return { verdict: { ...asked, decision: 'allow', reason: `${asked.reason} It was approved, for this once.` }, by };
}

async function waitForAnswer(core: Core, question: Question, terms: string, lasts: number): Promise<Heard | undefined> {
  const over = new AbortController();
  const withdraw = core.folder ? post(core.folder, { ...question, terms, lasts }) : undefined;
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
    for (const end = Date.parse(question.deadline); !core.closing && Date.now() < end; ) {
      const answer = heard ?? (await takeAnswer(core.store, terms, question.id));
      if (answer) return answer;
      await sleep(Math.min(POLL_MS, end - Date.now()), undefined, { signal: over.signal }).catch(() => {});
    }
    return undefined;
  } finally {
    over.abort();
    withdraw?.();
  }
}
