import { describe, expect, test } from 'vitest';
import { cordon } from '../support/cli.ts';
import { SHIFT, saved, scratch } from '../support/scenarios.ts';

const POLICY = `agent: writer
rules:
  - { action: shell_execute, command: "git log *", decision: allow }
  - { id: docs, action: file_write, path: "docs/**", decision: allow }
  - { action: tool_call, tool: pay, args: { amount: { lt: 10 } }, decision: ask, reason: Say what it is for. }
`;
const SHADOWED = `${POLICY}  - { action: file_write, path: docs/a.md, decision: deny }\n`;
const TEAM = 'agents:\n  planner: { rules: [] }\n  writer: { rules: [{ action: file_read, decision: allow }] }\n';

function inFolder(files, ...args) {
  const cwd = scratch();
  for (const [name, text] of Object.entries(files)) saved(text, name, cwd);
  return cordon(args, { cwd });
}

describe('cordon explain', () => {
  const explain = (policy, ...args) => inFolder({ 'p.yaml': policy }, 'explain', '--policy', 'p.yaml', ...args);

  test('shows each part of a request, with the rule and line that decide it', async () => {
    const { code, stdout } = await explain(POLICY, 'shell_execute', 'git log > docs/a 2> ../b');
    expect(code).toBe(0);
    expect(stdout).toMatch(/^deny: No rule allows this/);
    expect(stdout).toMatch(/allow +shell_execute +git log +rules\[0\] at p\.yaml:3/);
    expect(stdout).toMatch(/allow +file_write +\S+\/docs\/a +docs at p\.yaml:4/);
    expect(stdout).toMatch(/deny +file_write +\S+\/b +no rule matches/);
  });

  test.each([
    [['tool_call', 'pay', '{"amount": 5}']],
    [['{"action": "tool_call", "tool": "pay", "args": {"amount": 5}}']],
  ])('prints JSON for %j, and keeps warnings apart', async (words) => {
    const { stdout, stderr } = await explain(SHADOWED, '--json', ...words);
    expect(JSON.parse(stdout)).toMatchObject({
      decision: 'ask',
      reason: expect.stringContaining('Say what it is for.'),
      parts: [{ agent: 'writer', subject: 'pay', rule: 'rules[2]', place: 'p.yaml:5' }],
    });
    expect(stderr).toContain('shadowed');
  });

  test('judges for the agent that is named', async () => {
    expect((await explain(TEAM, '--agent', 'writer', 'file_read', 'a')).stdout).toMatch(/^allow/);
  });

  test.each([
    ['Did you mean "file_write"?', POLICY, ['file_wirte', 'a']],
    ['as one quoted word', POLICY, ['shell_execute', 'git', 'log']],
    ['That is not JSON', POLICY, ['tool_call', 'pay', '{amount: 5}']],
    ['--agent. Choose from: planner, writer.', TEAM, ['file_read', 'a']],
    ['Did you mean "writer"?', TEAM, ['--agent', 'writr', 'file_read', 'a']],
    ['no rules for any agent', 'shared_resources: []', ['file_read', 'a']],
  ])('exits 2 and says: %s', async (advice, policy, args) => {
    expect(await explain(policy, ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(advice) });
  });
});

describe('cordon check', () => {
  test('counts the rules of a sound policy, and warns of a shadowed one with both lines', async () => {
    const { code, stdout, stderr } = await inFolder({ 'p.yaml': SHADOWED }, 'check', 'p.yaml');
    expect([code, stdout.split('\n')[0]]).toEqual([0, 'p.yaml: a sound policy, with 1 agent, 4 rules, 1 warning.']);
    expect(stderr).toContain('p.yaml:6: rules[3]: it is shadowed by docs (p.yaml:4)');
  });

  test.each([
    [POLICY.replace('path', 'pth'), /p\.yaml:4: .*Did you mean "path"\?/],
    [POLICY.replace('"docs/**"', '**'), /p\.yaml:4: .*Put quotes around/],
  ])('exits 2 on a bad policy, with its line (%#)', async (policy, message) => {
    expect(await inFolder({ 'p.yaml': policy }, 'check', 'p.yaml')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });

  test('checks the policies and the scenarios at every depth of a folder', async () => {
    const { stdout } = await inFolder({ 'p.yaml': POLICY, 'more/q.yaml': POLICY, 'more/s.yaml': SHIFT }, 'check', '.');
    expect(stdout.match(/a sound policy/g)).toHaveLength(2);
    expect(stdout).toContain('1 scenario');
  });
});
