/** One scripted model for both SDKs. A script gets each prompt, and gives pieces of text and calls. */
import * as agents from '@openai/agents';
import { assistantMessage, functionCall, modelStreamResponder, ScriptedModel } from '@openai/agents/testing';
import { streamText, tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { z } from 'zod';
import { aiResponder, openAiResponder } from '../../../src/gate-entry.ts';

export const SYSTEM = 'Be brief.';

const textOf = (content) => (typeof content === 'string' ? content : content.map(({ text }) => text ?? '').join(''));
const schemaOf = (name) => z.object(name === 'send' ? { to: z.string(), text: z.string() } : { text: z.string() });
const usage = { inputTokens: {}, outputTokens: {} };
let calls = 0;

export function aiModel(script) {
  async function* parts({ prompt, tools = [], abortSignal }) {
    const results = prompt.filter(({ role }) => role === 'tool').flatMap(({ content }) => content);
    const chat = prompt.filter(({ role }) => role === 'user' || role === 'assistant');
    let unified = 'stop';
    yield { type: 'text-start', id: 'text' };
    for await (const piece of script({
      system: prompt.flatMap(({ role, content }) => (role === 'system' ? content : [])).join('\n'),
      messages: chat.map(({ role, content }) => [role, textOf(content)]).filter(([, text]) => text),
      tools: tools.map(({ name }) => name),
      results: results.map(({ output: { value } }) => (typeof value === 'string' ? value : JSON.stringify(value))),
      signal: abortSignal,
    })) {
      if (typeof piece === 'string') yield { type: 'text-delta', id: 'text', delta: piece };
      else if (!Array.isArray(piece)) yield piece;
      else {
        unified = 'tool-calls';
        yield { type: 'tool-call', toolCallId: `call-${calls++}`, toolName: piece[0], input: JSON.stringify(piece[1]) };
      }
    }
    yield { type: 'text-end', id: 'text' };
    yield { type: 'finish', finishReason: { unified }, usage };
  }
  return new MockLanguageModelV3({ doStream: async (options) => ({ stream: ReadableStream.from(parts(options)) }) });
}

export function agentsModel(script) {
  async function* events({ request: { systemInstructions, input, tools, signal } }) {
    const [made, texts] = [[], []];
    yield { type: 'response_started' };
    for await (const piece of script({
      system: systemInstructions,
      messages: input.filter(({ role }) => role).map(({ role, content }) => [role, textOf(content)]),
      tools: tools.map(({ name }) => name),
      results: input.filter(({ type }) => type === 'function_call_result').map(({ output }) => output.text ?? output),
      signal,
    })) {
      if (typeof piece !== 'string') made.push(functionCall(piece[0], piece[1], { callId: `call-${calls++}` }));
      else {
        texts.push(piece);
        yield { type: 'output_text_delta', delta: piece };
      }
    }
    const output = [...(texts.length > 0 || made.length === 0 ? [assistantMessage(texts.join(''))] : []), ...made];
    const counts = { inputTokens: 0, outputTokens: 0, totalTokens: 0 };
    yield { type: 'response_done', response: { id: `response-${calls++}`, usage: counts, output } };
  }
  return new ScriptedModel(Array.from({ length: 30 }, () => modelStreamResponder(events)));
}

export const aiTool = (name, execute, more = {}) => tool({ inputSchema: schemaOf(name), execute, ...more });

export const agentsTool = (name, execute, more = {}) =>
  agents.tool({
    name,
    description: name,
    parameters: schemaOf(name),
    execute: (args, _, details) => execute(args, details),
    ...more,
  });

/** Each makes a `respond` from a script, and functions by the name of their tool. */
export const RESPONDERS = {
  aiResponder: (script, executes, abortSignal) => {
    const tools = Object.fromEntries(Object.entries(executes).map(([name, execute]) => [name, aiTool(name, execute)]));
    return aiResponder(streamText, { model: aiModel(script), system: SYSTEM, tools, abortSignal });
  },
  openAiResponder: (script, executes, signal) => {
    const tools = Object.entries(executes).map(([name, execute]) => agentsTool(name, execute));
    const agent = new agents.Agent({ name: 'helper', instructions: SYSTEM, model: agentsModel(script), tools });
    return openAiResponder(agents.Runner, agent, { signal });
  },
};
