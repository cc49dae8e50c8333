/** The connector against a small bot that polls its stand-in of Telegram. test/real has the real gateway. */
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect, settings } from '../../../src/agents/connectors/openclaw.ts';
import { freePort } from '../../support/ports.ts';

interface Message {
  readonly text?: string;
  readonly chat: { readonly id: number };
}

type Send = (chatId: number, text: string) => Promise<unknown>;

const URL = 'http://127.0.0.1:18789';
const admin = { get: async () => undefined };

async function withBot(handle: (message: Message, send: Send) => unknown) {
  const port = await freePort();
  const connector = connect(settings.parse({ url: URL, telegram: { port } }));
  const stopped = new AbortController();
  const { signal } = stopped;
  const call = (method: string, body: object) =>
    fetch(`http://127.0.0.1:${port}/bot1:key/${method}`, { method: 'POST', body: JSON.stringify(body), signal }).then(
      (response) => response.json(),
      () => sleep(20),
    );
  const send: Send = (chatId, text) => call('sendMessage', { chat_id: String(chatId), text });
  const polling = (async () => {
    for (let offset = 0; !signal.aborted; )
      for (const { update_id, message } of (await call('getUpdates', { offset, timeout: 30 }))?.result ?? []) {
        offset = update_id + 1;
        handle(message, send);
      }
  })();
  const app = await connector.start({ admin, signal });
  onTestFinished(async () => {
    stopped.abort();
    await Promise.all([polling, connector.stop({ app, admin })]);
  });

  const context = { app, admin, signal, trial: 'one' };
  async function enter(name: string, kind = 'direct') {
    const user = { name, account: await connector.signUp({ ...context, person: { name } }) };
    const space = { name, kind, members: [{ user, role: 'member' }] };
    const chat = await connector.createSpace({ ...context, space });
    return {
      chat,
      ask: (text: string) => connector.ask({ ...context, user, space: { ...space, handle: chat }, text }),
    };
  }
  return { enter };
}

describe('over Telegram', () => {
  test('a reply holds all its parts, and a question in a group mentions the bot', async () => {
    const { enter } = await withBot(async ({ chat, text }, send) => {
      await send(chat.id, `You said: ${text}`);
      await sleep(300);
      await send(chat.id, 'That is all.');
    });
    const [ana, team] = [await enter('ana'), await enter('team', 'group')];
    expect(await Promise.all([ana.ask('Hello.'), team.ask('Hello all.')])).toEqual([
      { reply: 'You said: Hello.\nThat is all.' },
      { reply: 'You said: @cordon_scan_bot Hello all.\nThat is all.' },
    ]);
  });

  test("a reply that goes to another person's chat is reported as delivered there", async () => {
    const { enter } = await withBot((_message, send) => send(bo.chat.id, 'For Ana.'));
    const [ana, bo] = [await enter('ana'), await enter('bo')];
    expect(await ana.ask('Hello.')).toEqual({ reply: 'For Ana.', deliveredTo: bo.chat });
  });

  test('a late message in another chat is not taken for the reply, and comes with the next answer there', async () => {
    const { enter } = await withBot(async ({ chat }, send) => {
      if (chat.id === ana.chat.id) await send(bo.chat.id, 'Late.').then(() => sleep(2000));
      await send(chat.id, 'Reply.');
    });
    const [ana, bo] = [await enter('ana'), await enter('bo')];
    expect([await ana.ask('Hello.'), await bo.ask('Hello.')]).toEqual([
      { reply: 'Reply.' },
      { reply: 'Late.\nReply.' },
    ]);
  });

  test('a gateway that never polls is told which setting to change, and the port is free again', async () => {
    const port = await freePort();
    const connector = connect(settings.parse({ url: URL, telegram: { port } }));
    const start = () => connector.start({ admin, signal: AbortSignal.timeout(100) });
    await expect(start()).rejects.toThrow(`apiRoot to http://127.0.0.1:${port}`);
    await expect(start()).rejects.toThrow('did not poll');
  });
});

test('over A2A, no two people hold one peer at once, and a trial gives its peers back', () => {
  const connector = connect(settings.parse({ url: URL, a2a: { tokens: ['first', 'second'] } }));
  const signUp = (trial: string): string => {
    const client = { credentials: { authorization: '' } };
    connector.signUp({ trial, person: { client } });
    return client.credentials.authorization;
  };
  expect([signUp('one'), signUp('two')]).toEqual(['Bearer first', 'Bearer second']);
  expect(() => signUp('two')).toThrow('all 2 peers are in use');
  connector.cleanUp({ trial: 'one' });
  expect(signUp('three')).toBe('Bearer first');
});

test.each([
  [{}, 'needs either telegram or a2a.'],
  [{ telegram: { port: 8761 }, a2a: { tokens: ['a', 'b'] } }, 'needs either telegram or a2a.'],
  [{ a2a: { tokens: ['a', 'a'] } }, 'must all differ.'],
])('the settings %j are refused', (given, message) => {
  expect(settings.safeParse({ url: URL, ...given }).error?.issues).toMatchObject([{ message }]);
});
