/** Pins a server's current tool definitions and instructions. */
import { ErrorCode, LATEST_PROTOCOL_VERSION } from '@modelcontextprotocol/sdk/types.js';
import { CordonError } from '../../format/errors.ts';
import type { Runtime } from '../../gate/index.ts';
import { listTools, pinsIn } from './listing.ts';
import { type Change, instructionsIn, type Part, Pins } from './pins.ts';
import type { Server } from './server.ts';
import { Unanswered, Upstream } from './upstream.ts';

const START_MS = 60_000;
const GREETING = {
  protocolVersion: LATEST_PROTOCOL_VERSION,
  capabilities: {},
  clientInfo: { name: 'cordon', version: '1' },
};

export async function repin(
  runtime: Runtime,
  tenant: string | undefined,
  server: Server,
  warn: (text: string) => void,
): Promise<Record<Part, Change[]>> {
  const pins = new Pins(runtime, tenant, server.identity);
  const upstream = new Upstream(server.connect(), warn);
  upstream.onmessage = (message) => {
    const error = { code: ErrorCode.MethodNotFound, message: 'Method not found' };
    if ('id' in message) upstream.send({ jsonrpc: '2.0', id: message.id, error });
  };
  try {
    await upstream.start();
    const params = pins.greeting ?? GREETING;
    const answer = await upstream.ask({ method: 'initialize', params }, AbortSignal.timeout(START_MS));
    if ('error' in answer) throw new Unanswered(`The server refused to start a session (error ${answer.error.code}).`);
    upstream.send({ jsonrpc: '2.0', method: 'notifications/initialized' });
    const tools = pinsIn(await listTools(upstream));
    await runtime.record({ type: 'event', kind: 'repin', tenant });
    return {
      instructions: await pins.accept('instructions', instructionsIn(answer.result)),
      tools: await pins.accept('tools', tools),
    };
  } catch (error) {
    throw error instanceof Unanswered ? new CordonError('endpoint', `Nothing is accepted. ${error.message}`) : error;
  } finally {
    await upstream.close();
  }
}
