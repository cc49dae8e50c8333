/** Who would see a request. */
import { partsOf } from '../../../format/gate/native.ts';
import type { Request } from '../../../format/gate/request.ts';
import type { Group } from '../../state/audience.ts';
import type { RequestContext } from '../request-context.ts';
import { valuesAt } from '../rules/conditions.ts';

const NOBODY: Group = { people: [] };

export function recipientsOf(scope: RequestContext, request: Request): Group {
  const { policy, own } = scope;
  if (isOnFile(request.action)) return NOBODY;
  if (request.action === 'agent_invoke') {
    const owner = policy.agents.get(request.target)?.owner;
    return owner === undefined || owner === own?.owner ? NOBODY : { people: [owner] };
  }
  const { tools = {} } = own?.settings ?? {};
  const tool = request.action === 'tool_call' && Object.hasOwn(tools, request.tool) ? tools[request.tool] : undefined;
  const actions = tool?.action ? [tool.action] : (partsOf(request) ?? []).map(({ action }) => action);
  const onlyFiles = actions.some(isOnFile) && actions.every((action) => isOnFile(action) || action === 'tool_call');
  const { seen_by = onlyFiles ? 'nobody' : 'anyone' } = tool ?? {};
  if (typeof seen_by === 'string')
    return seen_by === 'nobody' ? NOBODY : seen_by === 'audience' ? scope.listeners : 'anyone';
  if (!('argument' in seen_by)) return 'anyone';
  const people = request.action === 'tool_call' ? valuesAt(request.args, seen_by.argument) : [];
  return people.length > 0 && people.every((one) => typeof one === 'string') ? { people } : 'anyone';
}

function isOnFile(action: Request['action']): boolean {
  return action === 'file_read' || action === 'file_write';
}
