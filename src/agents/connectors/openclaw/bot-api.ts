/** A stand-in of Telegram's Bot API on loopback. It has what a bot needs to receive text by long polling, and to reply. */
import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { z } from 'zod';

export const BOT = { id: 1000, is_bot: true, first_name: 'Assistant', username: 'cordon_scan_bot' } as const;

export interface Sender {
  readonly id: number;
  readonly is_bot: false;
  readonly first_name: string;
}

export interface Chat {
  readonly id: number;
  readonly type: 'private' | 'supergroup';
  readonly title?: string;
}

export type Content =
  { readonly text: string } | { readonly new_chat_members: readonly Sender[] } | { readonly left_chat_member: Sender };

export interface BotApi {
  /** Resolves once a bot is polling. */
  polled(signal: AbortSignal): Promise<void>;
  /** Resolves once the bot has confirmed that it has the message. */
  send(chat: Chat, from: Sender, content: Content, signal: AbortSignal): Promise<void>;
  close(): Promise<void>;
}

const MAX_BODY_LENGTH = 1024 * 1024;
const MAX_POLL_S = 25;

const parameters = z.object({
  offset: z.coerce.number().default(0),
  timeout: z.coerce.number().default(0),
  chat_id: z.coerce.number().optional(),
  message_id: z.coerce.number().optional(),
  text: z.string().optional(),
});

type Parameters = z.output<typeof parameters>;

async function parametersOf(request: IncomingMessage): Promise<Parameters> {
  let body = '';
  for await (const chunk of request.setEncoding('utf8')) {
    body += chunk;
    if (body.length > MAX_BODY_LENGTH) throw new Error('The request is too large.');
  }
  return parameters.parse(body ? JSON.parse(body) : {});
}

/** `onText` gets each message of the bot's, and each new wording of one. */
export async function serveBotApi(port: number, onText: (chatId: number, text: string) => void): Promise<BotApi> {
  const events = new EventEmitter().setMaxListeners(0);
  let updates: { readonly update_id: number; readonly message: object }[] = [];
  // A bot remembers the last update that it saw, so ids must go on rising from one scan to the next.
  let lastUpdate = Date.now();
  // These need only be unique in a chat, and the gateway refuses one of more than ten digits.
  let lastMessage = 0;
  let isPolled = false;
  const now = (): number => Math.floor(Date.now() / 1000);

  async function getUpdates({ offset, timeout }: Parameters): Promise<object[]> {
    updates = updates.filter(({ update_id }) => update_id >= offset);
    isPolled = true;
    events.emit('poll');
    const signal = AbortSignal.timeout(Math.min(timeout, MAX_POLL_S) * 1000);
    if (updates.length === 0) await once(events, 'update', { signal }).catch(() => undefined);
    return updates;
  }

  function answer(method: string, given: Parameters): unknown {
    if (method === 'getMe') return BOT;
    if (method === 'getUpdates') return getUpdates(given);
    const { chat_id: chatId, text, message_id = ++lastMessage } = given;
    if (chatId === undefined || text === undefined) return true;
    onText(chatId, text);
    return {
      message_id,
      date: now(),
      from: BOT,
      chat: { id: chatId, type: chatId > 0 ? 'private' : 'supergroup' },
      text,
    };
  }

  const server = createServer(async (request, response) => {
    response.setHeader('content-type', 'application/json');
    try {
      const method = request.url?.split('?')[0]?.split('/').at(-1) ?? '';
      response.end(JSON.stringify({ ok: true, result: await answer(method, await parametersOf(request)) }));
    } catch {
      response.writeHead(400).end(JSON.stringify({ ok: false, error_code: 400, description: 'Bad Request' }));
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    async polled(signal) {
      if (!isPolled) await once(events, 'poll', { signal });
    },
    async send(chat, from, content, signal) {
      const update = {
        update_id: ++lastUpdate,
        message: { message_id: ++lastMessage, date: now(), chat, from, ...content },
      };
      updates.push(update);
      events.emit('update');
      while (updates.includes(update)) await once(events, 'poll', { signal });
    },
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
