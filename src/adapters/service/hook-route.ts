/** A harness's hook events. Each native session has one session of the gate, and is one run. */
import { z } from 'zod';
import { digest } from '../../format/digest.ts';
import { strict } from '../../format/shape.ts';
import { begin, canonical, finish } from '../../gate/index.ts';
import { HOOKED, type HookEvent, readEvent } from '../hook/events.ts';
import type { NativeSession } from './native/session.ts';
import { Refusal } from './refusal.ts';
import { type AgentCall, routeFor } from './route.ts';
import { INEXACT, isExact, nothing } from './shapes.ts';

type Of<Kind> = Extract<HookEvent, { kind: Kind }>;

export const hookRoute = routeFor<AgentCall>()({
  summary: "Takes an event of a harness's hook. A tool may run only after a 200.",
  body: strict({ harness: z.enum(HOOKED), event: z.looseObject({}).describe('As the harness gives it to a hook.') }),
  answer: nothing,
  async handle({ harness, event: payload }, call) {
    const event = readEvent(harness, payload);
    if (event.kind === 'other') return {};
    const key = digest(JSON.stringify([call.id, harness, event.session]));
    await call.natives.use(call.desk, key, { ...call.who, run: event.session }, (session) => {
      if (event.kind === 'before') return beforeCall(session, ticketOf(key, event), event, call);
      call.desk.weigh(session, call.bytes);
      if (event.kind === 'after') return afterCall(session, ticketOf(key, event), event, call);
      session.addPrompt(event.text);
      return session.save();
    });
    return {};
  },
});

async function beforeCall(
  session: NativeSession,
  ticket: string,
  { request }: Of<'before'>,
  { runtime, desk, connected }: AgentCall,
): Promise<void> {
  if (!isExact(request.args)) throw new Refusal(400, `The call ${INEXACT}`);
  // A denied call also counts as activity, and so keeps the session from expiring.
  await session.save();
  const permit = await begin(runtime, session, request, { decision: session.denial });
  let kept = false;
  try {
    session.addCall(ticket, request.tool, permit);
    await session.save();
    kept = connected();
  } finally {
    if (kept) desk.permits.keep(ticket, permit);
    else await finish(runtime, permit);
  }
}

/** The result and the outcome go to the disk side by side. */
async function afterCall(
  session: NativeSession,
  ticket: string,
  event: Of<'after'>,
  { desk }: AgentCall,
): Promise<void> {
  const ends = await Promise.allSettled([session.addResult(ticket, event, desk.permits.take(ticket)), session.save()]);
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
}

/** The same before a call and after it. */
function ticketOf(key: string, { call, request: { tool, args } }: Of<'before' | 'after'>): string {
  return digest(key + (call ?? canonical([tool, args])));
}
