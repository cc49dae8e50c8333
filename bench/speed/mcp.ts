/** The SDK's client reads one small file from the official filesystem server, with and without the proxy between. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { compare, type Figure, type Work } from './measure.ts';

const TEXT = 'A line of a small file.\n';
const WARM_UP = 3000;

const here = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function connected(args: string[]): Promise<Client> {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  await client.listTools();
  return client;
}

export async function benchMcp(folder: string): Promise<Figure[]> {
  const [root, ledger] = [join(folder, 'project'), join(folder, 'audit.jsonl')];
  const path = join(root, 'small.txt');
  mkdirSync(root);
  writeFileSync(path, TEXT);
  const server = [here('node_modules/@modelcontextprotocol/server-filesystem/dist/index.js'), root];
  const flags = ['--policy', here('examples/policies/mcp-filesystem.yaml'), '--root', root, '--ledger', ledger];
  const direct = await connected(server);
  const proxied = await connected([here('dist/cli/main.js'), 'mcp', ...flags, '--', process.execPath, ...server]);
  let gated = 0;
  const read =
    (client: Client): Work =>
    async () => {
      const { structuredContent } = await client.callTool({ name: 'read_text_file', arguments: { path } });
      if (Object(structuredContent).content !== TEXT) throw new Error('The file was not read.');
      if (client === proxied) gated++;
      return 1;
    };
  let figure: Pick<Figure, 'ratio' | 'detail'>;
  try {
    for (const work of [read(direct), read(proxied)]) for (let call = 0; call < WARM_UP; call++) await work();
    figure = await compare(read(direct), read(proxied), 9);
  } finally {
    await Promise.all([direct.close(), proxied.close()]);
  }
  if (readFileSync(ledger, 'utf8').split('"type":"outcome"').length - 1 !== gated)
    throw new Error('The ledger lacks some of the calls.');
  return [{ what: 'the time of an MCP call through the proxy, against a direct one', most: 2.5, ...figure }];
}
