/** The server behind the proxy, and how it is reached. */
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { CordonError } from '../../format/errors.ts';

/** For one message over stdio, and one HTTP body from a client. */
export const MAX_MESSAGE_BYTES = 10 * 1024 * 1024;

export interface Server {
  /** Identifies the server for its pins. It may contain a secret, so only its digest is stored. */
  readonly identity: string;
  /** Starts a new process, or a new HTTP session. */
  connect(): Transport;
}

export function commandServer([command = '', ...args]: readonly string[], environment: NodeJS.ProcessEnv): Server {
  if (command.trim() === '') throw new CordonError('usage', "The server's command is empty.");
  const passed = Object.entries(environment).filter(([name]) => !name.startsWith('CORDON_'));
  const env = Object.fromEntries(passed) as Record<string, string>;
  return {
    identity: JSON.stringify([command, ...args]),
    connect: () => new StdioClientTransport({ command, args, env, maxBufferSize: MAX_MESSAGE_BYTES }),
  };
}

export function urlServer(text: string, environment: NodeJS.ProcessEnv): Server {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw new CordonError('usage', '--url must start with http:// or https://.');
  if (url.username || url.password)
    throw new CordonError('usage', '--url must hold no user or password. Put a header in CORDON_MCP_HEADERS.');
  const requestInit = { headers: headersIn(environment.CORDON_MCP_HEADERS ?? '') };
  return {
    identity: url.href,
    connect: () => new StreamableHTTPClientTransport(url, { requestInit, redirectPolicy: 'same-origin' }),
  };
}

function headersIn(text: string): Headers {
  const headers = new Headers();
  for (const [index, line] of text.split('\n').entries()) {
    const [, name = '', value = ''] = /^([^:]+):(.*)$/.exec(line.trim()) ?? [];
    try {
      if (line.trim() !== '') headers.append(name.trim(), value);
    } catch {
      // The error's own message would quote the value.
      throw new CordonError('usage', `Line ${index + 1} of CORDON_MCP_HEADERS is not of the form "Name: value".`);
    }
  }
  return headers;
}
