import type { Session } from '../format/gate/api.ts';
import type { Flow, Output, Request } from '../format/gate/request.ts';
import { Attempt } from './attempt.ts';
import { admit, takeIn } from './audiences/admission.ts';
import type { Context } from './audiences/context.ts';
import { Passage } from './audiences/passage.ts';
import { scalarsIn } from './checks/origins/origins.ts';
import { linkFor } from './delegation/grants.ts';
import { ruleOnHandoff, send } from './delegation/messages.ts';
import { epochOf } from './epochs.ts';
import { mustBe } from './inputs.ts';
import { type Party, partyOf } from './party.ts';
import { failingClosed, ruleOnRequest, ruleOnWrite } from './ruling.ts';

const parties = new WeakMap<Session, Party>();

export function partyBehind(session: Session): Party | undefined {
  return parties.get(session);
}

/** What an adapter learns of a decision that let a request through. */
export interface Permit {
  /** Its sequence number. */
  readonly record: number;
  /** Whether it holds a shared resource's lock until the effect ends. */
  readonly locks: boolean;
}

type WatchedEffect<Result> = (invoked: Session, permit: Permit) => Result | Promise<Result>;

/** `session.run`, for an effect that is told of its decision. */
export function runWatched<Result>(
  session: Session,
  request: Request,
  effect: WatchedEffect<Result>,
  flow?: Flow,
): Promise<Result> {
  const party = parties.get(session) as Party;
  return party.core.during(() => run(party, session, request, effect, flow));
}

export function openSession(party: Party): Session {
  const { core, who, context } = party;
  const session: Session = {
    check: (request, flow) =>
      failingClosed(party, () => {
        if (flow !== undefined) mustBe('flow', flow);
        return ruleOnRequest(party, request, flow, grantFor(party, request));
      }).verdict,
    run: (request, effect, flow) => runWatched(session, request, (invoked) => effect(invoked), flow),
    wrap:
      (execute) =>
      async (tool, given, ...rest) => {
        const args = copyOf(given);
        return session.run({ action: 'tool_call', tool, args }, () => execute(tool, args, ...rest));
      },
    admit: (items) => core.during(() => admit(party, items)),
    write: (output) => core.during(() => write(party, output)),
    send: (handoff) => core.during(() => send(party, handoff)),
    get stale() {
      core.store.refresh();
      return context.isStale(core.store, who);
    },
  };
  parties.set(session, party);
  return session;
}

/** What cannot be copied is passed on as it is, and judged again if it has to wait. */
function copyOf<Value>(value: Value): Value {
  try {
    return structuredClone(value);
  } catch {
    return value;
  }
}

function grantFor(party: Party, request: Request): ReturnType<typeof linkFor> | undefined {
  const needed = request?.action === 'agent_invoke' && (party.core.policy.delegating || party.who.grant !== undefined);
  return needed ? linkFor(party, { to: request.target }) : undefined;
}

function run<Result>(
  party: Party,
  session: Session,
  request: Request,
  effect: WatchedEffect<Result>,
  flow?: Flow,
): Promise<Result> {
  const { core, who, context } = party;
  if (flow !== undefined) mustBe('flow', flow);
  const link = grantFor(party, request);
  const judge = (): ReturnType<typeof ruleOnRequest> => {
    const ruling = ruleOnRequest(party, request, flow, link);
    return link ? ruleOnHandoff(party, link, ruling) : ruling;
  };
  return new Attempt(party, request, judge).run(async (decision, { passage, shared = [] }) => {
    const permit = { record: decision, locks: shared.length > 0 };
    if (passage?.reads.length) await takeIn(party, passage.reads);
    if (request?.action === 'agent_invoke') {
      // The two share one context, since the target's result goes back to the caller.
      const identity = link?.identity ?? { ...who, agent: request.target, above: [...who.above, who.agent] };
      const target = partyOf(
        core,
        { ...identity, epoch: epochOf(core.store, request.target), parent: decision },
        context,
      );
      if (party.guarded || who.requester !== undefined || context.held.size > 0) await expectResult(party, target);
      return effect(openSession(target), permit);
    }
    const result = await effect(session, permit);
    for (const held of passage?.reads ?? [])
      context.hold({ ...held, text: Buffer.isBuffer(result) ? `${result}` : scalarsIn(result).join('\n') });
    if (core.policy.origins.length > 0 && request?.action === 'tool_call')
      noteResult(context, request, result, decision);
    return result;
  });
}

/** Gives the target's result a label ahead of time, so that a quarantine of the target reaches what the caller makes of it. */
async function expectResult(caller: Party, target: Party): Promise<void> {
  const passage = new Passage(target, { queues: `result of ${target.who.agent}` });
  await caller.core.store.update((state) => passage.commit(state));
  await takeIn(
    caller,
    passage.writes.map(({ label }) => ({ label, text: '' })),
  );
}

function noteResult(
  context: Context,
  { tool, args }: { tool: string; args?: unknown },
  result: unknown,
  decision: number,
): void {
  try {
    context.note({ origin: `tool:${tool}`, decision, ...JSON.parse(JSON.stringify({ value: result, args })) });
  } catch {
    // A result that is not JSON data is no origin.
  }
}

async function write(party: Party, output: Output): Promise<void> {
  mustBe('output', output);
  const { ruling } = await new Attempt(party, { action: 'write', ...output }, () =>
    ruleOnWrite(party, { writes: output }),
  ).settle();
  const [written] = ruling.passage?.writes ?? [];
  const isReply =
    written && !written.until && written.label.kind === 'message' && output.to === undefined && output.of === undefined;
  // Holding its own replies keeps each next label short: it names the last reply, and not all that came before.
  if (
    isReply &&
    written.label.space === party.who.space &&
    !ruling.passage?.declassified &&
    ruling.verdict.decision === 'allow'
  )
    party.context.hold({ label: written.label, text: output.text ?? '' });
}
