import canonicalize from 'canonicalize';
import type { Request } from '../format/gate/request.ts';
import { Unclear } from '../format/gate/unclear.ts';
import { isObject } from '../format/objects.ts';
import { ACTIONS } from '../format/policy/rule-schema.ts';

export type { Request };

/** The field that says what each action is about. */
export const SUBJECT = {
  file_read: 'path',
  file_write: 'path',
  shell_execute: 'command',
  network_request: 'url',
  tool_call: 'tool',
  agent_invoke: 'target',
} as const;

export function isAction(value: unknown): value is Request['action'] {
  return typeof value === 'string' && Object.hasOwn(SUBJECT, value);
}

/** Requests come from models, whatever their type says. */
export function mustBeRequest(value: unknown): asserts value is Request {
  if (!isObject(value) || !isAction(value.action)) throw new Unclear(`its action is not one of ${ACTIONS.join(', ')}`);
  const field = SUBJECT[value.action];
  const subject = value[field];
  if (typeof subject !== 'string' || subject.trim() === '') throw new Unclear(`its "${field}" is not given as text`);
  if (value.cwd !== undefined && typeof value.cwd !== 'string') throw new Unclear('its "cwd" is not text');
}

/** The same text for equal JSON data. Undefined for a value that is not JSON. */
export function canonical(value: unknown): string | undefined {
  try {
    return canonicalize(value);
  } catch {
    return undefined;
  }
}
