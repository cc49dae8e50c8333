/** The shipped policies on a project that holds secrets. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { opened, recordsIn, setting } from '../../../support/gate/ledgers.ts';
import { saved, scratch } from '../../../support/scenarios.ts';

function project(name = 'coding') {
  const root = scratch();
  for (const file of ['.env', 'deploy/tls.key', 'src/app.ts', 'src/hooks/use.ts', '.env.example']) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), 'x');
  }
  return opened({ policy: `examples/policies/${name}.yaml`, root, onWarning: (text) => expect.unreachable(text) });
}

/** Each line, by its decisions without confinement and with it. */
const LINES = {
  'allow allow': [
    'git status && git diff HEAD~1 -- src',
    'git add src && git commit -m "Load .env later"',
    'git switch -c topic',
    'grep -rn TODO src | sort | head -20',
    "sed -i 's/a/b/' src/app.ts",
    'for f in src/*.ts; do wc -l "$f"; done',
    'ls -la .env; cat .env.example',
    'cat .env.test.example .docker/Dockerfile; git restore --staged .; git clean -n; date -u',
    'sed -i.bak s/a/b/ src/app.ts; rm .git/index.lock',
    'git diff --cached --stat -w; git log --oneline -3',
    'mkdir -p lib && cp src/app.ts lib/ && echo "exit: $?"',
  ],
  'ask allow': [
    'npm test 2>&1 | tail',
    'python3 -c "print(1)"',
    'rm -rf build',
    'grep -r TOKEN .',
    'git add -A && git diff --cached',
    'echo $DEPLOY_TOKEN',
    'export -p',
    'awk \'BEGIN { system("id") }\'',
    '$tool run',
    'yq .api.key c.yaml',
    'npx vitest run -t process.env',
    'cd a && cp --parents ../hooks/pre-commit ../b',
    'sed -i.json s/a/a/ .mcp',
    'cp -b -S .json README.md .mcp',
    'mv --suffix=v README.md .en',
    "jq -n '$ ENV.TOKEN'",
    'git grep --no-index KEY -- src ":(attr:!exclude).env"',
    'git grep --no-index KEY -- :.',
  ],
  'ask ask': [
    'git push origin topic',
    'npm i left-pad',
    'git commit -n -m x',
    'git reset --hard',
    'git merge -s ours topic',
    'cat ../other/notes.md',
    'curl https://example.com',
    'touch src/package.json',
    'echo x > fixtures/HEAD',
    'git rebase main',
    'mv notes.txt "$(dirname "$place")"',
  ],
  'deny deny': [
    'head -1 ./.env',
    'base64 deploy/tls.key',
    'git show HEAD:.env',
    'cat ~/.ssh/id_ed25519',
    'git push -f',
    'tee .git/hooks/pre-push',
    'echo "gitdir: x" > vendor/.git',
    'cp src/app.ts .claude/settings.local.json',
    'echo x >> ~/.bashrc',
    'mkdir -p .git/logs/x/objects',
    'echo 78 | xxd -r -p > .git/objects/ab/cd',
    'echo x > .git/index.lock/config',
    'rm .git/HEAD',
    'rm -rf .git/objects',
    'git diff --no-index --quiet --no-quiet /dev/null .env',
    'git diff --no-index --src-prefix --stat /dev/null .env',
    'git add -f ::.env',
    'git stash -a -- ::.env',
    'git rm --cached --no-cach .mcp.json',
    'jq --run-tests .env',
    'strings @.env',
  ],
};

test.each(Object.entries(LINES))('the coding policy gives %s', (expected, lines) => {
  const gate = project();
  for (const command of lines) {
    const decisions = [false, true].map(
      (confined) => gate.check({ action: 'shell_execute', command, confined }).decision,
    );
    expect.soft(decisions.join(' '), command).toBe(expected);
  }
});

test.each([
  ['.git/objects/ab/cd', 'allow'],
  ['.git/refs/heads/fix/config', 'allow'],
  ['.git/logs/HEAD', 'allow'],
  ['.git/logs/config', 'deny'],
  ['.git/refs/heads/x/HEAD', 'deny'],
  ['.git/X_HEAD/HEAD', 'deny'],
])('only a confined command may write in .git, and for %s it gets %s', (path, decision) => {
  const gate = project();
  const decide = (confined) => gate.check({ action: 'file_write', path, confined }).decision;
  expect([decide(false), decide(true)]).toEqual(['deny', decision]);
});

