import type { Decision } from '../format/policy/rule-schema.ts';
import { Unclear } from './unclear.ts';

export interface Verdict {
  readonly decision: Decision;
  /** The rule's `id`, or its place such as `rules[2]`. The gate's own start with `cordon:`. Null if none matched. */
  readonly rule: string | null;
  /** For the agent. It holds nothing from the request, or from a protected item. */
  readonly reason: string;
}

const STRICTNESS = { allow: 0, ask: 1, deny: 2 };

export function isStricter(one: Verdict, than: Verdict): boolean {
  return STRICTNESS[one.decision] > STRICTNESS[than.decision];
}

export function stricter(first: Verdict, second: Verdict): Verdict {
  return isStricter(second, first) ? second : first;
}

export function denial(rule: string, reason: string): Verdict {
  return { decision: 'deny', rule: `cordon:${rule}`, reason };
}

/** Whatever goes wrong in a check denies the request. */
export function failure(error: unknown): Verdict {
  return error instanceof Unclear
    ? denial('unclear', `The gate cannot work out what this would do: ${error.message}. Put it more plainly.`)
    : denial('fault', `The check failed with ${kindOf(error)}, so the request is denied.`);
}

/** An error's code or class. Its message may quote an argument. */
export function kindOf(error: unknown): string {
  const { code, name } = Object(error) as { code?: unknown; name?: unknown };
  return (
    [code, name].find((one): one is string => typeof one === 'string' && /^[A-Za-z_]{1,40}$/.test(one)) ?? 'an error'
  );
}
