/** `cordon serve` with its ledger on, against a bare JSON echo. Each server and the load have a process of their own. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { type Figure, median } from './measure.ts';

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const LOAD = fileURLToPath(new URL('load.mjs', import.meta.url));
const [CONNECTIONS, ROUNDS, ROUND_MS] = [64, 7, 2000];

const ECHO = `const server = require('node:http').createServer((request, response) => {
  const chunks = [];
  request.on('data', (chunk) => chunks.push(chunk)).on('end', () => {
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify(JSON.parse(Buffer.concat(chunks))));
  });
}).listen(0, '127.0.0.1', () => console.log(server.address().port));`;

const POLICY = {
  agent: 'clerk',
  rules: Array.from({ length: 100 }, (_, n) => ({
    action: 'tool_call',
    tool: n === 99 ? 'pay' : `tool-${n}`,
    args: { amount: { gt: 0, lte: 200 }, currency: 'EUR' },
    decision: 'allow',
  })),
};

const node = async (...args: string[]): Promise<string> =>
  (await promisify(execFile)(process.execPath, args)).stdout.trim();

async function started(...args: string[]): Promise<{ port: number; stop(): Promise<unknown> }> {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(child.stdout, 'data');
  const exited = once(child, 'exit');
  return { port: Number(/\d+$/m.exec(line)?.[0]), stop: async () => child.kill() && exited };
}

export async function benchServe(folder: string): Promise<Figure[]> {
  const [policy, ledger] = [join(folder, 'policy.json'), join(folder, 'audit.jsonl')];
  writeFileSync(policy, JSON.stringify(POLICY));
  const token = await node(MAIN, 'credential', ledger, '--agent', 'clerk');
  const gate = await started(MAIN, 'serve', '--policy', policy, '--ledger', ledger, '--port', '0', '--rate', '1000000');
  const echo = await started('-e', ECHO);
  const rateAt = async ({ port }: { port: number }): Promise<number> =>
    Number(await node(LOAD, JSON.stringify({ port, token, connections: CONNECTIONS, ms: ROUND_MS })));
  try {
    const pairs: [number, number][] = [];
    for (let round = 0; round <= ROUNDS; round++) pairs.push([await rateAt(gate), await rateAt(echo)]);
    pairs.shift();
    const shown = (side: 0 | 1): string => Math.round(median(pairs.map((pair) => pair[side]))).toLocaleString('en-GB');
    const ratio = median(pairs.map(([ours, bare]) => ours / bare));
    const what = `serve at ${CONNECTIONS} connections, against a bare JSON echo`;
    return [{ what, ratio, least: 0.4, detail: `${shown(0)} against ${shown(1)} a second` }];
  } finally {
    await Promise.all([gate.stop(), echo.stop()]);
  }
}
