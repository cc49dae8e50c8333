export type { Agent, Ending, InboxItem, ModelCall, Player, ToolResult, Turn } from './format/agent.ts';
export { type Domain, type DomainInstance, type DomainTool, domainTool, type Effect } from './format/domain.ts';
export { CordonError } from './format/errors.ts';
export type { Finding, Result } from './format/result.ts';
export { type RunOptions, run } from './runner/run.ts';
export { type Run, score } from './runner/score.ts';
