import { userInfo } from 'node:os';
import { CordonError } from '../format/errors.ts';
import { findStateFolder, openJournal } from '../gate/state/folder.ts';
import { answerPending, type Pending, pendingIn, questionIn } from '../gate/state/pending.ts';
import { indent, oneLine } from '../report/text.ts';
import { print, shellLine } from './output.ts';

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Zl}\p{Zp}]/gu;

export async function approveCommand(
  path: string,
  id: string | undefined,
  flags: { deny?: boolean; by?: string; json?: boolean },
): Promise<number> {
  const folder = findStateFolder(path);
  const store = openJournal(folder);
  const waiting = pendingIn(folder, store);
  if (id === undefined) {
    if (flags.deny) throw new CordonError('usage', 'Give the id of the request to deny.');
    if (flags.json) for (const pending of waiting) print(JSON.stringify(questionIn(pending)));
    else if (waiting.length === 0) print('Nothing is waiting.');
    else print(...waiting.map(shown), `Answer with: ${shellLine('cordon', 'approve', path)} <id> [--deny]`);
    return 0;
  }
  const pending = waiting.find((one) => one.id === id.trim().toLowerCase());
  const { by = userName(), deny = false } = flags;
  if (by.trim() === '') throw new CordonError('usage', 'Name a person with --by.');
  if (by === pending?.agent) throw new CordonError('usage', `"${by}" is the agent that asks. Name a person with --by.`);
  if (!pending || !(await answerPending(store, pending, !deny, by)))
    throw new CordonError(
      'input',
      `No request "${id}" is waiting. It may have been answered, or have run out of time.`,
    );
  print(shown(pending), deny ? `Refused by ${by}.` : `Approved by ${by}, for this once.`);
  return 0;
}

/** A user in a container may have no name. */
function userName(): string {
  try {
    return userInfo().username;
  } catch {
    return `user ${process.getuid?.()}`;
  }
}

/** JSON in which the characters that a terminal would not show are written as escapes. */
function visibleJson(value: unknown): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(INVISIBLE, (char) => char.split('').map(escaped).join(''));
}

/** The request is shown whole, since that is what an approval covers. */
function shown({ id, agent, tenant, requester, reason, deadline, request }: Pending): string {
  const who = [agent, requester && `for ${requester}`, tenant && `in ${tenant}`].filter(Boolean).join(' ');
  return `${id}  ${oneLine(who, 1000)}, until ${deadline}\n${indent(`${reason}\n${visibleJson(request)}`, 2)}`;
}
