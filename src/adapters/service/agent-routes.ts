/** What an agent's credential can do. No body names an agent, a tenant or a person: those come from the credential. */

import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Session } from '../../format/gate/api.ts';
import type { Handoff, Message } from '../../format/gate/request.ts';
import { strict } from '../../format/shape.ts';
import {
  begin,
  finish,
  newSession,
  type RequestPermit,
  type SessionState,
  sessionOn,
  stateOf,
} from '../../gate/index.ts';
import { credentialsIn } from './credentials.ts';
import { hookRoute } from './hook-route.ts';
import { Refusal } from './refusal.ts';
import { type AgentCall, done, type Routes, routeFor } from './route.ts';
import { flow, handoff, message, name, nothing, output, request, verdict } from './shapes.ts';
import { outcomeIn } from './tickets.ts';

const route = routeFor<AgentCall>();
const NO_ORIGINS =
  'A rule asks where an argument came from, and a request with no session has no origins. Open a session with /v1/session, and make the request in it.';

export const SESSION_FIELDS = {
  run: name.optional(),
  task: name.optional(),
  said: z.string().optional().describe("The requester's own words, as an origin."),
  continues: name.optional().describe('An earlier session whose context the model still holds.'),
};

export const opened = z.object({ session: z.string() });

const question = strict({ session: name.optional(), request, flow: flow.optional() });

/** A request with no session stands alone, in one run that is named after the credential. */
function sessionOf(id: string | undefined, call: AgentCall): SessionState {
  if (id !== undefined) return call.desk.session(id);
  const session = newSession(call.runtime, { ...call.who, run: call.id });
  session.context.unknownOrigins = NO_ORIGINS;
  return session;
}

function sessionAt(id: string | undefined, call: AgentCall): Session {
  return sessionOn(call.runtime, sessionOf(id, call));
}

/** For a session that is given text to hold. */
function filling(id: string, { runtime, desk, bytes }: AgentCall): Session {
  const session = desk.session(id);
  desk.weigh(session, bytes);
  return sessionOn(runtime, session);
}

/** Keeps an invocation's session for its target, until `drop`. Only a target with a credential could use it. */
function lend({ invoked }: RequestPermit, { runtime, desks }: AgentCall): { id: string; drop(): void } | undefined {
  if (!invoked) return undefined;
  const { agent, tenant } = invoked.principal;
  const holders = credentialsIn(runtime.state.read()).flatMap((one) => ('who' in one ? [one.who] : []));
  if (!holders.some((who) => who.agent === agent && who.tenant === tenant)) return undefined;
  const desk = desks.of({ agent, tenant });
  const id = desk.keep(invoked);
  return { id, drop: () => desk.drop(id) };
}

export const AGENT_ROUTES: Routes<AgentCall> = {
  '/v1/session': route({
    summary: 'Opens a session.',
    body: strict(SESSION_FIELDS),
    answer: opened,
    handle({ continues, ...options }, { runtime, who, desk, bytes }) {
      const earlier = continues ? sessionOn(runtime, desk.session(continues)) : undefined;
      const session = newSession(runtime, { ...options, ...who, continues: earlier });
      const id = desk.keep(session);
      desk.weigh(session, bytes);
      return { session: id };
    },
  }),
  '/v1/check': route({
    summary: 'Says what the decision would be. It records nothing, and permits nothing.',
    body: question,
    answer: verdict,
    handle: (body, call) => sessionAt(body.session, call).check(body.request, body.flow),
  }),
  '/v1/decide': route({
    summary: 'Decides, waits for any approval, and records the decision. Carry out the request only after a 200.',
    body: question,
    answer: z.object({
      ticket: z.string().describe('For /v1/outcome.'),
      record: z.int().describe("The decision's number in the ledger."),
      session: z
        .string()
        .optional()
        .describe("With agent_invoke, the session for the target's credential to use until the outcome."),
    }),
    async handle({ session, request, flow }, call) {
      const permit = await begin(call.runtime, sessionOf(session, call), request, { flow });
      let ticket: string | undefined;
      try {
        if (!call.connected()) return {};
        const lent = lend(permit, call);
        ticket = randomUUID();
        call.desk.permits.keep(ticket, permit, lent?.drop);
        return { ticket, record: permit.record, session: lent?.id };
      } finally {
        if (!ticket) await finish(call.runtime, permit);
      }
    },
  }),
  '/v1/outcome': route({
    summary: 'Records how a permitted request ended, and frees its locks.',
    body: strict({
      ticket: name,
      ok: z.boolean(),
      result: z.unknown().optional().describe('It becomes an origin in the session, and is not stored.'),
      error: z.string().optional().describe("The error's code or class."),
    }),
    answer: nothing,
    free: true,
    handle({ ticket, ...report }, { runtime, desk, bytes }) {
      const permit = desk.permits.take(ticket);
      if (!permit) throw new Refusal(404, 'This agent has no such ticket. It may have been used, or have lapsed.');
      desk.weigh(permit.session, bytes);
      return done(finish(runtime, permit, outcomeIn(report)));
    },
  }),
  '/v1/admit': route({
    summary: "Gives back the items that the session's whole audience may read, and the releases of others.",
    body: strict({ session: name, items: z.array(strict({ id: name, text: z.string() })) }),
    answer: z.object({
      items: z.array(
        z.union([z.object({ id: z.string(), text: z.string() }), z.object({ text: z.string(), releases: z.int() })]),
      ),
    }),
    handle: async ({ session, items }, call) => ({ items: await filling(session, call).admit(items) }),
  }),
  '/v1/write': route({
    summary: 'Labels what the model wrote. Show or store it only after a 200.',
    body: strict({ session: name, output }),
    answer: nothing,
    handle: (body, call) => done(filling(body.session, call).write(body.output)),
  }),
  '/v1/stale': route({
    summary: "Says whether the session's context must be thrown away.",
    body: strict({ session: name }),
    answer: z.object({ stale: z.boolean() }),
    handle: ({ session }, call) => ({ stale: sessionAt(session, call).stale }),
  }),
  '/v1/send': route({
    summary: 'Signs work for another agent, with a grant.',
    body: strict({ session: name, handoff }),
    answer: z.object({ message }),
    handle: async (body, call) => ({ message: await sessionAt(body.session, call).send(body.handoff as Handoff) }),
  }),
  '/v1/receive': route({
    summary: "Checks a message for this agent, and opens a session under the message's grant.",
    body: strict({ message, run: name.optional() }),
    answer: opened,
    async handle({ message, run }, { gate, who: { agent, tenant }, desk }) {
      const session = await gate.receive(message as unknown as Message, { agent, tenant, run });
      return { session: desk.keep(stateOf(session)) };
    },
  }),
  '/v1/hook': hookRoute,
};
