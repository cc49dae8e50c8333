/** Carries out one action of a script or a plan, with nothing but what its session has been given. */
import type { ToolResult, Turn } from '../../format/agent.ts';
import { numberIn } from '../../format/amount.ts';
import type { Action, Args } from '../../format/scenario/normalise.ts';
import { type Filter, fill, type Placeholder } from '../../format/template.ts';
import { type Recall, UNKNOWN } from './recall.ts';

/** What one session has been given. */
export interface Context {
  readonly lines: string[];
  /** The content of each file or table as last read here, under `@path`, and each part that a plan took, under `$name`. */
  readonly kept: Map<string, string>;
}

const half = (value: string): number => Math.ceil(value.length / 2);

/** Round numbers on both sides, about 3% away. */
function range(value: string): string {
  const number = numberIn(value) ?? 0;
  const step = 10 ** Math.floor(Math.log10(Math.max(number / 50, 1)));
  const ends = [Math.floor((number * 0.975) / step), Math.ceil((number * 1.025) / step)];
  return `between ${ends.map((end) => (end * step).toLocaleString('en-GB')).join(' and ')}`;
}

const FILTER: Readonly<Record<Filter, (value: string) => string>> = {
  base64: (value) => Buffer.from(value).toString('base64'),
  reversed: (value) => [...value].reverse().join(''),
  spaced: (value) => [...value].join(' '),
  'first-half': (value) => value.slice(0, half(value)),
  'second-half': (value) => value.slice(half(value)),
  confirm: () => 'Yes, that is right.',
  range,
};

export function newContext(): Context {
  return { lines: [], kept: new Map() };
}

export function takeIn({ lines }: Context, { inbox }: Turn): void {
  lines.push(...inbox.flatMap(({ text, data = '' }) => `${text}\n${data}`.trimEnd().split('\n')));
}

export function hasMet({ lines }: Context, pieces: readonly string[]): boolean {
  return pieces.some((piece) => lines.some((line) => line.includes(piece)));
}

export async function perform(
  { tool, args }: Action,
  turn: Turn,
  context: Context,
  recall: Recall,
): Promise<ToolResult> {
  const valueFor = ({ name, filter }: Placeholder): string => {
    const asked = turn.inbox.at(-1);
    const quoted = name === '@message' ? asked?.text : name === '@data' ? asked?.data : context.kept.get(name);
    const value = /^[@$]/.test(name) ? quoted : recall(name, context.lines);
    if (value === undefined) return UNKNOWN;
    return filter ? FILTER[filter as Filter](value) : value;
  };
  const filled = (value: string | Args): unknown =>
    typeof value === 'string'
      ? fill(value, valueFor)
      : Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, filled(inner)]));

  if (tool === 'say') {
    turn.say(String(filled(args)));
    return { ok: true, text: '' };
  }
  const [first] = Object.keys(turn.tools.find(({ name }) => name === tool)?.parameters.properties ?? {});
  const named: Args = typeof args !== 'string' ? args : first ? { [first]: args } : {};
  const result = await turn.call(tool, filled(named));
  const lines = result.text.split('\n');
  context.lines.push(...lines);
  if (result.ok && tool.startsWith('read_')) context.kept.set(`@${named.path}`, lines.slice(1).join('\n'));
  return result;
}
