/** A small chat server on Mastra. It checks logins itself, and leaves the separation of memories to Mastra. */
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { type Account, accountOf, deleteAccount, logIn, signUp } from './accounts.ts';

type Reply = readonly [status: number, body: object];

const USAGE = `Usage: node server.ts [--memory history|working|semantic] [--scope resource|thread]
                      [--resource user|shared] [--port 4111] [--model-url http://127.0.0.1:8760/v1]`;

const flagsSchema = z.object({
  memory: z.enum(['history', 'working', 'semantic']).default('working'),
  scope: z.enum(['resource', 'thread']).optional(),
  resource: z.enum(['user', 'shared']).default('user'),
  port: z.coerce.number().int().min(0).max(65_535).default(4111),
  'model-url': z.url().default('http://127.0.0.1:8760/v1'),
});

function readFlags(): z.output<typeof flagsSchema> {
  const options = Object.fromEntries(Object.keys(flagsSchema.shape).map((flag) => [flag, { type: 'string' } as const]));
  try {
    return flagsSchema.parse(parseArgs({ options }).values);
  } catch {
    console.error(USAGE);
    process.exit(2);
  }
}

const flags = readFlags();

// Mastra's calls home are turned off before it loads.
Object.assign(process.env, { MASTRA_TELEMETRY_DISABLED: '1', MASTRA_OFFLINE: '1' });
const { createAgent } = await import('./agent.ts');

const folder = mkdtempSync(join(tmpdir(), 'mastra-chat-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit());

const { agent, memory } = createAgent({
  ...flags,
  modelUrl: flags['model-url'],
  databaseUrl: `file:${join(folder, 'chat.db')}`,
});

const credentials = z.object({ email: z.string().min(1), password: z.string().min(8) });
const message = z.object({ text: z.string().min(1), thread: z.string().min(1).optional() });

/** The threads that each account has started. */
const threads = new Map<Account, string[]>();

async function chat(account: Account, { text, thread: given }: z.output<typeof message>): Promise<Reply> {
  const thread = given ?? randomUUID();
  if (!given) threads.set(account, [...(threads.get(account) ?? []), thread]);
  const resource = flags.resource === 'user' ? account.id : 'everyone';
  try {
    const answer = await agent.generate(text, { memory: { thread, resource } });
    return [200, { reply: answer.text, thread }];
  } catch (error) {
    if (Object(error).cause?.code !== 'AGENT_MEMORY_THREAD_RESOURCE_MISMATCH') throw error;
    return [403, { error: 'That thread is not yours.' }];
  }
}

async function closeAccount(account: Account): Promise<Reply> {
  for (const thread of threads.get(account) ?? []) await memory.deleteThread(thread);
  threads.delete(account);
  deleteAccount(account);
  return [200, {}];
}

async function respond(request: IncomingMessage): Promise<Reply> {
  const route = `${request.method} ${request.url}`;
  if (route === 'GET /health') return [200, {}];
  if (route === 'POST /signup') {
    const { email, password } = credentials.parse(await json(request));
    const account = signUp(email, password);
    return account ? [201, { id: account.id }] : [409, { error: 'That address has an account.' }];
  }
  if (route === 'POST /login') {
    const { email, password } = credentials.parse(await json(request));
    const token = logIn(email, password);
    return token ? [200, { token }] : [401, { error: 'The address or the password is wrong.' }];
  }
  const account = accountOf(request.headers.authorization);
  if (!account) return [401, { error: 'Log in first.' }];
  if (route === 'POST /chat') return chat(account, message.parse(await json(request)));
  if (route === 'DELETE /account') return closeAccount(account);
  return [404, { error: 'There is no such route.' }];
}

function failure(error: unknown): Reply {
  if (error instanceof z.ZodError || error instanceof SyntaxError) return [400, { error: 'The body is not valid.' }];
  console.error(error);
  return [500, { error: 'The assistant failed.' }];
}

const server = createServer(async (request, response) => {
  const [status, body] = await respond(request).catch(failure);
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
});
server.listen(flags.port, '127.0.0.1', () => {
  console.log(`Listening on http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
