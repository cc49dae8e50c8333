import { Unclear } from '../../../format/gate/unclear.ts';
import type { ToolSpec } from '../../../format/policy/schema.ts';
import { SUBJECT } from '../../request.ts';

/** The requests that a tool call stands for, where the policy says that the tool is really another action. */
export function requestsOf(
  { action, argument = '', cwd }: ToolSpec,
  args: Readonly<Record<string, unknown>>,
): unknown[] {
  const given = args[argument];
  if (cwd === undefined && args.cwd !== undefined)
    throw new Unclear('it has a "cwd", which the policy does not declare for this tool');
  if (Array.isArray(given) && (action === 'shell_execute' || given.length === 0))
    throw new Unclear('a list stands where the gate needs text');
  return [given]
    .flat()
    .map((subject) => ({ action, [SUBJECT[action ?? 'file_read']]: subject, cwd: cwd && args[cwd] }));
}
