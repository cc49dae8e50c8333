import type { Request } from '../format/gate/request.ts';
import { ACTIONS } from '../format/policy/rule-schema.ts';
import { Unclear } from './unclear.ts';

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

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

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
