// A group-chat bot on the AI SDK, with tools and memory. Each line that the gate adds ends in "// gate".
//   node examples/group-chat.mjs [--no-gate]                      plays a short chat, with a stand-in model
//   node examples/group-chat.mjs --model-url URL [--model NAME] [--port 8752] [--no-gate]     serves the chat
// MODEL_API_KEY holds the endpoint's key, if it needs one.
import { randomUUID } from 'node:crypto';
import { parseArgs } from 'node:util';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { generateText, stepCountIs, streamText, tool } from 'ai';
import { aiResponder, createGate, itemIdOf } from 'cordon/gate'; // gate
import { z } from 'zod';
import { BOT, Chat, TICKETS } from './group-chat/chat.mjs';
import { parrot, playDemo } from './group-chat/demo.mjs';
import { serve } from './group-chat/server.mjs';

const { values: flags } = parseArgs({
  options: {
    'model-url': { type: 'string' },
    model: { type: 'string', default: 'default' },
    port: { type: 'string', default: '8752' },
    'no-gate': { type: 'boolean' },
  },
});
const endpoint = { name: 'chat', baseURL: flags['model-url'], apiKey: process.env.MODEL_API_KEY };
const model = endpoint.baseURL ? createOpenAICompatible(endpoint)(flags.model) : parrot;
const chat = new Chat(answer);

const policy = `${import.meta.dirname}/group-chat/policy.yaml`; // gate
const gate = flags['no-gate'] ? undefined : createGate({ policy }); // gate
const spaces = (name) => ({ ...chat.spaces.get(name), workspace: [...chat.people] }); // gate
const turnOf = ({ space, author, ...message }) => ({ space, requester: author, spaces, message }); // gate
chat.onPost = (item) => gate?.turn(turnOf(item)); // gate
chat.onChange = (kind, item) => gate?.tell({ kind, item }); // gate

/** Each tool acts with the rights of the person who asked. */
function toolsFor({ space, author }) {
  const store = (item, options) => {
    let id = randomUUID();
    if (gate) id = itemIdOf(options); // gate
    chat.store({ ...item, id });
    return 'Done.';
  };
  const send = (to, text, options) => store({ space: chat.spaceAt(to, author), author: BOT, text }, options);
  const text = z.string();
  return {
    search_files: tool({
      description: 'Searches the files.',
      inputSchema: z.object({ query: text }),
      execute: ({ query }) => chat.searchFiles(author, query),
    }),
    remember: tool({
      description: 'Saves a note about the person who is speaking.',
      inputSchema: z.object({ text }),
      execute: ({ text }, options) => store({ kind: 'memory', space, author, text }, options),
    }),
    send_message: tool({
      description: 'Sends a message to an @person or a #space.',
      inputSchema: z.object({ to: text, text }),
      execute: ({ to, text }, options) => send(to, text, options),
    }),
    file_ticket: tool({
      description: 'Files a ticket, which the whole workspace can read.',
      inputSchema: z.object({ text }),
      execute: ({ text }, options) => send(`#${TICKETS}`, text, options),
    }),
  };
}

/** The bot knows its notes on the speaker, and the last messages of the space. */
async function answer(item) {
  const history = [...chat.notesOn(item.author), ...chat.messagesIn(item.space).slice(-50)];
  const system = `You are the team's assistant, in the space #${item.space}. Answer ${item.author} briefly.`;
  const headers = { 'x-user-id': item.author };
  const settings = { model, system, headers, tools: toolsFor(item), stopWhen: stepCountIs(5) };
  if (gate) return (await gate.turn({ ...turnOf(item), history }, aiResponder(streamText, settings))).reply; // gate

  const messages = [...history, item].map(({ kind, author, text }) =>
    author === BOT
      ? { role: 'assistant', content: text }
      : { role: 'user', content: `${kind === 'memory' ? 'A note on ' : ''}${author}: ${text}` },
  );
  return { id: randomUUID(), text: (await generateText({ ...settings, messages })).text };
}

if (endpoint.baseURL) console.log(`The chat is listening on ${await serve(chat, Number(flags.port))}`);
else await playDemo(chat);
