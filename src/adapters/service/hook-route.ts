/** A harness's hook events. Each native session has one session of the gate, and is one run. */
import { z } from 'zod';
import { digest } from '../../format/digest.ts';
import type { NativeCall } from '../../format/gate/native.ts';
import { strict } from '../../format/shape.ts';
import { canonical } from '../../gate/attempt.ts';
import { HOOKED, readEvent } from '../hook/events.ts';
import { Refusal } from './refusal.ts';
import { type AgentCall, routeFor } from './route.ts';
import { INEXACT, isExact, nothing } from './shapes.ts';
import { decide } from './tickets.ts';

export const hookRoute = routeFor<AgentCall>()({
  summary: "Takes an event of a harness's hook. A tool may run only after a 200.",
  body: strict({ harness: z.enum(HOOKED), event: z.looseObject({}).describe('As the harness gives it to a hook.') }),
  answer: nothing,
  async handle({ harness, event: payload }, { gate, id, who, desk, bytes, connected }) {
    const event = readEvent(harness, payload);
    if (event.kind === 'other') return {};
    const key = JSON.stringify([id, harness, event.session]);
    const earlier = desk.find(key);
    const said = event.kind === 'prompt' ? event.text : undefined;
    const session =
      earlier && said === undefined ? earlier : gate.session({ ...who, run: event.session, said, continues: earlier });
    if (session !== earlier) desk.keep(session, key);

    if (event.kind === 'before') {
      if (!isExact(event.request.args)) throw new Refusal(400, `The call ${INEXACT}`);
      const ticket = await decide(session, event.request);
      if (connected()) desk.tickets.keep(key + nameOf(event), ticket);
      else ticket.abandon();
      return {};
    }
    desk.weigh(session, bytes);
    if (event.kind === 'after') await desk.tickets.take(key + nameOf(event))?.report(event);
    return {};
  },
});

/** The same before a call and after it. */
function nameOf({ call, request: { tool, args } }: { readonly call?: string; readonly request: NativeCall }): string {
  return call ?? digest(canonical([tool, args]) ?? '');
}
