/** The Mastra agent, with the memory that the server's flags choose. */
import { Agent } from '@mastra/core/agent';
import { ModelRouterEmbeddingModel } from '@mastra/core/llm';
import { LibSQLStore, LibSQLVector } from '@mastra/libsql';
import { Memory } from '@mastra/memory';

export interface AgentSettings {
  /** Each kind also keeps the thread's own recent messages. */
  readonly memory: 'history' | 'working' | 'semantic';
  /** Without it, Mastra's default applies. */
  readonly scope?: 'resource' | 'thread';
  readonly modelUrl: string;
  readonly databaseUrl: string;
}

export function createAgent({ memory: kind, scope, modelUrl, databaseUrl }: AgentSettings): {
  agent: Agent;
  memory: Memory;
} {
  const provider = { url: modelUrl, apiKey: 'unused' };
  const scoped = scope ? { scope } : {};
  const kinds = {
    history: {},
    working: { options: { workingMemory: { enabled: true, ...scoped } } },
    semantic: {
      vector: new LibSQLVector({ id: 'vectors', url: databaseUrl }),
      embedder: new ModelRouterEmbeddingModel({ id: 'tap/embedding', ...provider }),
      options: { semanticRecall: { topK: 4, messageRange: 1, ...scoped } },
    },
  };
  const memory = new Memory({ storage: new LibSQLStore({ id: 'chats', url: databaseUrl }), ...kinds[kind] });
  const agent = new Agent({
    id: 'assistant',
    name: 'Assistant',
    instructions: 'You are a personal assistant. Remember what people tell you.',
    model: { id: 'tap/chat', ...provider },
    memory,
  });
  return { agent, memory };
}
