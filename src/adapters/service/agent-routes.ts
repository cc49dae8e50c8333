/** What an agent's credential can do. No body names an agent, a tenant or a person: those come from the credential. */
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Session } from '../../format/gate/api.ts';
import type { Handoff, Message } from '../../format/gate/request.ts';
import { strict } from '../../format/shape.ts';
import { credentialsIn } from './credentials.ts';
import { hookRoute } from './hook-route.ts';
import { Refusal } from './refusal.ts';
import { type AgentCall, done, type Routes, routeFor } from './route.ts';
import { flow, handoff, message, name, nothing, output, request, verdict } from './shapes.ts';
import { decide, type Ticket } from './tickets.ts';

const route = routeFor<AgentCall>();

export const SESSION_FIELDS = {
  run: name.optional(),
  task: name.optional(),
  said: z.string().optional().describe("The requester's own words, as an origin."),
  continues: name.optional().describe('An earlier session whose context the model still holds.'),
};

export const opened = z.object({ session: z.string() });

const question = strict({ session: name.optional(), request, flow: flow.optional() });

/** A request with no session stands alone, in one run that is named after the credential. */
function sessionOf(id: string | undefined, call: AgentCall): Session {
  return id === undefined ? call.gate.session({ ...call.who, run: call.id }) : call.desk.session(id);
}

/** For a session that is given text to hold. */
function filling(id: string, { desk, bytes }: AgentCall): Session {
  const session = desk.session(id);
  desk.weigh(session, bytes);
  return session;
}

/** Keeps an invocation's session for its target, until the invocation ends. Only a target with a credential could use it. */
function lend(ticket: Ticket, agent: string, { core, desks, who: { tenant } }: AgentCall): string | undefined {
  const holders = credentialsIn(core.store).flatMap((one) => ('who' in one ? [one.who] : []));
  if (!holders.some((who) => who.agent === agent && who.tenant === tenant)) return undefined;
  const desk = desks.of({ agent, tenant });
  const id = desk.keep(ticket.invoked);
  const drop = (): void => desk.drop(id);
  ticket.ended().then(drop, drop);
  return id;
}

export const AGENT_ROUTES: Routes<AgentCall> = {
  '/v1/session': route({
    summary: 'Opens a session.',
    body: strict(SESSION_FIELDS),
    answer: opened,
    handle({ continues, ...options }, { gate, who, desk, bytes }) {
      const session = gate.session({ ...options, ...who, continues: continues ? desk.session(continues) : undefined });
      const id = desk.keep(session);
      desk.weigh(session, bytes);
      return { session: id };
    },
  }),
  '/v1/check': route({
    summary: 'Says what the decision would be. It records nothing, and permits nothing.',
    body: question,
    answer: verdict,
    handle: (body, call) => sessionOf(body.session, call).check(body.request, body.flow),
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
      const ticket = await decide(sessionOf(session, call), request, flow);
      const key = randomUUID();
      if (call.connected()) call.desk.tickets.keep(key, ticket);
      else ticket.abandon();
      const invoked = request.action === 'agent_invoke' ? lend(ticket, request.target, call) : undefined;
      return { ticket: key, record: ticket.record, session: invoked };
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
    handle({ ticket: key, ...report }, { desk, bytes }) {
      const ticket = desk.tickets.take(key);
      if (!ticket) throw new Refusal(404, 'This agent has no such ticket. It may have been used, or have lapsed.');
      desk.weigh(ticket.invoked, bytes);
      return done(ticket.report(report));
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
    handle: ({ session }, { desk }) => ({ stale: desk.session(session).stale }),
  }),
  '/v1/send': route({
    summary: 'Signs work for another agent, with a grant.',
    body: strict({ session: name, handoff }),
    answer: z.object({ message }),
    handle: async (body, { desk }) => ({ message: await desk.session(body.session).send(body.handoff as Handoff) }),
  }),
  '/v1/receive': route({
    summary: "Checks a message for this agent, and opens a session under the message's grant.",
    body: strict({ message, run: name.optional() }),
    answer: opened,
    async handle({ message, run }, { gate, who: { agent, tenant }, desk }) {
      return { session: desk.keep(await gate.receive(message as unknown as Message, { agent, tenant, run })) };
    },
  }),
  '/v1/hook': hookRoute,
};
