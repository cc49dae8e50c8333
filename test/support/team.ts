import { createGate } from '../../src/gate/index.ts';

export const call = (tool, args = {}) => ({ action: 'tool_call', tool, args });
export const allow = (tool, more = {}) => ({ action: 'tool_call', tool, decision: 'allow', ...more });
export const invoke = (target) => ({ action: 'agent_invoke', target, decision: 'allow' });

/** The rule that denied it, or "allowed". */
export const outcome = (promise) =>
  promise.then(
    () => 'allowed',
    (error) => (error.code === 'denied' ? error.rule : Promise.reject(error)),
  );

export const tried = (session, request, flow = undefined) => outcome(session.run(request, () => 'done', flow));

/** A planner that may grant `search` and not use it, a worker, and a helper below that. */
export function team(policy = {}, options = {}) {
  const agents = {
    planner: { rules: [invoke('*')], may_grant: [allow(['search', 'note', 'pay']), invoke('helper')] },
    worker: { rules: [allow(['search', 'fetch', 'note']), invoke('*')], may_grant: [allow('*'), invoke('*')] },
    helper: { rules: [allow('*'), invoke('*')] },
  };
  return createGate({ policy: { ...policy, agents: { ...agents, ...policy.agents } }, ...options });
}

export async function handOn(gate, session, to, more = {}) {
  const message = await session.send({ to, task: 'Look it up.', ...more });
  return gate.receive(message, { agent: to, tenant: message.tenant });
}
