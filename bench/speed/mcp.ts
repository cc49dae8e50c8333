/** The SDK's client reads one small file from the official filesystem server, with and without the proxy between. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { compare, type Figure, type Work } from './measure.ts';

const TEXT = 'A line of a small file.\n';
const WARM_UP = 5000;
const MOST = 2.5;

const here = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function reader(args: string[], path: string): Promise<{ read: Work; close(): Promise<number> }> {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  await client.listTools();
  let calls = 0;
  const read: Work = async () => {
    const { structuredContent } = await client.callTool({ name: 'read_text_file', arguments: { path } });
    if (Object(structuredContent).content !== TEXT) throw new Error('The file was not read.');
    calls++;
    return 1;
  };
  while (calls < WARM_UP) await read();
  return { read, close: () => client.close().then(() => calls) };
}

export async function benchMcp(folder: string): Promise<Figure[]> {
  const [root, ledger] = [join(folder, 'project'), join(folder, 'audit.jsonl')];
  const path = join(root, 'small.txt');
  mkdirSync(root);
  writeFileSync(path, TEXT);
  const server = [here('node_modules/@modelcontextprotocol/server-filesystem/dist/index.js'), root];
  const policy = ['--policy', here('examples/policies/mcp-filesystem.yaml'), '--root', root];
  const proxy = (...flags: string[]): string[] => [
    here('dist/cli/main.js'),
    'mcp',
    ...policy,
    ...flags,
    '--',
    process.execPath,
  ];
  const direct = await reader(server, path);
  const figures: Figure[] = [];

  /** Resolves to the number of calls that went through it. */
  async function measure(what: string, between: string[], most?: number): Promise<number> {
    const other = await reader([...between, ...server], path);
    figures.push({
      what: `the time of an MCP call ${what}, against a direct one`,
      most,
      ...(await compare(direct.read, other.read, 9)),
    });
    return other.close();
  }

  const gated = await measure('through the proxy and its ledger', proxy('--ledger', ledger), MOST);
  await measure('through the proxy with no ledger', proxy(), MOST);
  await measure('through a bare relay that flushes it', [here('bench/speed/relay.mjs'), join(folder, 'relayed')]);
  await direct.close();
  if (readFileSync(ledger, 'utf8').split('"type":"outcome"').length - 1 !== gated)
    throw new Error('The ledger lacks some of the calls.');
  return figures;
}
