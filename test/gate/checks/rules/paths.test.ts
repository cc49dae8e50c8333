import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { allow, ask, deny, gateOf, matchOf, project, read, write } from './harness.ts';

afterEach(() => vi.unstubAllEnvs());

describe('a path pattern', () => {
  test.each([
    ['src/**', 'src/a/b.ts', 'yes'],
    ['src/**', 'src', 'yes'],
    ['src/', 'src/a/b.ts', 'yes'],
    ['src/', 'src', 'yes'],
    ['src/**', 'src-old/a', 'no'],
    ['src/**', 'lib/src/a', 'no'],
    ['src', 'src/a', 'maybe'],
    ['src', 'src/', 'yes'],
    ['src/*', 'src/.hidden', 'yes'],
    ['src/*', 'src/a/b', 'no'],
    ['**/.ssh', 'a/.ssh/id', 'maybe'],
    ['**/.ssh', '../.ssh/id', 'maybe'],
    ['src/**/*/*', 'src/a', 'no'],
    ['**.env', 'a/b.env', 'maybe'],
    ['**/[id]/a', '../[id]/a', 'maybe'],
    ['*.{pem, key}', 'a.key', 'yes'],
    ['src/*', 'src', 'no'],
    ['src/**', 'src/.git/.x', 'yes'],
    ['src/**/*.ts', 'src/a.ts', 'yes'],
    ['src/**/gen/**', 'src/a/b/gen', 'yes'],
    ['src/**/**', 'src', 'yes'],
    ['*.md', 'a.md', 'yes'],
    ['*.md', 'a.mdx', 'no'],
    ['*.md', 'docs/a.md', 'no'],
    ['*.md', 'a\nb.md', 'yes'],
    ['**/*.env', 'a\nb/.env', 'yes'],
    ['?.md', 'a.md', 'yes'],
    ['?.md', '😀.md', 'yes'],
    ['?.md', 'ab.md', 'no'],
    ['a?b', 'a/b', 'no'],
    ['a.b', 'axb', 'no'],
    ['./keys.txt', 'keys.txt', 'yes'],
    ['a//b/./c', 'a/b/c', 'yes'],
    ['a/../b/**', 'b/c', 'yes'],
    ['.', '.', 'yes'],
    ['./', 'a', 'yes'],
    ['../shared/**', '../shared/a', 'yes'],
    ['{src,lib}/**', 'lib/a', 'yes'],
    ['{src,lib}/**', 'bin/a', 'no'],
    ['{src/a,lib/}', 'lib/b', 'yes'],
    ['*.{a,b{c,d}}', 'x.bd', 'yes'],
    ['a{,.bak}', 'a', 'yes'],
    ['{name}/a', '{name}/a', 'yes'],
    ['{{name}}/**', '{{name}}/a', 'yes'],
    ['log[0-9]', 'log7', 'yes'],
    ['log[0-9]', 'logx', 'no'],
    ['[a-z0-9].txt', '7.txt', 'yes'],
    ['app/(admin)/[id]/**', 'app/(admin)/[id]/page.tsx', 'yes'],
    ['app/(admin)/**', 'app/admin/a', 'no'],
    ['app/[...slug]/*', 'app/[...slug]/a', 'yes'],
    ['app/[[...slug]]/*', 'app/[[...slug]]/a', 'yes'],
    ['app/[user-id]/*', 'app/[user-id]/a', 'yes'],
    ['app/[post-id]/*', 'app/[post-id]/a', 'yes'],
    ['app/[team-url]/*', 'app/[team-url]/a', 'yes'],
    ['app/[team-url]/*', 'app/p/a', 'maybe'],
    ['*.[ch]', 'a.c', 'maybe'],
    ['*.[ch]', 'a.o', 'no'],
    ['a[', 'a[', 'yes'],
    ['@(a|b)/*', '@(a|b)/x', 'yes'],
    ['+(a)/*', 'a/x', 'no'],
    ['#notes/*', '#notes/a', 'yes'],
    ['$a+b^/*', '$a+b^/c', 'yes'],
    ['my docs/*', 'my docs/a', 'yes'],
    ['caf\u00e9/**', 'caf\u00e9/a', 'yes'],
    ['cafe\u0301/**', 'cafe\u0301/a', 'yes'],
    ['src/**', 'src/cafe\u0301', 'yes'],
    ['**', '../other', 'maybe'],
    ['**', '../root-old/a', 'maybe'],
    ['**/*.env', '../a/.env', 'maybe'],
    ['**/.ssh/**', '../.ssh/id', 'maybe'],
    ['./**', '../other', 'no'],
    ['*', '../other', 'no'],
    ['/**', '../other', 'yes'],
  ])('%j on %j: %s', (pattern, path, expected) => {
    expect(matchOf({ path: pattern }, read(path), { root: project().root })).toBe(expected);
  });

  test.each([
    ['caf\u00e9/**', 'cafe\u0301/a'],
    ['cafe\u0301/**', 'caf\u00e9/a'],
  ])('in a deny rule holds for the other Unicode form: %j', (pattern, path) => {
    expect(['yes', 'maybe']).toContain(matchOf({ path: pattern }, read(path), { root: project().root }));
  });

  test.runIf(process.platform === 'linux')('minds letter case on Linux', () => {
    expect(matchOf({ path: 'src/**' }, read('SRC/a'), { root: project().root })).toBe('no');
  });

  test('with many stars decides a long name', () => {
    const { root } = project();
    expect(matchOf({ path: '*a*a*a*a*a*a*a*a*b' }, read('a'.repeat(250)), { root })).toBe('no');
    expect(matchOf({ path: '*a*a*a*a*a*a*a*a*b*' }, read(`b${'a'.repeat(250)}`), { root })).toBe('no');
    expect(matchOf({ path: '**/a/**/a/**/a/**/a/**/a/**/b' }, read('a/'.repeat(500)), { root })).toBe('no');
  });

  test('starts at the home folder after ~/', () => {
    const { root, top } = project();
    vi.stubEnv('HOME', join(top, 'home'));
    expect(matchOf({ path: '~/.ssh/**' }, read(join(top, 'home/.ssh/id')), { root })).toBe('yes');
    expect(matchOf({ path: '~/.ssh/**' }, read('.ssh/id'), { root })).toBe('no');
    expect(['yes', 'maybe']).toContain(matchOf({ path: '~/.ssh/**' }, read('~/.ssh/id'), { root }));
    expect(gateOf([allow('file_read', { path: '**' })], { root }).check(read('~/.ssh/id')).decision).toBe('deny');
    expect(matchOf({ path: '**' }, read('~ana/.ssh/id'), { root })).toBe('maybe');
    expect(matchOf({ path: '**' }, read('~$draft.docx'), { root })).toBe('yes');
  });
});

