import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createGate } from '../../../../src/gate/index.ts';
import { saved, scratch } from '../../../support/scenarios.ts';

/** A root, one level down in a temp folder. In a link's target, `$TOP` is that folder. */
export function project({ files = [], links = {} } = {}) {
  const top = realpathSync(scratch());
  const root = join(top, 'root');
  mkdirSync(root);
  for (const file of files) saved('', file, root);
  for (const [name, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    symlinkSync(String(target).replace('$TOP', top), join(root, name));
  }
  return { top, root };
}

export const policyOf = (rules, more = {}) => ({ agent: 'tester', version: '1.0', rules, ...more });

export const gateOf = (policy, options = {}) =>
  createGate({ policy: Array.isArray(policy) ? policyOf(policy) : policy, onWarning() {}, ...options });

export const allow = (action, condition = {}) => ({ action, ...condition, decision: 'allow' });
export const ask = (action, condition = {}) => ({ action, ...condition, decision: 'ask' });
export const deny = (action, condition = {}) => ({ action, ...condition, decision: 'deny' });

export const read = (path, more = {}) => ({ action: 'file_read', path, ...more });
export const write = (path, more = {}) => ({ action: 'file_write', path, ...more });
export const shell = (command) => ({ action: 'shell_execute', command });
export const visit = (url) => ({ action: 'network_request', url });
export const call = (tool, args = {}) => ({ action: 'tool_call', tool, args });
export const invoke = (target, payload = undefined) => ({ action: 'agent_invoke', target, payload });

/** How a condition takes a request: `yes` meets an allow rule and a deny rule, `maybe` only a deny rule, `no` neither. */
export function matchOf(condition, request, options = {}) {
  const { action } = request;
  const everything = allow(action, action.startsWith('file') ? { path: '/**' } : {});
  const allowed = gateOf([allow(action, condition)], options).check(request).decision === 'allow';
  const denied = gateOf([deny(action, condition), everything], options).check(request).decision === 'deny';
  if (allowed) return denied ? 'yes' : 'allowed, but not denied';
  return denied ? 'maybe' : 'no';
}
