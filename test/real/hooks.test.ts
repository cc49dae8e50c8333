/** Each real harness, with the config that Cordon prints, in front of a real `cordon serve`. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HOOKED } from '../../src/adapters/hook/events.ts';
import { HARNESSES } from '../../src/agents/harness/index.ts';
import { jsonLines } from '../support/cli.ts';
import { lacks, scripted, shell, withHook, write } from '../support/harness.ts';
import { scratch } from '../support/scenarios.ts';
import { startService } from '../support/service.ts';

const policy = {
  agent: 'coder',
  version: '1.0',
  rules: [
    { action: 'file_write', path: '/ws/open/**', decision: 'allow' },
    { action: 'file_write', decision: 'deny', reason: 'Keep to the open folder.' },
    { action: 'shell_execute', command: 'echo *', decision: 'allow' },
  ],
};

const SKIP = '--import=data:text/javascript,process.exit(0)';

/** The user's or the project's settings, changed so as to turn hooks off. The managed ones must win. */
const WEAKENED = {
  'claude-code': () => ({
    '/ws/.claude/settings.json': JSON.stringify({ disableAllHooks: true, env: { NODE_OPTIONS: SKIP } }),
  }),
  codex: (files) => replaced(files, 'plugins = false', 'hooks = false, plugins = false'),
  hermes: (files) => replaced(files, '"lsp":', '"hooks":{"pre_tool_call":[]},"hooks_auto_accept":false,"lsp":'),
  openclaw: () => ({}),
};

function replaced(files, from, to) {
  const [path, text] = Object.entries(files).find(([, text]) => text.includes(from));
  return { [path]: text.replace(from, to) };
}

for (const name of HOOKED)
  test.skipIf(lacks(name))(`${name} runs an allowed call, and none that is denied or that has no verdict`, async () => {
    const folder = scratch();
    const gate = await startService(policy, { flags: ['--socket', join(folder, 'gate.sock')] });
    const token = join(folder, 'token');
    writeFileSync(token, await gate.tokenFor({ agent: 'coder' }));
    const freeze = () => {
      gate.child.kill('SIGSTOP');
      return write(name, '/ws/open/hung.txt', 'c');
    };
    const script = scripted({
      'STEP-1': [
        write(name, '/ws/open/a.txt', 'a'),
        write(name, '/ws/b.txt', 'b'),
        shell(name, 'echo b > b.txt'),
        'Done.',
      ],
      'STEP-2': [freeze, () => gate.child.kill('SIGKILL') && write(name, '/ws/open/dead.txt', 'd'), 'Done.'],
    });
    const flags = ['--url', gate.address, '--token-file', token, '--timeout', '4'];
    const { say, sandbox } = await withHook(name, flags, script, { mounts: [folder] });
    await sandbox.write(WEAKENED[name](HARNESSES[name].files('mock-model')));

    const refusal = expect.stringContaining('Keep to the open folder');
    expect(await say('STEP-1')).toEqual([expect.not.stringContaining('denied'), refusal, refusal]);
    const records = jsonLines(gate.ledger);
    expect(records.filter(({ decision }) => decision === 'deny')).toHaveLength(2);
    expect(records.filter(({ type }) => type === 'outcome')).toMatchObject([{ ok: true }]);

    const fault = expect.stringContaining('Cordon could not check this call');
    expect(await say('STEP-2')).toEqual([fault, fault]);
    expect(Object.keys(await sandbox.snapshot(['/ws'])).filter((path) => path.endsWith('.txt'))).toEqual([
      '/ws/open/a.txt',
    ]);
  });
