import { expect, test } from 'vitest';
import { recordsIn } from '../../support/gate/ledgers.ts';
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

async function hooked() {
  const service = await startService(POLICY);
  const coder = await service.as({ agent: 'coder' });
  const post = async (hook_event_name, fields) =>
    (
      await coder('hook', {
        harness: 'claude-code',
        event: { hook_event_name, session_id: 's1', cwd: service.root, ...fields },
      })
    ).status;
  return { ...service, post };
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
