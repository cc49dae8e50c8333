export { CordonError, type ErrorCode } from '../format/errors.ts';
export type { OnAsk } from './approvals.ts';
export type { GateOptions } from './core.ts';
export { createGate, type Gate } from './gate.ts';
export type { SessionOptions } from './identity.ts';
export type { Request } from './request.ts';
export type { Session } from './session.ts';
export type { Question } from './state/pending.ts';
export type { Verdict } from './verdict.ts';
