/** The gate in front of the AI SDK's tools. It knows them by shape, and imports nothing of the SDK. */
import { CordonError } from '../../format/errors.ts';
import { callThrough, mustBeSession, type Runner } from './call.ts';

interface Options {
  readonly abortSignal?: AbortSignal;
}

interface AiTool {
  readonly type?: string;
  readonly execute?: (input: unknown, options?: Options) => unknown;
}

/**
 * Gives back the same tools, with each call judged as a `tool_call` under the tool's key. A denial is thrown, so the SDK
 * gives it to the model as the tool's error. It throws `usage` for a tool that does not run through its own `execute`.
 *
 * @example
 * await generateText({ model, prompt, tools: gateAiTools(session, { search, pay }), stopWhen: stepCountIs(5) });
 */
export function gateAiTools<Tools extends Readonly<Record<string, object>>>(session: Runner, tools: Tools): Tools {
  mustBeSession('gateAiTools', session);
  if (typeof tools !== 'object' || tools === null || Array.isArray(tools))
    throw new CordonError('usage', 'gateAiTools: give the tools as an object, by name.');
  return Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, gated(session, name, tool)])) as Tools;
}

function gated(session: Runner, name: string, tool: AiTool): AiTool {
  const refuse = (why: string): never => {
    throw new CordonError('usage', `gateAiTools: "${name}" cannot be gated, since ${why}.`);
  };
  // Such a tool does not say which side runs it, and the provider would not call its `execute`.
  if (tool?.type === 'provider') refuse('its provider defines it, and may run it out of sight');
  const execute = typeof tool?.execute === 'function' ? tool.execute : refuse('it has no execute function');

  const call = async (input: unknown, options?: Options, onPart?: (part: unknown) => void): Promise<unknown> => {
    const called = await callThrough(
      session,
      { tool: name, input, signal: options?.abortSignal, failed: isMcpError },
      () => lastOf(execute.call(tool, input, options), onPart),
    );
    if ('refusal' in called) throw called.refusal;
    return called.result;
  };
  // The SDK must be told at once whether a call streams, and the tool may not be called before the decision.
  const streams = Object.prototype.toString.call(execute) === '[object AsyncGeneratorFunction]';
  return {
    ...tool,
    execute: (input, options) => (streams ? streamOf((onPart) => call(input, options, onPart)) : call(input, options)),
  };
}

/** A stream's last part is its result, and the effect lasts until then. */
async function lastOf(output: unknown, onPart?: (part: unknown) => void): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(output))) return output;
  let last: unknown;
  for await (last of output as AsyncIterable<unknown>) onPart?.(last);
  return last;
}

/** If the reader cancels, sending the next part throws. That ends the tool, with a failed outcome. */
function streamOf(work: (onPart: (part: unknown) => void) => Promise<unknown>): AsyncIterable<unknown> {
  return new ReadableStream({
    start(parts) {
      work((part) => parts.enqueue(part))
        .then(() => parts.close())
        .catch((error) => parts.error(error));
    },
  });
}

function isMcpError(result: unknown): boolean {
  return Object(result).isError === true;
}
