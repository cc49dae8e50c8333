import { randomUUID } from 'node:crypto';
import { CordonError } from '../format/errors.ts';
import type { Gate, Session, SessionOptions } from '../format/gate/api.ts';
import { suggest } from '../format/suggest.ts';
import { headText } from '../ledger/verify-log.ts';
import { approveAhead } from './approvals.ts';
import { audienceOf, Context } from './audiences/context.ts';
import { label, tell } from './audiences/events.ts';
import { Core, type GateOptions } from './core.ts';
import { receive } from './delegation/messages.ts';
import { epochOf } from './epochs.ts';
import { mustBe } from './inputs.ts';
import { partyOf } from './party.ts';
import { revoke } from './revoke.ts';
import { openSession, partyBehind } from './session.ts';

const NAMES = ['agent', 'tenant', 'run', 'requester', 'said', 'space', 'task', 'role'];
const OPTIONS = ['policy', 'root', 'ledger', 'state', 'mode', 'onAsk', 'onWarning', 'signingKey', 'raw', 'rotateBytes'];

/**
 * Loads a policy. A bad one throws a `CordonError` with its file and line.
 *
 * @example
 * const gate = createGate({ policy: 'policy.yaml', ledger: 'audit.jsonl' });
 * gate.check({ action: 'shell_execute', command: 'git push' }); // { decision: 'ask', rule, reason }
 */
export function createGate(options: GateOptions): Gate {
  mustBeOptions(options);
  const core = new Core(options);
  const { onWarning = (text: string): void => process.emitWarning(text, 'CordonWarning') } = options;
  for (const warning of core.policy.warnings) onWarning(warning);
  return gateOn(core);
}

export function gateOn(core: Core): Gate {
  const [first = ''] = core.policy.agents.keys();
  const { check, run, wrap } = openSession(
    partyOf(core, { agent: first, run: randomUUID(), above: [] }, new Context()),
  );
  return {
    mode: core.observing ? 'observe' : 'enforce',
    check,
    run,
    wrap,
    session: (options = {}) => sessionOn(core, options),
    tell: (event) => core.during(() => tell(core, event)),
    label: (item) => core.during(() => label(core, item)),
    receive: (message, as) => core.during(async () => openSession(await receive(core, message, as))),
    approve: (approval) =>
      core.during(() => {
        mustBe('approval', approval);
        return approveAhead(core, approval);
      }),
    revoke: (what) =>
      core.during(async () => {
        const { consumed, entry } = await revoke(core.store, what);
        await core.record(entry);
        return consumed;
      }),
    head: () =>
      core.during(async () => {
        if (!core.log) throw new CordonError('usage', 'The gate has no ledger.');
        return headText(await core.log.checkpoint());
      }),
    close: () => core.close(),
  };
}

function sessionOn(core: Core, { continues, ...given }: SessionOptions): Session {
  const refuse = (message: string): never => {
    throw new CordonError('usage', `gate.session: ${message}`);
  };
  for (const [key, value] of Object.entries(given)) {
    if (!NAMES.includes(key)) refuse(`unknown option "${key}". ${suggest(key, [...NAMES, 'continues'])}`);
    if (value !== undefined && typeof value !== 'string') refuse(`"${key}" must be text.`);
  }
  const earlier = continues && partyBehind(continues);
  if (earlier?.who.above.length)
    refuse('a session that another agent started cannot be continued, since it would shed its grant.');
  const [only, other] = core.policy.agents.keys();
  const {
    said,
    agent = other === undefined ? (only ?? '') : refuse('the gate has several policies, so name the agent.'),
    run = earlier?.who.run ?? randomUUID(),
    ...rest
  } = given;
  const same =
    earlier?.core === core &&
    (['tenant', 'space', 'task', 'role'] as const).every((key) => earlier.who[key] === rest[key]);
  if (continues && !(same && earlier.who.agent === agent))
    refuse('a session can continue only one of the same gate, tenant, agent, space, task and role.');
  const context = earlier?.context ?? new Context();
  if (said !== undefined) context.note({ origin: 'user', value: said, person: rest.requester });
  core.store.refresh();
  const who = { ...rest, agent, run, above: [], epoch: earlier?.who.epoch ?? epochOf(core.store, agent) };
  if (!earlier && (who.space ?? who.requester) !== undefined) context.serve(audienceOf(core.store, who));
  return openSession(partyOf(core, who, context));
}

/** A misspelt `ledger` would record nothing, and say nothing. */
function mustBeOptions(options: GateOptions): void {
  const unknown = Object.keys(options ?? {}).find((key) => !OPTIONS.includes(key));
  const { mode = 'enforce', rotateBytes = 1, policy } = options ?? {};
  const refuse = (message: string): never => {
    throw new CordonError('usage', `createGate: ${message}`);
  };
  if (unknown) refuse(`unknown option "${unknown}". ${suggest(unknown, OPTIONS)}`);
  if (!policy) refuse('give a policy, as a path or an object.');
  if (mode !== 'enforce' && mode !== 'observe') refuse('"mode" is "enforce" or "observe".');
  if (!(rotateBytes >= 1)) refuse('"rotateBytes" must be 1 or more.');
}
