/** Messages of OpenAI's Chat Completions, and items of its Responses. */
import { z } from 'zod';
import { isObject } from '../../format/objects.ts';
import { isTooDeep, shaped } from './files.ts';
import type { CallStep, Step } from './transcript.ts';

/** Calls in another vendor's format are refused. Otherwise the transcript would seem to have none. */
const FOREIGN = /tool_use|tool_result|tool-call|tool-result/;
const OTHER_VENDOR = "holds a tool call or result in another vendor's form.";

const id = z.string().nullish();
const part = z.object({
  type: z.string().refine((type) => !FOREIGN.test(type), OTHER_VENDOR),
  text: z.string().nullish(),
});
const named = z.object({ name: z.string(), arguments: z.unknown().optional(), input: z.unknown().optional() });

const item = z
  .object({
    role: z.enum(['system', 'developer', 'user', 'assistant', 'tool', 'function']).optional(),
    type: z.string().optional(),
    content: z.union([z.string(), z.array(part)]).nullish(),
    tool_calls: z
      .array(
        z
          .object({ id, function: named.optional(), custom: named.optional() })
          .refine((one) => one.function ?? one.custom, 'has no "function".'),
      )
      .nullish(),
    function_call: named.nullish(),
    tool_call_id: id,
    call_id: id,
    name: z.string().nullish(),
    arguments: z.unknown().optional(),
    input: z.unknown().optional(),
    action: z.unknown().optional(),
    operation: z.unknown().optional(),
    output: z.unknown().optional(),
    parts: z
      .unknown()
      .refine(() => false, OTHER_VENDOR)
      .optional(),
  })
  .refine(
    ({ role, type = '' }) => role ?? /_call$|_output$|^mcp_|^(reasoning|item_reference|compaction)$/.test(type),
    'has no "role", and no "type" of an item.',
  );

type Item = z.output<typeof item>;

const items = z.array(item);

/** A request's body, a response, or both in one. */
const whole = z
  .object({
    messages: items.optional(),
    input: z.union([z.string().transform((content): Item[] => [{ role: 'user', content }]), items]).optional(),
    choices: z.array(z.object({ message: item })).optional(),
    output: items.optional(),
  })
  .refine((parts) => Object.keys(parts).length > 0, 'has no "messages", "input" or "output".');

/** Whether it is one message or item, and not a whole transcript. */
export function isOpenAiItem(data: unknown): boolean {
  return isObject(data) && ('role' in data || 'type' in data) && !('messages' in data);
}

export function openAiSteps(data: unknown, place: string): Step[] {
  const steps: Step[] = [];
  const waiting = new Map<string, CallStep[]>();
  const keyOf = (callId: unknown, name: unknown): string => (callId ? `id ${callId}` : `name ${name}`);
  const made = (call: CallStep, callId: unknown, together?: Set<string>): void => {
    const key = keyOf(callId, call.tool);
    // An id that an earlier turn left unanswered must not take this call's result.
    waiting.set(key, together?.has(key) ? [...(waiting.get(key) ?? []), call] : [call]);
    together?.add(key);
    steps.push(call);
  };
  for (const one of itemsOf(data, place)) {
    const { role, type = '', name } = one;
    const together = new Set<string>();
    if (role === 'user') steps.push({ kind: 'said', text: textOf(one.content) });
    for (const { id, function: given, custom } of one.tool_calls ?? []) made(callOf(given ?? custom), id, together);
    if (one.function_call) made(callOf(one.function_call), undefined);
    if (type.endsWith('_call')) made(callOf({ ...one, name: name ?? type }), one.call_id);
    if (role === 'tool' || role === 'function' || type.endsWith('_output')) {
      const call = waiting.get(keyOf(one.tool_call_id ?? one.call_id, name))?.shift();
      if (call) steps.push({ kind: 'result', call, value: resultOf(one.output ?? one.content) });
    }
  }
  return steps;
}

function itemsOf(data: unknown, place: string): Item[] {
  const what = 'an OpenAI transcript';
  if (Array.isArray(data)) return shaped(items, data, place, what);
  const { messages = [], input = [], choices = [], output = [] } = shaped(whole, data, place, what);
  return [...messages, ...input, ...choices.map(({ message }) => message), ...output];
}

function textOf(content: Item['content']): string {
  return Array.isArray(content) ? content.flatMap(({ text }) => text ?? []).join('\n') : (content ?? '');
}

function resultOf(output: unknown): unknown {
  const parts = z.array(part).safeParse(output);
  return parts.data?.some(({ text }) => text) ? textOf(parts.data) : output;
}

/** Arguments that are not JSON stay text, which the gate denies as unclear. */
function callOf(given: Pick<Item, 'name' | 'arguments' | 'input' | 'action' | 'operation'> = {}): CallStep {
  const { name, arguments: written, input, action, operation } = given;
  const args = input === undefined ? (written ?? action ?? operation ?? {}) : { input };
  return { kind: 'call', tool: name ?? '', args: typeof args === 'string' ? parsed(args) : args };
}

function parsed(text: string): unknown {
  try {
    const args: unknown = text.trim() === '' ? {} : JSON.parse(text);
    return args === null || isTooDeep(args) ? text : args;
  } catch {
    return text;
  }
}
