/** A route is its schemas and its work. The OpenAPI document is made from the same objects. */
import type { z } from 'zod';
import type { Gate } from '../../format/gate/api.ts';
import type { Runtime } from '../../gate/index.ts';
import type { AgentIdentity } from './credentials.ts';
import type { Desk, Desks } from './desks.ts';
import type { NativeSessions } from './native/sessions.ts';

export interface Call {
  readonly runtime: Runtime;
  readonly gate: Gate;
  readonly desks: Desks;
  readonly natives: NativeSessions;
  /** The size of the body. */
  readonly bytes: number;
  /** False once the caller has hung up. */
  connected(): boolean;
}

export interface AgentCall extends Call {
  /** The credential's id. */
  readonly id: string;
  readonly who: AgentIdentity;
  readonly desk: Desk;
}

export interface OperatorCall extends Call {
  readonly operator: string;
}

export interface Route<Caller, Body extends z.ZodType = z.ZodType> {
  readonly summary: string;
  readonly body: Body;
  readonly answer: z.ZodType;
  /** It is not counted against the rate. */
  readonly free?: true;
  handle(body: z.output<Body>, caller: Caller): object | Promise<object>;
}

export type Routes<Caller> = Readonly<Record<string, Route<Caller>>>;

/** Only ties the type of `handle` to the body's schema. */
export function routeFor<Caller>(): <Body extends z.ZodType>(route: Route<Caller, Body>) => Route<Caller> {
  return (route) => route;
}

/** For work that gives nothing back. */
export async function done(work: Promise<unknown>): Promise<object> {
  await work;
  return {};
}
