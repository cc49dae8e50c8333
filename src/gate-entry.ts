/** `cordon/gate`: the gate, and the wrappers that put it in front of a framework's tools. */
export { gateAiTools } from './adapters/frameworks/ai-sdk.ts';
export { gateOpenAiTools } from './adapters/frameworks/openai-agents.ts';
export * from './gate/index.ts';
