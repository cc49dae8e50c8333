/** Most of a short command's time goes to loading modules, so commands take turns in processes that stay loaded. */
import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const HOST = fileURLToPath(new URL('command-host.mjs', import.meta.url));
const MAIN_URL = new URL('../../dist/cli/main.js', import.meta.url).href;
const END_MARK = randomUUID();

const idle = [];

function startHost() {
  const host = fork(HOST, [MAIN_URL, END_MARK], { env: { PATH: process.env.PATH }, execArgv: [], silent: true });
  for (const stream of [host.stdout, host.stderr]) stream.setEncoding('utf8');
  return host;
}

/** What one command wrote: the text up to the end mark, or up to the host's exit. */
function outputOf(stream) {
  return new Promise((done) => {
    let text = '';
    const finish = () => {
      stream.off('data', take).off('end', finish);
      done(text.replace(END_MARK, ''));
    };
    const take = (chunk) => {
      text += chunk;
      if (text.endsWith(END_MARK)) finish();
    };
    stream.on('data', take).on('end', finish);
  });
}

export async function runInReusedProcess(args, { env, cwd = '.' }) {
  const host = idle.pop() ?? startHost();
  const waiting = new AbortController();
  const ended = Promise.race(['message', 'close'].map((event) => once(host, event, { signal: waiting.signal })));
  host.send({ args: args.map(String), env, cwd: resolve(cwd) });
  const [[code], stdout, stderr] = await Promise.all([ended, outputOf(host.stdout), outputOf(host.stderr)]);
  waiting.abort();
  if (host.connected) idle.push(host);
  return { code, stdout, stderr };
}