describe('a requested path', () => {
  test.each([
    ['./src/./a', 'yes'],
    ['src//a', 'yes'],
    ['lib/../src/a', 'yes'],
    ['../root/src/a', 'yes'],
    ['src/..', 'no'],
    ['src/../../other/a', 'no'],
    ['src/..a', 'yes'],
    ['src/...', 'yes'],
    ['src/%2e%2e/a', 'yes'],
    ['src/a\0.ts', 'maybe'],
    [`src/${'a'.repeat(255)}`, 'yes'],
    [`src/${'a'.repeat(256)}`, 'maybe'],
    [`src/${'a/'.repeat(3000)}`, 'maybe'],
  ])('%#: is judged where it leads', (path, expected) => {
    expect(matchOf({ path: 'src/**' }, write(path), { root: project({ files: ['src/old'] }).root })).toBe(expected);
  });

  test('starts at cwd, which starts at the root', () => {
    const { root, top } = project();
    const from = (cwd, path) => matchOf({ path: 'src/**' }, write(path, { cwd }), { root });
    expect([from('src', 'a'), from('src', '../a'), from(top, 'root/src/a')]).toEqual(['yes', 'no', 'yes']);
    expect(from('lib', join(root, 'src/a'))).toBe('yes');
  });

  test('that uses a file as a folder cannot reach a denied place', () => {
    const { root } = project({ files: ['src/file'], links: { 'src/out': '../../other' } });
    const gate = gateOf([allow('file_write', { path: 'src/**' })], { root });
    expect(gate.check(write('src/file/../out/a')).decision).toBe('deny');
    expect(gate.check(write('src/file/../../a')).decision).toBe('deny');
  });
});

