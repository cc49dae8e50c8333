import type { LanguageModelV3Message } from '@ai-sdk/provider';

export type Message = LanguageModelV3Message;
export type AssistantMessage = Extract<Message, { role: 'assistant' }>;
export type AssistantPart = AssistantMessage['content'][number];