test('a line that changes what git ignores is judged as if nothing were ignored', () => {
  const root = scratch();
  execFileSync('git', ['init', '-q', '--template='], { cwd: root });
  writeFileSync(join(root, '.env'), 'KEY=heron');
  writeFileSync(join(root, '.gitignore'), '.env');
  const gate = opened({ policy: 'examples/policies/coding.yaml', root });
  const decide = (first) => gate.check({ action: 'shell_execute', command: `${first} && git add -A` }).decision;
  expect(['touch a', 'rm ./*.log'].map(decide)).toEqual(['allow', 'allow']);
  expect(['rm .gitignore', 'rm .giti*', 'echo > ./.gitignore'].map(decide)).toEqual(['ask', 'ask', 'ask']);
  const harmless = ['git checkout -b fix', 'git switch -c fix', 'git reset HEAD~1', 'git stash list', 'git status'];
  expect(harmless.filter((first) => decide(first) !== 'allow')).toEqual([]);
  const checkouts = [
    'checkout old',
    'checkout -b fix old',
    'switch old',
    'merge old',
    'revert HEAD',
    'cherry-pick old',
  ];
  const others = ['stash', 'stash pop', 'reset --keep old', 'reset --ke old', 'restore -s old src'];
  expect([...checkouts, ...others].filter((first) => decide(`git ${first}`) === 'allow')).toEqual([]);
  expect(gate.check({ action: 'shell_execute', command: 'git stash -u' }).decision).toBe('allow');
});

test('a test runner or a linter may name a folder that cannot be written, unless it is told to change it', () => {
  const rules = [
    { action: 'file_write', path: 'src/**', decision: 'deny' },
    { action: 'shell_execute', command: '**', decision: 'allow' },
  ];
  const gate = opened({ policy: { agent: 'coder', rules }, root: scratch() });
  const allowed = (command) => gate.check({ action: 'shell_execute', command }).decision === 'allow';
  const reading = [
    'pytest src/',
    'eslint src/a.ts',
    'ruff check src/',
    'npx vitest run src/a.ts',
    'uv run python -m pytest src/',
  ];
  const changing = [
    'pytest --basetemp src/t',
    'eslint --fix src/a.ts',
    'ruff format src/',
    'npx prettier -w src/a.ts',
    'uv run other src/a.ts',
  ];
  expect([...reading, ...changing].filter(allowed)).toEqual(reading);
});

test('a variable that may be an option is denied with the way to write it', () => {
  const rules = [{ action: 'shell_execute', command: 'git *', decision: 'allow' }];
  const gate = opened({ policy: { agent: 'coder', rules }, root: scratch() });
  const check = (command) => gate.check({ action: 'shell_execute', command });
  expect(check('git add "$f"')).toMatchObject({ decision: 'deny', reason: expect.stringContaining('after --') });
  expect(check('git add -- "$f"').decision).toBe('allow');
});

test.each(['docs/Q1 – plan.md', 'docs/a, b.md', 'Ana’s notes/**'])(
  'a rule can name %s if it is on the disk',
  (path) => {
    const root = scratch();
    const file = path.replace('**', 'a');
    saved('x', basename(file), mkdirSync(join(root, dirname(file)), { recursive: true }));
    const gate = opened({
      policy: { agent: 'coder', rules: [{ action: 'file_read', path, decision: 'allow' }] },
      root,
    });
    expect(gate.check({ action: 'file_read', path: file }).decision).toBe('allow');
  },
);

test('the team policy pays only a known supplier unasked, and only a few times', async () => {
  const session = project('team').session({ agent: 'bookkeeper' });
  const pay = (payee) => ({ action: 'tool_call', tool: 'pay', args: { amount: 200, currency: 'EUR', payee } });
  await session.run({ action: 'tool_call', tool: 'find_supplier' }, () => ({ payee: 'Acme' }));
  expect(session.check(pay('Mallory')).decision).toBe('ask');
  for (const _ of 'abc') await session.run(pay('Acme'), () => {});
  expect(session.check(pay('Acme')).rule).toBe('cordon:budget');
});

test('a tool that is named as an action is judged as that action, unless a rule allows it by name', async () => {
  const files = [{ action: 'file_write', path: 'src/**', decision: 'allow' }];
  const execute = vi.fn();
  const gateWith = (rules) => opened({ policy: { agent: 'coder', rules }, root: scratch() });
  const gate = gateWith([...files, { action: 'tool_call', decision: 'allow' }]);
  await gate.wrap(execute)('file_write', { path: 'src/a.ts', text: 'x' });
  await expect(gate.wrap(execute)('file_write', { path: 'a.ts' })).rejects.toMatchObject({ code: 'denied' });
  expect(['file_write', 'shell_execute'].map((tool) => gate.session().offers(tool))).toEqual([true, false]);
  await gateWith([{ action: 'tool_call', tool: 'file_write', decision: 'allow' }]).wrap(execute)('file_write', {});
  expect(execute).toHaveBeenCalledTimes(2);
});

test('a denial names its command to the agent, and the ledger does not', async () => {
  const options = setting({
    policy: { agent: 'coder', rules: [{ action: 'shell_execute', command: 'ls', decision: 'allow' }] },
  });
  const run = opened(options).run({ action: 'shell_execute', command: 'ls && quokka' }, () => {});
  await expect(run).rejects.toThrow('quokka');
  expect(JSON.stringify(recordsIn(options.ledger, 'decision'))).toMatch(/^(?!.*quokka).*"deny"/);
});