describe('a link', () => {
  test.each([
    ['to a folder outside', { 'src/l': '../../other' }, 'src/l/a', 'maybe'],
    ['with an absolute target', { 'src/l': '$TOP/other' }, 'src/l/a', 'maybe'],
    ['that dangles, as the last part', { 'src/l': '../lib/new' }, 'src/l', 'maybe'],
    ['in a chain', { 'src/l': 'm', 'src/m': '../lib' }, 'src/l/a', 'maybe'],
    ['that stays inside', { 'src/l': 'deep' }, 'src/l/a', 'yes'],
    ['that leads inside', { l: 'src/deep' }, 'l/a', 'yes'],
    ['that leaves and comes back', { 'src/l': '$TOP' }, 'src/l/root/src/a', 'yes'],
    ['to itself', { 'src/l': 'l' }, 'src/l', 'maybe'],
    ['in a loop', { 'src/l': 'm', 'src/m': 'l' }, 'src/l/a', 'maybe'],
    ['followed by dots that leave', { 'src/l': '../lib' }, 'src/l/../a', 'maybe'],
    ['followed by dots that a tool may tidy first', { l: 'src/deep' }, 'l/../a', 'maybe'],
    ['followed by dots that stay inside either way', { 'src/l': 'deep/er' }, 'src/l/../a', 'yes'],
    ['after a missing folder and dots', { 'src/l': '../lib' }, 'src/new/../l/a', 'maybe'],
    ['with dots after a link in its target', { 'src/l': 'm/../a', 'src/m': '../lib' }, 'src/l', 'maybe'],
    ['elsewhere', { l: 'lib' }, 'l/a', 'no'],
  ])('%s, against src/**', (_, links, path, expected) => {
    const { root } = project({ files: ['src/deep/er/a', 'lib/a'], links });
    expect(matchOf({ path: 'src/**' }, write(path), { root })).toBe(expected);
  });

  test.each([
    ['its own name', { '.env': 'conf/local' }, '**/.env', '.env'],
    ['its own name, in a linked folder', { 'app/.env': '../conf/local', l: 'app' }, 'app/.*', 'l/.env'],
    ['its name in the middle of a chain', { l: '.env', '.env': 'conf/local' }, '**/.env', 'l'],
    ['a linked folder in the middle of a chain', { l: 'a/.ssh', 'a/.ssh': '../conf' }, '**/.ssh/id', 'l/id'],
    ['the target of a link that the rule names', { '.env': 'conf/local' }, '.env', 'conf/local'],
    ['the target of a folder that the rule names', { keys: 'conf' }, 'keys/**', 'conf/local'],
    ['its target', { l: 'conf/local' }, 'conf/**', 'l'],
  ])('is held by a deny or ask rule on %s', (_, links, pattern, path) => {
    const { root } = project({ files: ['conf/local'], links });
    const under = (rule) => gateOf([rule('file_read', { path: pattern }), allow('file_read')], { root });
    expect([under(deny).check(read(path)).decision, under(ask).check(read(path)).decision]).toEqual(['deny', 'ask']);
  });

  test('that loops does not stop a rule on it from loading', () => {
    const { root } = project({ links: { l: 'l' } });
    const gate = gateOf([deny('file_read', { path: 'l/**' }), allow('file_read')], { root });
    expect([gate.check(read('l/a')).decision, gate.check(read('a')).decision]).toEqual(['deny', 'allow']);
  });

  test('that is made after the gate is seen', () => {
    const { root } = project();
    const gate = gateOf([allow('file_write', { path: 'src/**' })], { root });
    expect(gate.check(write('src/l/a')).decision).toBe('allow');
    mkdirSync(join(root, 'src'));
    symlinkSync('../..', join(root, 'src/l'));
    expect(gate.check(write('src/l/a')).decision).toBe('deny');
  });

  test('in place of an allowed folder gives no way out', () => {
    const { root } = project({ links: { out: '../other' } });
    expect(matchOf({ path: 'out/**' }, write('out/a'), { root })).toBe('maybe');
  });

  test('whose target is not UTF-8 gives no way out', () => {
    const { root } = project({ files: ['src/a'] });
    const odd = Buffer.from([0xff]);
    symlinkSync('../..', Buffer.concat([Buffer.from(`${root}/src/`), odd]));
    symlinkSync(odd, join(root, 'src/l'));
    expect(matchOf({ path: 'src/**' }, write('src/l/a'), { root })).toBe('maybe');
  });
});

describe('the root', () => {
  test('may be a link, and a rule or request may use either name', () => {
    const { root, top } = project({ links: { '../alias': 'root' } });
    const alias = join(top, 'alias');
    for (const path of ['src/**', `${root}/src/**`, `${alias}/src/**`])
      for (const name of ['src/a', `${root}/src/a`, `${alias}/src/a`])
        expect(matchOf({ path }, read(name), { root: alias }), `${path} on ${name}`).toBe('yes');
  });

  test('may be /', () => {
    const { root } = project();
    expect(matchOf({ path: '**' }, read(`${root}/a`), { root: '/' })).toBe('yes');
    expect(matchOf({ path: `${root.slice(1)}/*` }, read(`../${root.slice(1)}/a`), { root: '/' })).toBe('yes');
    expect(matchOf({ path: '**' }, read('/'), { root: '/' })).toBe('yes');
  });

  test.each(['a[0-9]', '{a,b}', 'a*', 'cafe\u0301'])('is no pattern, even if named %s', (name) => {
    const { top } = project({ files: [`../${name}/a`] });
    expect(matchOf({ path: 'src/*' }, read('src/a'), { root: join(top, name) })).toBe('yes');
    for (const other of ['a1', 'a'])
      expect(matchOf({ path: 'src/*' }, read(`../${other}/src/a`), { root: join(top, name) })).toBe('no');
  });

  test('counts for a deny rule at any depth by its own name, and not by those above it', () => {
    const { top } = project({ files: ['../build/app/a'] });
    const under = (folder, path) => matchOf({ path: '**/build/**' }, read(path), { root: join(top, folder) });
    expect([under('build/app', 'a'), under('build/app', 'build/a')]).toEqual(['no', 'yes']);
    expect([under('build/app', '../a'), under('build', 'a')]).toEqual(['maybe', 'maybe']);
  });
});
