import { randomUUID } from 'node:crypto';
import { CordonError } from '../format/errors.ts';
import { suggest } from '../format/suggest.ts';
import { headText } from '../ledger/verify-log.ts';
import { Core, type GateOptions } from './core.ts';
import type { SessionOptions } from './identity.ts';
import { openSession, type Session } from './session.ts';

const OPTIONS = ['policy', 'root', 'ledger', 'state', 'mode', 'onAsk', 'onWarning', 'signingKey', 'raw', 'rotateBytes'];

/** `check`, `run` and `wrap` act for the first agent in the policy. */
export interface Gate extends Pick<Session, 'check' | 'run' | 'wrap'> {
  session(options?: SessionOptions): Session;
  /** Signs the ledger as it stands. Keep the result elsewhere, and give it to `cordon audit verify --head`. */
  head(): Promise<string>;
  /** Denies what waits for approval, lets running effects finish, and signs the ledger. */
  close(): Promise<void>;
}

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
  const [first = ''] = core.policy.agents.keys();
  const session = (given: SessionOptions = {}): Session => {
    if (given.agent === undefined && core.policy.agents.size > 1)
      throw new CordonError('usage', 'The gate has several policies, so a session must name its agent.');
    return openSession(core, { ...given, agent: given.agent ?? first, run: given.run ?? randomUUID() });
  };
  const { check, run, wrap } = session({ agent: first });
  return {
    check,
    run,
    wrap,
    session,
    head: () =>
      core.during(async () => {
        if (!core.log) throw new CordonError('usage', 'The gate has no ledger.');
        return headText(await core.log.checkpoint());
      }),
    close: () => core.close(),
  };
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
