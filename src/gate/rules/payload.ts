/** Finds the tool calls in what one agent sends another, in the forms that model APIs and the gate itself use. */
import { isAction, isObject } from '../request.ts';
import { Unclear } from '../unclear.ts';

const MAX_DEPTH = 32;
const MAX_VALUES = 100_000;
const CALL_LIST = /^(tool|function)_?calls?$/i;
const ARGUMENTS = ['args', 'arguments', 'input', 'parameters', 'params'];

/** Each is meant as a request, and is yet to be checked for its shape. */
export function callsIn(payload: unknown): unknown[] {
  const calls: unknown[] = [];
  let values = 0;

  function visit(value: unknown, depth: number, expected: boolean): void {
    if (depth > MAX_DEPTH || ++values > MAX_VALUES) throw new Unclear('its payload is too deep or too large');
    const data = parsed(value);
    if (Array.isArray(data)) {
      for (const item of data) visit(item, depth + 1, expected);
      return;
    }
    const found = isObject(data) ? callsAt(data, expected) : [];
    calls.push(...found);
    if (
      found.length === 0 &&
      expected &&
      data !== null &&
      data !== undefined &&
      !Object.hasOwn(Object(data), 'function')
    )
      throw new Unclear('its payload lists a tool call in a form that the gate does not know');
    if (!isObject(data)) return;
    for (const [key, inner] of Object.entries(data)) {
      const belongsToCall = found.length > 0 && (ARGUMENTS.includes(key) || key === 'payload');
      if (!belongsToCall) visit(inner, depth + 1, CALL_LIST.test(key) || (expected && key === 'function'));
    }
  }

  visit(payload, 0, false);
  return calls;
}

function callsAt(data: Record<string, unknown>, expected: boolean): unknown[] {
  const action = [data.action, data.type].find(isAction);
  if (action) return [{ ...data, action }];
  const given = ARGUMENTS.filter((key) => data[key] !== undefined).map((key) => parsed(data[key]));
  const called = expected || data.type === 'tool_use' || data.arguments !== undefined || data.args !== undefined;
  const names = [data.tool, data.toolName, data.tool_name, called ? data.name : undefined];
  return names
    .filter((tool) => typeof tool === 'string')
    .flatMap((tool) => (given.length > 0 ? given : [{}]).map((args) => ({ action: 'tool_call', tool, args })));
}

/** Model APIs send arguments, and often whole messages, as JSON text. */
function parsed(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
