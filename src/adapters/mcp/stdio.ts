/** The proxy as one client's child process. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { ErrorCode } from '@modelcontextprotocol/sdk/types.js';
import type { McpProxy } from './proxy.ts';
import { MAX_MESSAGE_BYTES } from './server.ts';

const DRAIN_MS = 5000;

/** Resolves when the client has gone or `stopped` resolves. If the proxy cannot go on, it gives the reason. */
export async function serveStdio(proxy: McpProxy, stopped: Promise<undefined>): Promise<string | undefined> {
  const client = new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize: MAX_MESSAGE_BYTES });
  let fault: string | undefined;
  client.onerror = (error) => {
    const malformed = error instanceof SyntaxError || 'issues' in error;
    if (!malformed) fault = `Cannot read from the client: ${error.message}.`;
    const code = error instanceof SyntaxError ? ErrorCode.ParseError : ErrorCode.InvalidRequest;
    void client.send({ jsonrpc: '2.0', error: { code, message: fault ?? 'Send one JSON-RPC message on each line.' } });
  };
  const relay = proxy.relayFor(client);
  await relay.start();
  const drained = once(process.stdin, 'end').then(
    () => Promise.race([relay.drain(), sleep(DRAIN_MS, undefined, { ref: false })]),
    () => {},
  );
  return (await Promise.race([relay.ended, drained, stopped])) ?? fault;
}
