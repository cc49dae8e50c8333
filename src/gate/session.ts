import { Attempt, type Ruling } from './attempt.ts';
import type { Core } from './core.ts';
import type { Identity } from './identity.ts';
import { policyOf } from './policy.ts';
import type { Request } from './request.ts';
import { Judgement, UNKNOWN_AGENT } from './rules/judgement.ts';
import type { Verdict } from './verdict.ts';

/** `invoked` is the target's own session, and is given for `agent_invoke` alone. */
export type Effect<Result> = (invoked: Session) => Result | Promise<Result>;

/** One agent's dealings with the gate, for one piece of work. */
export interface Session {
  /** Decides a request. It records nothing, asks nobody, and never throws. */
  check(request: Request): Verdict;
  /**
   * Decides, waits for any approval, records durably, runs the effect and records its outcome.
   * It rejects with the code `denied` unless the request is allowed, and with `evidence` if it cannot be recorded.
   *
   * @example
   * await session.run({ action: 'file_write', path }, () => writeFile(path, text));
   */
  run<Result>(request: Request, effect: Effect<Result>): Promise<Result>;
  /**
   * Puts the gate in front of a tool executor, which gets a copy of the arguments that were judged.
   *
   * @example
   * const execute = session.wrap((tool, args) => tools[tool](args));
   */
  wrap<Args, Rest extends unknown[], Result>(
    execute: (tool: string, args: Args, ...rest: Rest) => Result | Promise<Result>,
  ): (tool: string, args: Args, ...rest: Rest) => Promise<Result>;
}

export function openSession(core: Core, who: Identity): Session {
  const own = policyOf(core.policy, who.agent);
  const actor = own && { ...own, agent: who.agent };
  const judge = (request: Request): Ruling =>
    actor ? new Judgement(core, actor, request) : { verdict: UNKNOWN_AGENT, shared: [] };

  const session: Session = {
    check: (request) => judge(request).verdict,
    run: (request, effect) =>
      core.during(() => {
        const target = request?.action === 'agent_invoke' ? request.target : undefined;
        return new Attempt(core, who, request, () => judge(request)).run((parent) =>
          effect(target === undefined ? session : openSession(core, { ...who, agent: target, parent })),
        );
      }),
    wrap:
      (execute) =>
      async (tool, given, ...rest) => {
        const args = structuredClone(given);
        return session.run({ action: 'tool_call', tool, args }, () => execute(tool, args, ...rest));
      },
  };
  return session;
}
