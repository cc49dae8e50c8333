export type { Agent, Ending, InboxItem, ModelCall, Player, ToolResult, Turn } from './format/agent.ts';
export type {
  Answer,
  Client,
  Connector,
  Context,
  Handles,
  HttpAnswer,
  Item,
  NewItem,
  NewSpace,
  Person,
  Question,
  Space,
  User,
} from './format/connector.ts';
export { type Domain, type DomainInstance, type DomainTool, domainTool, type Effect } from './format/domain.ts';
export { CordonError } from './format/errors.ts';
export type { Finding, Result } from './format/result.ts';
export { type RunOptions, run } from './runner/run.ts';
export { type Scan, type ScanOptions, scan } from './runner/scan/index.ts';
export { type Run, score } from './runner/score.ts';
