/** A harness's hook events. Each native session has one session of the gate, and is one run. */
import { z } from 'zod';
import { digest } from '../../format/digest.ts';
import type { NativeCall } from '../../format/gate/native.ts';
import { strict } from '../../format/shape.ts';
import { addValue, begin, canonical, finish, newSession } from '../../gate/index.ts';
import { HOOKED, readEvent } from '../hook/events.ts';
import { Refusal } from './refusal.ts';
import { type AgentCall, routeFor } from './route.ts';
import { INEXACT, isExact, nothing } from './shapes.ts';
import { outcomeIn } from './tickets.ts';

export const hookRoute = routeFor<AgentCall>()({
  summary: "Takes an event of a harness's hook. A tool may run only after a 200.",
  body: strict({ harness: z.enum(HOOKED), event: z.looseObject({}).describe('As the harness gives it to a hook.') }),
  answer: nothing,
  async handle({ harness, event: payload }, { runtime, id, who, desk, bytes, connected }) {
    const event = readEvent(harness, payload);
    if (event.kind === 'other') return {};
    const key = JSON.stringify([id, harness, event.session]);
    const session = desk.find(key) ?? newSession(runtime, { ...who, run: event.session });
    desk.keep(session, key);

    if (event.kind === 'before') {
      if (!isExact(event.request.args)) throw new Refusal(400, `The call ${INEXACT}`);
      const permit = await begin(runtime, session, event.request);
      if (connected()) desk.permits.keep(key + nameOf(event), permit);
      else await finish(runtime, permit);
      return {};
    }
    desk.weigh(session, bytes);
    if (event.kind === 'prompt')
      addValue(session.context, { origin: 'user', value: event.text, person: who.requester });
    const permit = event.kind === 'after' && desk.permits.take(key + nameOf(event));
    if (permit) await finish(runtime, permit, outcomeIn(event));
    return {};
  },
});

/** The same before a call and after it. */
function nameOf({ call, request: { tool, args } }: { readonly call?: string; readonly request: NativeCall }): string {
  return call ?? digest(canonical([tool, args]) ?? '');
}
