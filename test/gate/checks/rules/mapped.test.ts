import { expect, test } from 'vitest';
import { createGate } from '../../../../src/gate/index.ts';
import { allow, call } from '../../../support/team.ts';

const gate = createGate({
  policy: {
    tools: {
      save: { action: 'file_write', argument: 'path' },
      save_in: { action: 'file_write', argument: 'path', cwd: 'folder' },
      sh: { action: 'shell_execute', argument: 'command' },
      fetch: { action: 'network_request', argument: 'url' },
    },
    rules: [
      { action: 'file_write', path: 'docs/**', decision: 'allow' },
      { action: 'shell_execute', command: 'git push *', decision: 'deny' },
      { action: 'shell_execute', command: '**', decision: 'allow' },
      { action: 'network_request', decision: 'allow' },
      allow('fetch', { args: { method: 'GET' } }),
      allow('mail', { args: { 'to.email': { host: 'example.com' } } }),
    ],
  },
});

test.each([
  ['save', { path: ['docs/a', 'docs/b'] }, 'allow'],
  ['save', { path: ['docs/a', 'b'] }, 'deny'],
  ['save', { path: [] }, 'deny'],
  ['save', { path: 'a', cwd: 'docs' }, 'deny'],
  ['save_in', { path: 'a', folder: 'docs' }, 'allow'],
  ['save_in', { path: 'docs/a', folder: '..' }, 'deny'],
  ['sh', { command: ['git', 'push'] }, 'deny'],
  ['fetch', { url: 'https://example.com', method: 'GET' }, 'allow'],
  ['fetch', { url: 'https://example.com', method: 'DELETE' }, 'deny'],
  ['mail', { to: [{ email: 'a@example.com' }] }, 'allow'],
  ['mail', { to: [{ email: 'a@example.com' }, { address: 'b@other.test' }] }, 'deny'],
])('%s with %j gets %s', (tool, args, decision) => {
  expect(gate.check(call(tool, args)).decision).toBe(decision);
});
