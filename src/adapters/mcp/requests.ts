/**
 * Turns a client's message into a request to the gate. It refuses one that the gate and the server might read
 * differently.
 */
import { fileURLToPath } from 'node:url';
import { COMES_TO, type NativeCall } from '../../format/gate/native.ts';
import type { Request } from '../../format/gate/request.ts';
import { Unclear } from '../../format/gate/unclear.ts';
import { isObject } from '../../format/objects.ts';
import { type Decision, failure } from '../../gate/index.ts';
import type { Definition } from './pins.ts';

export const CALL = 'tools/call';
export const READ = 'resources/read';

type Params = Readonly<Record<string, unknown>>;

export interface ParsedRequest {
  readonly request: Omit<NativeCall, 'harness'>;
  /** Why it is denied, whatever the policy says. */
  readonly refusal?: Decision;
}

export function parseRequest(method: string, params: Params = {}): ParsedRequest {
  return method === CALL ? callIn(params) : readIn(params);
}

/** Some JSON libraries match a key in any letter case. */
export function folded(key: string): string {
  return key.trim().toUpperCase().toLowerCase();
}

export function unclear(words: string): Decision {
  return failure(new Unclear(words));
}

function callIn(params: Params): ParsedRequest {
  const { name, arguments: args, task } = params;
  const request = { action: 'tool_call', tool: name as string, args: args ?? {} } as const;
  const refused = (words: string): ParsedRequest => ({ request, refusal: unclear(words) });
  if (typeof name !== 'string') return refused('its "name" is not text');
  if (task !== undefined) return refused('it is to run as a task, whose end the gate would not see');
  if (hasCaseVariants(params, ['name', 'arguments', 'task'])) return refused('a field is given in another letter case');
  if (hasRoundedNumber(args)) return refused('a number in it is too large to pass on exactly, and must be text');
  return { request };
}

/** A rule on `path` would not see `Path`, and the server might treat the two as the same. */
export function caseVariantRefusal(args: unknown, { inputSchema }: Definition): Decision | undefined {
  const declared = isObject(inputSchema) && isObject(inputSchema.properties) ? Object.keys(inputSchema.properties) : [];
  return isObject(args) && hasCaseVariants(args, declared)
    ? unclear('an argument is given in another letter case')
    : undefined;
}

function hasCaseVariants(given: Params, declared: readonly string[]): boolean {
  const others = Object.keys(given).filter((key) => !declared.includes(key));
  if (others.length === 0) return false;
  const known = new Set(declared.map(folded));
  return new Set([...known, ...others.map(folded)]).size < known.size + others.length;
}

/** Parsing rounds a number past 2^53, so it may not be what the client wrote. */
function hasRoundedNumber(args: unknown): boolean {
  const values = [args];
  for (const value of values) {
    if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) return true;
    if (typeof value === 'object' && value !== null) for (const inner of Object.values(value)) values.push(inner);
  }
  return false;
}

function readIn(params: Params): ParsedRequest {
  const { uri } = params;
  const request = { action: 'tool_call', tool: READ, args: { uri } } as const;
  if (hasCaseVariants(params, ['uri'])) return { request, refusal: unclear('a field is given in another letter case') };
  const parts = typeof uri === 'string' ? partsBehind(uri) : undefined;
  if (!parts) return { request, refusal: unclear('its "uri" is not a URI, or is that of a file on another host') };
  return { request: parts.length > 0 ? { ...request, [COMES_TO]: parts } : request };
}

function partsBehind(uri: string): Request[] | undefined {
  try {
    const { protocol } = new URL(uri);
    if (protocol === 'http:' || protocol === 'https:') return [{ action: 'network_request', url: uri }];
    if (protocol !== 'file:') return [];
    // Many servers only remove the scheme, and so take a "?" or a "#" as part of the path.
    const paths = new Set([fileURLToPath(uri), decodeURIComponent(uri.replace(/^file:(\/\/(localhost)?)?/i, ''))]);
    return [...paths].map((path) => ({ action: 'file_read', path }));
  } catch {
    return undefined;
  }
}
