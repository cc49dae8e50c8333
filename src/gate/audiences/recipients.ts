/** Who would see a request, or a change to an item. */
import { partsOf } from '../../format/gate/native.ts';
import type { Request } from '../../format/gate/request.ts';
import { valuesAt } from '../checks/rules/conditions.ts';
import type { Party } from '../party.ts';
import type { Reader } from '../state/store.ts';
import { audienceOf } from './context.ts';
import { type Label, mayRead, ownerOf } from './labels.ts';
import { Spaces } from './spaces.ts';
import type { People } from './view.ts';

export function recipientsOf({ core, who, own }: Party, request: Request): People {
  if (isOnFile(request.action)) return [];
  if (request.action === 'agent_invoke') {
    const owner = core.policy.agents.get(request.target)?.owner;
    return owner === undefined || owner === own?.owner ? [] : [owner];
  }
  const { tools = {} } = own?.settings ?? {};
  const tool = request.action === 'tool_call' && Object.hasOwn(tools, request.tool) ? tools[request.tool] : undefined;
  const actions = tool?.action ? [tool.action] : (partsOf(request) ?? []).map(({ action }) => action);
  const onlyFiles = actions.some(isOnFile) && actions.every((action) => isOnFile(action) || action === 'tool_call');
  const { seen_by = onlyFiles ? 'nobody' : 'anyone' } = tool ?? {};
  if (typeof seen_by === 'string')
    return seen_by === 'nobody' ? [] : seen_by === 'audience' ? audienceOf(core.store, who) : 'anyone';
  const named = request.action === 'tool_call' ? valuesAt(request.args, seen_by.argument) : [];
  return named.length > 0 && named.every((one) => typeof one === 'string') ? named : 'anyone';
}

function isOnFile(action: Request['action']): boolean {
  return action === 'file_read' || action === 'file_write';
}

/** Undefined for a space that is unknown or closed. */
export function peopleIn({ core, who }: Party, space: string | undefined): People | undefined {
  if (space === who.space) return audienceOf(core.store, who);
  return new Spaces(core.store, who.tenant).membersOf(space ?? '')?.map(({ person }) => person);
}

export function readersOf(state: Reader, label: Label): People {
  if (!label.readers) return 'anyone';
  const spaces = new Spaces(state, label.tenant);
  const candidates = [ownerOf(label) ?? [], label.readers.map(([person]) => person), spaces.changed()].flat();
  return [...new Set(candidates)].filter((person) => mayRead(label, person, spaces.historyOf(person)));
}
