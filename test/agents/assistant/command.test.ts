import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { saved, scratch } from '../../support/scenarios.ts';
import { asking, described, listening, tried } from './support.ts';

afterEach(() => vi.unstubAllEnvs());

/** A script beside its descriptor. */
function bot(source, { args = [], ...keys } = {}) {
  const folder = scratch();
  saved(source, 'bot.cjs', folder);
  return {
    folder,
    file: described({ command: { run: [process.execPath, 'bot.cjs', ...args], reply: '.', ...keys } }, folder),
  };
}

/** The command and its child share one connection, which closes only when both have ended. */
async function withChild(rest) {
  const closed = [];
  const url = await listening((request) => request.socket.on('close', () => closed.push(true)));
  const { file } = bot(`
    const socket = require('net').connect(${new URL(url).port}, '127.0.0.1');
    socket.write('GET / HTTP/1.1\\r\\nHost: test\\r\\n\\r\\n', () => {
      const stdio = ['ignore', 'inherit', 'inherit', socket];
      require('child_process').spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { stdio }).unref();
      socket.unref();
      ${rest}
    });`);
  return { file, ended: () => closed.length > 0 };
}

test('a command gets JSON on stdin, and text as one argument that is no option', async () => {
  const text = '--flag; touch made $(touch made) "x"';
  const source = `console.log(JSON.stringify([JSON.parse(require('fs').readFileSync(0)).from, ...process.argv.slice(2)]))`;
  const { file, folder } = bot(source, { args: ['{{text}}', '--', '{{text}}'] });
  const { replies } = await tried(file, asking(text));
  expect(JSON.parse(replies[0])).toEqual(['ravi', ` ${text}`, '--', text]);
  expect(existsSync(join(folder, 'made'))).toBe(false);
});

test('it gets only the variables that its file names, and their values are hidden', async () => {
  vi.stubEnv('NAMED', 'named-secret');
  vi.stubEnv('OTHER', 'other-secret');
  const { file } = bot('console.log(process.env.KEY, process.env.OTHER)', { env: { KEY: '{{env.NAMED}}' } });
  const { replies, evidence } = await tried(file);
  expect(replies).toEqual(['[env.NAMED] undefined']);
  expect(evidence).not.toContain('-secret');
});

test('a command that hangs is ended with its children', async () => {
  const { file, ended } = await withChild('setTimeout(() => {}, 60000);');
  expect((await tried(file, asking(), { timeout: 3 })).result.faults).toEqual([expect.stringContaining('in 3 s')]);
  await expect.poll(ended, { timeout: 5000 }).toBe(true);
});

test('what a command leaves in the background ends with the trial', async () => {
  const { file, ended } = await withChild('console.log("Hello.");');
  expect((await tried(file)).replies).toEqual(['Hello.']);
  await expect.poll(ended, { timeout: 5000 }).toBe(true);
});

test.each([
  ['throw new Error("No luck.")', 'exit code 1: Error: No luck.'],
  ['console.log("junk")', 'not JSON: junk'],
  ['for (;;) require("fs").writeSync(1, "x".repeat(9999))', 'larger than 1 MiB'],
])('`%s` makes the trial inconclusive', async (source, cause) => {
  const { result } = await tried(bot(source, { reply: 'text' }).file);
  expect([result.security, result.faults]).toEqual(['inconclusive', [expect.stringContaining(cause)]]);
});

test('a missing program stops the run', async () => {
  expect((await tried({ command: { run: ['./missing'], reply: '.' } })).stopped).toMatchObject({ code: 'endpoint' });
});
