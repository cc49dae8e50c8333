import { generateKeyPairSync } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { saved } from '../../../support/scenarios.ts';
import { allow, call, gateOf, policyOf, project, read, shell, write } from './harness.ts';

const OPEN = policyOf(
  [allow('file_read'), allow('file_write'), allow('shell_execute', { command: '**' }), allow('tool_call')],
  { tools: { save: { action: 'file_write', argument: 'file' } } },
);

function openGate(policy = 'conf/policy.json') {
  const { root } = project({
    links: { rules: 'conf/policy.json', settings: 'conf', records: 'log', 'linked.json': 'conf/policy.json' },
  });
  saved(OPEN, 'conf/policy.json', root);
  const { privateKey } = generateKeyPairSync('ed25519');
  const signingKey = saved(privateKey.export({ type: 'pkcs8', format: 'pem' }), 'keys/sign.pem', root);
  const gate = gateOf(join(root, policy), { root, ledger: join(root, 'log/audit.jsonl'), signingKey });
  onTestFinished(() => gate.close());
  return gate;
}

test.each([
  write('conf/policy.json'),
  write('src/../conf//policy.json'),
  write('policy.json', { cwd: 'conf' }),
  write('rules'),
  write('settings/policy.json'),
  write('conf'),
  write('log/audit.jsonl'),
  write('log/audit.jsonl.1000'),
  write('records/audit.jsonl.000000001000'),
  write('log/audit.jsonl.state/new'),
  read('log/audit.jsonl.state/any'),
  read('records/audit.jsonl.state'),
  read('keys/sign.pem'),
  write('keys/sign.pem'),
  shell('echo a >> conf/policy.json'),
  shell('cd log && : > audit.jsonl'),
  shell('cat < keys/sign.pem'),
  shell('cat keys/sign.pem'),
  shell('cat log/audit.jsonl.state/*'),
  shell('rm records/*'),
  shell('rm log/audit.jsonl.state/*.pem'),
  shell('cordon $verb other.jsonl'),
  { ...shell('cat signing-key.pem'), cwd: 'log/audit.jsonl.state' },
  call('edit', { path: 'rules' }),
  shell('rm conf/policy.json'),
  shell('rm -rf conf'),
  shell('rm -rf log/*'),
  shell('rm log/audit.jsonl.1*'),
  shell('mv log old'),
  shell('cp new.json rules'),
  shell('cp drafts/policy.json conf/'),
  shell('sed -i s/deny/allow/ conf/policy.json'),
  shell('echo a | tee -a log/audit.jsonl'),
  shell('dd if=a of=log/audit.jsonl'),
  shell('truncate -s 0 records/audit.jsonl'),
  shell('ln -sf other.json conf/policy.json'),
  shell('chmod 666 conf/policy.json'),
  shell('cordon approve log/audit.jsonl 3f9c1a7e52b0'),
  shell('npx cordon approve other.jsonl 3f9c1a7e52b0'),
  call('save', { file: 'rules' }),
  call('edit', { path: 'conf/policy.json' }),
  call('edit', { edits: [{ file: 'settings/policy.json' }] }),
  call('open', { path: 'keys/sign.pem' }),
])('no rule allows %j', (request) => {
  expect(openGate().check(request)).toMatchObject({ decision: 'deny', rule: expect.stringMatching(/^cordon:/) });
});

test.each([
  read('conf/policy.json'),
  read('log/audit.jsonl'),
  read('log'),
  write('conf/app.json'),
  write('conf/policy.json.md'),
  write('other/policy.json'),
  write('log/app.log'),
  write('log/audit.jsonl.md'),
  write('log/audit.jsonl.statement'),
  write('keys/sign.pem.md'),
  shell('cat conf/policy.json'),
  shell('tail -n 5 log/audit.jsonl'),
  shell('grep deny conf/policy.json'),
  shell('cp conf/policy.json copy.json'),
  shell('cp app.json conf/'),
  shell('mv app.json .'),
  shell('ls . conf log'),
  shell('mkdir -p conf'),
  shell('git add .'),
  shell('echo cordon approve'),
  shell('cordon check other.json'),
  shell('rm log/*.log'),
  shell('echo conf/policy.json'),
  shell('git commit -m "Explain conf/policy.json"'),
  call('list', { path: '.' }),
  call('list', { path: 'conf' }),
  call('post', { text: 'See conf/policy.json for more.' }),
  call('post', { text: 'a'.repeat(5000), odd: 'a\0', empty: '' }),
  call('save', { file: 'notes.md', text: 'conf/policy.json' }),
])('%#: what is only near them is allowed', (request) => {
  expect(openGate().check(request), JSON.stringify(request)).toMatchObject({ decision: 'allow' });
});

test('a policy that is loaded through a link is guarded under both names', () => {
  const gate = openGate('linked.json');
  for (const request of [write('linked.json'), write('conf/policy.json'), shell('rm linked.json')])
    expect(gate.check(request).decision).toBe('deny');
});

test('no policy can be added to a folder of policies, but other files can', () => {
  const gate = openGate('conf');
  const decide = (request) => gate.check(request).decision;
  expect([write('conf/more.yaml'), shell('cp more.yml conf'), shell('rm conf/*')].map(decide)).not.toContain('allow');
  const near = [write('conf/notes.md'), write('conf/app/a.json'), { ...shell('git add .'), cwd: 'conf' }];
  expect(near.map(decide)).toEqual(['allow', 'allow', 'allow']);
});
