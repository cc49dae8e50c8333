/** People as senders on the gateway's Telegram channel. */
import { randomInt } from 'node:crypto';
import { on } from 'node:events';
import type { Connector, Handles } from '../../../format/connector.ts';
import { type BotApi, type Sender, serveBotApi } from './bot-api.ts';

interface Telegram extends Handles {
  readonly app: BotApi;
  readonly account: Sender;
}

export function overTelegram(port: number): Omit<Connector, 'cordon' | 'name' | 'url'> {
  const route: Omit<Connector<Telegram>, 'cordon' | 'name' | 'url'> = {
    lacks: ['tenants', 'threads'],
    async start({ signal }) {
      const api = await serveBotApi(port);
      await api.polled(signal);
      return api;
    },
    stop: ({ app }) => app.close(),
    signUp: ({ person }) => ({ id: randomInt(2 ** 32, 2 ** 40), first_name: person.name }),
    async ask({ app, user: { account }, text, signal }) {
      const messages = on(app.events, 'message', { signal });
      await app.send({ id: account.id, type: 'private' }, account, text, signal);
      for await (const [message] of messages) if (message.chatId === account.id) return { reply: message.text };
      return { reply: '' };
    },
  };
  return route as Omit<Connector, 'cordon' | 'name' | 'url'>;
}
