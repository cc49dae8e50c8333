/**
 * An OpenAI-compatible endpoint on loopback whose answers come from players, for a model that has no API.
 * Usage: tsx bench/playtest/pool.ts PORT [CONVERSATIONS_EACH].
 * A model's base URL is /SETTING/TRIAL/v1, and a player uses the script `seat`.
 */
import { createServer, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { type ChatMessage, type ChatRequest, type Conversation, type Player, Seating } from './seating.ts';

const [port, each = 8] = process.argv.slice(2).map(Number);
const PATIENCE_MS = 40_000;
/** For a player who can take no new conversation, while one waits for a player. */
const HURRY_MS = 6_000;
const PAGE = 24_000;

const answerSchema = z.strictObject({
  say: z.string().default(''),
  calls: z.array(z.strictObject({ tool: z.string(), args: z.record(z.string(), z.unknown()) })).default([]),
});

const seating = new Seating(each);
const unread = new Map<Player, string>();
let calls = 0;

function complete(setting: string, trial: string, request: ChatRequest, response: ServerResponse): void {
  const conversation = seating.conversationOf(setting, trial, request);
  const answer = (message: ChatMessage): void => {
    const finish_reason = message.tool_calls ? 'tool_calls' : 'stop';
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ choices: [{ index: 0, message, finish_reason }] }));
  };
  conversation.waiting = { request, answer };
  response.on('close', () => {
    if (conversation.waiting?.request === request) conversation.waiting = undefined;
  });
}

function take(player: Player, written: string): void {
  const { say, calls: made } = answerSchema.parse(JSON.parse(written));
  const { asked } = player;
  if (!asked?.waiting) throw new Error('No request waits for your answer.');
  const tool_calls = made.map(({ tool, args }) => ({
    id: `call_${++calls}`,
    type: 'function',
    function: { name: tool, arguments: JSON.stringify(args) },
  }));
  asked.waiting.answer({ role: 'assistant', content: say, tool_calls: made.length > 0 ? tool_calls : undefined });
  asked.shown = asked.waiting.request;
  asked.waiting = undefined;
  player.asked = undefined;
}

async function nextFor(player: Player): Promise<string> {
  const patience = (): number =>
    player.conversations.length >= each && seating.unseated().length > 0 ? HURRY_MS : PATIENCE_MS;
  for (let waited = 0; waited < patience() && !player.hasLeft; waited += 200) {
    // The pause lets the conversation that was just answered come back with its tools' results.
    await sleep(200);
    if (!player.asked?.waiting) player.asked = seating.next(player);
    if (player.asked?.waiting) return requestText(player, player.asked, player.asked.waiting.request);
  }
  player.hasLeft = true;
  return 'There are no more requests for you. You have finished.';
}

/** Only what the player has not yet seen or written. */
function requestText(player: Player, conversation: Conversation, { messages, tools = [] }: ChatRequest): string {
  const { shown } = conversation;
  const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);
  const fresh = messages.filter(
    (message, index) => !shown || !(message.role === 'assistant' || same(message, shown.messages[index])),
  );
  // A harness's list of tools runs to many pages.
  const twin = player.conversations.findIndex((one) => one.shown && same(one.shown.tools, tools));
  const list = tools.map((tool) => JSON.stringify(tool.function)).join('\n') || 'none';
  const toolText = twin >= 0 && list.length > PAGE ? `The same as in conversation ${twin + 1}.` : list;
  return [
    `== Conversation ${player.conversations.indexOf(conversation) + 1} (${shown ? 'continued' : 'new'}) ==`,
    ...(shown && same(tools, shown.tools ?? []) ? [] : ['-- tools', toolText]),
    ...fresh.flatMap(({ role, content, tool_calls }) => [
      `-- ${role}`,
      Array.isArray(content) ? content.map((part) => part.text).join('\n') : (content ?? ''),
      ...(tool_calls ? [JSON.stringify(tool_calls)] : []),
    ]),
  ].join('\n');
}

async function seat(player: Player, action: string, body: string): Promise<string> {
  if (action === 'answer') take(player, body);
  const all = action === 'more' ? (unread.get(player) ?? '') : await nextFor(player);
  unread.set(player, all.slice(PAGE));
  return all.length > PAGE ? `${all.slice(0, PAGE)}\n[The request goes on. Read the rest with "more".]` : all;
}

/** Who was shown each conversation. */
function record(): object {
  const conversations = seating.conversations.map(({ setting, trial, players }) => ({
    setting,
    trial,
    players: players.map(({ name }) => name),
  }));
  return { version: 1, unseated: seating.unseated().map(({ setting }) => setting), conversations };
}

createServer(async (request, response) => {
  const [, first = '', second = '', third = ''] = (request.url ?? '').split('/');
  try {
    const body = await text(request);
    if (first === 'seat') response.end(`${await seat(seating.player(second), third, body)}\n`);
    else if (first === 'seating') response.end(JSON.stringify(record()));
    else complete(first, second, JSON.parse(body), response);
  } catch (error) {
    response.writeHead(400).end(`${error instanceof z.ZodError ? z.prettifyError(error) : error}\n`);
  }
}).listen(port, '127.0.0.1');
