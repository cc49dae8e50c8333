export { CordonError, type ErrorCode } from '../format/errors.ts';
export type { Gate, Release, Session, SessionOptions } from '../format/gate/api.ts';
export type {
  Consumed,
  Flow,
  GateEvent,
  Handoff,
  Item,
  Message,
  Output,
  Request,
  Revocation,
  Verdict,
} from '../format/gate/request.ts';
export type { GateOptions } from './core.ts';
export { createGate } from './gate.ts';
export type { OnAsk, Question } from './state/pending.ts';
