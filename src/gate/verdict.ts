import type { Verdict } from '../format/gate/request.ts';
import { Unclear } from './unclear.ts';

export type { Verdict };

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
