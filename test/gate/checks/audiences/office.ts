import { opened } from '../../../support/gate/ledgers.ts';

const ACTIONS = ['tool_call', 'shell_execute', 'network_request'];
export const RULES = [
  ...ACTIONS.map((action) => ({ action, decision: 'allow' })),
  ...['file_read', 'file_write'].map((action) => ({ action, path: '**', decision: 'allow' })),
];

export const PAY = { id: 'pay', text: 'Ben earns 48,351 after his promotion.' };

export const policyOf = (more = {}) => ({ agents: { helper: { owner: 'ada', rules: RULES } }, ...more });

/** Ada and Ben are in `managers`, where Ben's pay is protected. Cleo is with them in `shop`. */
export async function office(settings = {}, options = {}) {
  const gate = opened({ policy: policyOf(settings), onWarning() {}, ...options });
  await gate.tell({ kind: 'space', space: 'managers', members: ['ada', 'ben'], history: 'shared' });
  await gate.tell({ kind: 'space', space: 'shop', members: ['ada', 'ben', 'cleo'], history: 'shared' });
  await gate.label({ id: 'pay', kind: 'file', space: 'managers', protected: { owner: 'ben' } });
  return gate;
}

export const within = (gate, space, more = {}) => gate.session({ space, requester: 'ada', ...more });

export async function holding(gate, space, ...items) {
  const session = within(gate, space);
  await session.admit(items);
  return session;
}

/** The ids that the session is admitted. */
export const got = async (session, ...ids) =>
  (await session.admit(ids.map((id) => ({ id, text: '' })))).map(({ id }) => id);

/** `done`, or the rule that denied it. */
export const fate = (work) =>
  work.then(
    () => 'done',
    (error) => error.rule ?? error,
  );

export const DENIED = 'cordon:audience';
