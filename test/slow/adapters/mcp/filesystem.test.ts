import { existsSync, readFileSync, realpathSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { describe, expect, test } from 'vitest';
import { cordon, MAIN } from '../../../support/cli.ts';
import { recordsIn } from '../../../support/gate/ledgers.ts';
import { until } from '../../../support/gate/processes.ts';
import {
  connected,
  decisionsIn,
  FILESYSTEM,
  FILESYSTEM_POLICY,
  overHttp,
  proxy,
  textOf,
} from '../../../support/mcp.ts';
import { saved, scratch } from '../../../support/scenarios.ts';

async function opened(front = 'stdio', back = 'stdio', given = undefined) {
  const [root, ledger] = [realpathSync(scratch()), join(scratch(), 'audit.jsonl')];
  for (const name of ['docs/a.md', 'src/b.ts', 'README.md']) saved(`text of ${name}`, name, root);
  for (const name of ['.env', 'docs/site.key']) saved('SECRET', name, root);
  const server = [process.execPath, FILESYSTEM, root];
  const args = ['mcp', '--policy', FILESYSTEM_POLICY, '--root', root, '--ledger', ledger];
  const behind = back === 'stdio' ? ['--', ...server] : ['--url', (await overHttp(server)).url];
  const served = front === 'HTTP' && proxy([...args, '--port', '0', ...behind]);
  const transport = served
    ? new StreamableHTTPClientTransport(await served.url())
    : new StdioClientTransport({ command: process.execPath, args: [MAIN, ...args, ...behind], stderr: 'ignore' });
  const client = await connected(transport, given);
  const call = (name, args = {}) => client.callTool({ name, arguments: args });
  return { root, ledger, client, call, pid: served ? served.child.pid : transport.pid, at: (name) => join(root, name) };
}

describe.each([
  ['stdio', 'stdio'],
  ['stdio', 'HTTP'],
  ['HTTP', 'stdio'],
  ['HTTP', 'HTTP'],
])('the SDK client over %s, and the filesystem server over %s', (front, back) => {
  test('one call is allowed, one is denied, and a cut ledger denies', async () => {
    const { client, call, at, ledger } = await opened(front, back);
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names).toHaveLength(13);
    expect(names).not.toContain('read_file');

    expect((await call('write_file', { path: at('docs/new.md'), content: 'new' })).isError).toBeUndefined();
    expect(readFileSync(at('docs/new.md'), 'utf8')).toBe('new');
    const denied = await call('read_text_file', { path: at('.env') });
    expect([denied.isError, textOf(denied)]).toEqual([true, expect.stringContaining('the rule "no-secrets"')]);
    expect(decisionsIn(ledger)).toEqual([
      ['write_file', 'allow', expect.any(String)],
      ['read_text_file', 'deny', 'no-secrets'],
    ]);

    await until(() => recordsIn(ledger).at(-1).type === 'checkpoint');
    truncateSync(ledger, 0);
    const unrecorded = await call('write_file', { path: at('docs/later.md'), content: 'later' });
    expect([unrecorded.isError, textOf(unrecorded)]).toEqual([true, expect.stringContaining('cannot use its ledger')]);
    expect(existsSync(at('docs/later.md'))).toBe(false);
  });

  test('a killed proxy runs nothing, not even the call that waited for approval', async () => {
    const { client, call, at, ledger, pid } = await opened(front, back);
    const waiting = call('write_file', { path: at('README.md'), content: 'replaced' }).catch(() => 'failed');
    await until(() => decisionsIn(ledger).length > 0);
    process.kill(pid, 'SIGKILL');
    await expect(call('write_file', { path: at('docs/later.md'), content: 'later' })).rejects.toThrow();
    await client.close();
    expect(await waiting).toBe('failed');
    expect(readFileSync(at('README.md'), 'utf8')).toBe('text of README.md');
    expect(existsSync(at('docs/later.md'))).toBe(false);
    expect(decisionsIn(ledger).map(([, decision]) => decision)).toEqual(['ask']);
  });
});

test('the example policy gives each tool what it says, and no secret by any of them', async () => {
  const { call, at, root, client, ledger } = await opened();
  symlinkSync(at('.env'), at('docs/link.md'));
  const edits = [{ oldText: 'text', newText: 'words' }];
  const allowed = [
    ['read_multiple_files', { paths: [at('docs/a.md'), at('src/b.ts')] }],
    ['search_files', { path: root, pattern: '**/*' }],
    ...['directory_tree', 'list_directory', 'list_directory_with_sizes'].map((name) => [name, { path: root }]),
    ...['read_text_file', 'read_media_file', 'get_file_info'].map((name) => [name, { path: at('src/b.ts') }]),
    ['list_allowed_directories', {}],
    ['create_directory', { path: at('notes') }],
    ['edit_file', { path: at('docs/a.md'), edits }],
    ['move_file', { source: at('docs/a.md'), destination: at('notes/a.md') }],
  ];
  const denied = [
    ['read_file', { path: at('src/b.ts') }],
    ['read_text_file', { path: 'src/b.ts' }],
    ['read_text_file', { path: at('docs/link.md') }],
    ['read_multiple_files', { paths: [at('src/b.ts'), at('.env')] }],
    ['read_multiple_files', { paths: [at('src/b.ts'), 'src/b.ts'] }],
    ['edit_file', { path: at('docs/site.key'), edits: [{ oldText: 'S', newText: 's' }], dryRun: true }],
    ['write_file', { path: at('src/b.ts'), content: '' }],
    ['move_file', { source: at('docs/site.key'), destination: at('docs/site.md') }],
    ['move_file', { source: at('src/b.ts'), destination: at('docs/b.ts') }],
    ['move_file', { source: at('notes/a.md'), destination: at('src/a.md') }],
    ['move_file', { source: 'notes/a.md', destination: 'docs/a.md' }],
  ];
  for (const [name, args] of [...allowed, ...denied])
    expect(JSON.stringify(await call(name, args))).not.toMatch(/S?ECRET/);
  await client.close();
  expect(decisionsIn(ledger).map(([name, decision]) => [name, decision])).toEqual([
    ...allowed.map(([name]) => [name, 'allow']),
    ...denied.map(([name]) => [name, 'deny']),
  ]);
  expect(recordsIn(ledger, 'outcome').map(({ ok }) => ok)).toEqual(allowed.map(() => true));
  expect((await cordon(['audit', 'verify', ledger])).code).toBe(0);
  expect((await cordon(['check', FILESYSTEM_POLICY])).stdout).toContain('0 warnings');
});

test.each(['stdio', 'HTTP'])("a client's roots reach the server over %s, and widen nothing", async (front) => {
  const elsewhere = realpathSync(scratch());
  const file = saved('SECRET', 'src/b.ts', elsewhere);
  const client = new Client({ name: 'test', version: '1' }, { capabilities: { roots: {} } });
  client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: pathToFileURL(elsewhere).href }] }));
  const { call } = await opened(front, 'stdio', client);
  await until(async () => textOf(await call('list_allowed_directories')).includes(elsewhere));
  for (const path of [file, 'src/b.ts']) expect((await call('read_text_file', { path })).isError).toBe(true);
});
