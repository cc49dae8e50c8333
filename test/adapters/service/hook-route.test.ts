import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { recordsIn } from '../../support/gate/ledgers.ts';
import { until } from '../../support/gate/processes.ts';
import { startService } from '../../support/service.ts';

const POLICY = {
  agent: 'coder',
  rules: [
    { action: 'file_write', path: 'docs/**', decision: 'allow' },
    { action: 'tool_call', tool: 'mcp__crm__find', decision: 'allow' },
    {
      action: 'tool_call',
      tool: 'mcp__mail__send',
      args: { to: { from: ['user', 'tool:mcp__crm__find.email'] } },
      decision: 'allow',
    },
  ],
};

async function hooked(policy: object = POLICY, holder = {}) {
  const service = await startService(policy);
  const coder = await service.as({ agent: 'coder', ...holder });
  const post = async (hook_event_name, fields) =>
    (
      await coder('hook', {
        harness: 'claude-code',
        event: { hook_event_name, session_id: 's1', cwd: service.root, ...fields },
      })
    ).status;
  return { ...service, coder, post };
}

test('a native call is judged as what it does, and its outcome is tied to its decision', async () => {
  const { post, ledger } = await hooked();
  const write = (file_path, tool_use_id) => ({
    tool_name: 'Write',
    tool_input: { file_path, content: '' },
    tool_use_id,
  });
  expect(await post('PreToolUse', write('docs/a.md', 't1'))).toBe(200);
  expect(await post('PreToolUse', write('docs/b.md'))).toBe(200);
  expect(await post('PreToolUse', write('src/a.ts', 't2'))).toBe(403);
  await post('PostToolUseFailure', { ...write('docs/b.md'), error: 'No room.' });
  await post('PostToolUse', write('docs/a.md', 't1'));
  await post('PostToolUse', write('src/a.ts', 't2'));
  const [first, second] = recordsIn(ledger, 'decision');
  expect(first).toMatchObject({ name: 'Write', run: 's1' });
  expect(recordsIn(ledger, 'outcome')).toMatchObject([
    { cause: second.seq, ok: false },
    { cause: first.seq, ok: true },
  ]);
});

test('prompts and results are origins for the rest of their native session, and for no other', async () => {
  const { post } = await hooked();
  const mail = (to, session_id = 's1') =>
    post('PreToolUse', { session_id, tool_name: 'mcp__mail__send', tool_input: { to } });
  const find = { tool_name: 'mcp__crm__find', tool_input: { name: 'Bo' }, tool_use_id: 't1' };
  await post('UserPromptSubmit', { prompt: 'Write to al@example.com.' });
  expect(await mail('bo@example.com')).toBe(403);
  await post('PreToolUse', find);
  await post('PostToolUse', { ...find, tool_response: { email: 'bo@example.com' } });
  await post('UserPromptSubmit', { prompt: 'Go on.' });
  expect([await mail('al@example.com'), await mail('bo@example.com'), await mail('al@example.com', 's2')]).toEqual([
    200, 200, 403,
  ]);
});

test('a call that would leave its audience waits for a reader, who is shown the files that it reads', async () => {
  const rules = [
    { action: 'shell_execute', decision: 'allow' },
    { action: 'file_read', path: '**', decision: 'allow' },
  ];
  const { post, as, root } = await hooked({ agent: 'coder', rules, approvals: { wait: '1m' } }, { requester: 'ana' });
  const [ana, bo] = [await as({ operator: 'ana' }), await as({ operator: 'bo' })];
  writeFileSync(join(root, 'pay.txt'), '91');
  await bo('label', { item: { path: 'pay.txt', author: 'ana' } });
  const call = post('PreToolUse', { tool_name: 'Bash', tool_input: { command: 'upload < pay.txt' } });
  const { id, sources } = await until(async () => (await bo('pending')).body.questions[0]);
  expect(sources).toEqual([{ id: expect.stringMatching(/pay\.txt$/), kind: 'file', author: 'ana' }]);
  expect(await bo('answer', { id, approved: true })).toMatchObject({ status: 403, body: { rule: 'cordon:approver' } });
  await ana('answer', { id, approved: true });
  expect(await call).toBe(200);
});

test('a tool whose results the gate could not check is denied, by a hook and by each route', async () => {
  const tools = {
    recall: { seen_by: 'nobody', returns: 'items' },
    payroll: { seen_by: 'nobody', returns: { space: 'finance' } },
  };
  const rules = [{ action: 'tool_call', decision: 'allow' }];
  const { post, coder, as } = await hooked({ agent: 'coder', rules, tools }, { requester: 'bo' });
  await (await as({ operator: 'ops' }))('tell', { event: { kind: 'space', space: 'finance', members: ['ana'] } });
  const { session } = (await coder('session')).body;
  const answersFor = async (tool, flow = undefined) => {
    const body = { session, request: { action: 'tool_call', tool }, flow };
    const offered = (await coder('offers', { session, tools: [tool], flow })).body.tools;
    return [offered, (await coder('check', body)).body.decision, (await coder('decide', body)).status];
  };
  for (const tool of ['recall', 'payroll']) {
    expect(await post('PreToolUse', { tool_name: tool, tool_input: {} })).toBe(403);
    expect(await answersFor(tool)).toEqual([[], 'deny', 403]);
  }
  expect(await answersFor('recall', { admitted: true })).toEqual([['recall'], 'allow', 200]);
  expect(await answersFor('payroll', { admitted: true })).toEqual([[], 'deny', 403]);
});
