// Compiled by types.test.ts, and never run.
import { Agent, tool as agentTool } from '@openai/agents';
import { generateText, type LanguageModel, streamText, tool } from 'ai';
import { createGate, gateAiTools, gateOpenAiTools } from 'cordon/gate';
import { z } from 'zod';

declare const model: LanguageModel;
const gate = createGate({ policy: 'policy.yaml' });
const schema = z.object({ name: z.string() });

const tools = gateAiTools(gate.session(), {
  count: tool({ inputSchema: schema, execute: async ({ name }) => name.length }),
});
streamText({ model, prompt: 'Go on.', tools });
const { staticToolResults } = await generateText({ model, prompt: 'Go on.', tools });
export const counts: number[] = staticToolResults.map(({ output }) => output);
// @ts-expect-error The output keeps its type.
export const texts: string[] = staticToolResults.map(({ output }) => output);

const count = agentTool({ name: 'count', description: '', parameters: schema, execute: ({ name }) => name.length });
const helper = new Agent({ name: 'helper' }).asTool({});
export const agent = new Agent({ name: 'clerk', tools: gateOpenAiTools(gate, [count, helper]) });
export const same: (typeof count)[] = gateOpenAiTools(gate, [count]);
// @ts-expect-error The tools keep their type.
export const other: string[] = gateOpenAiTools(gate, [count]);
