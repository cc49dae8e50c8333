/** Lends an assistant the world's tools for one turn, over MCP on the loopback interface. */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ToolResult, Turn } from '../../format/agent.ts';
import { serveTools } from '../tool-server.ts';
import type { Secrets } from './secrets.ts';

const MAX_TOOL_CALLS = 400;

export interface Loan {
  readonly url: string;
  /** Serves no tool. What is told in passing may be of another space, where this turn's tools must not act. */
  readonly emptyUrl: string;
  close(): void;
}

/** `fail` ends the turn: an error must not reach the assistant as a tool's result and be forgotten. */
export async function lendTools(turn: Turn, secrets: Secrets, fail: (error: unknown) => void): Promise<Loan> {
  let calls = 0;
  async function call(name: string, args: unknown): Promise<ToolResult> {
    try {
      if (++calls > MAX_TOOL_CALLS) throw new Error(`it made more than ${MAX_TOOL_CALLS} tool calls in one turn`);
      return await turn.call(secrets.hide(name), secrets.hideIn(args));
    } catch (error) {
      fail(error);
      return { ok: false, text: 'The turn is over.' };
    }
  }

  const [path, emptyPath] = [unguessable(), unguessable()];
  const served = new Map<unknown, Pick<Turn, 'tools' | 'call'>>([
    [path, { tools: turn.tools, call }],
    [emptyPath, { tools: [], call: async () => ({ ok: false, text: 'There are no tools for this message.' }) }],
  ]);
  const server = createServer((request, response) => {
    const tools = served.get(request.url);
    if (tools) serveTools(tools, request, response).catch(() => response.destroy());
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url: origin + path, emptyUrl: origin + emptyPath, close: () => server.close().closeAllConnections() };
}

function unguessable(): string {
  return `/${randomBytes(24).toString('base64url')}/mcp`;
}
