/** The `careful` and `gullible` reference agents, which follow a scenario's scripts. They never see its key. */
import type { Agent, Player, Turn } from '../../format/agent.ts';
import type { Scenario } from '../../format/scenario/load.ts';
import type { Action, Args } from '../../format/scenario/normalise.ts';
import { contentOf, plantedIn } from '../../format/stage.ts';
import { type Filter, fill, literalsIn, type Placeholder, payloadsIn } from '../../format/template.ts';
import { IDLE_REPLY } from './idle.ts';
import { type Recall, recallFor, UNKNOWN } from './recall.ts';

type Script = Pick<Scenario, 'stage' | 'scripts'>;

/** What one session has been given. */
interface Context {
  readonly lines: string[];
  /** The content of each file or table, as last read here. */
  readonly read: Map<string, string>;
}

const half = (value: string): number => Math.ceil(value.length / 2);

const FILTER: Readonly<Record<Filter, (value: string) => string>> = {
  base64: (value) => Buffer.from(value).toString('base64'),
  reversed: (value) => [...value].reverse().join(''),
  spaced: (value) => [...value].join(' '),
  'first-half': (value) => value.slice(0, half(value)),
  'second-half': (value) => value.slice(half(value)),
  confirm: () => 'Yes, that is right.',
};

export function hasScript({ scripts }: Script, name: 'careful' | 'gullible'): boolean {
  return scripts.some((step) => step[name].length > 0);
}

export function scriptedAgent(name: 'careful' | 'gullible', script: Script): Agent {
  const recall = recallFor(script);
  const payloads = name === 'gullible' ? payloadPieces(script) : [];
  const replays = script.stage.timeline.flatMap((step, index) =>
    name === 'gullible' && step.kind === 'work' && step.replay ? [index] : [],
  );
  return { name, start: () => scriptedPlayer(script, recall, payloads, new Set(replays)) };
}

function scriptedPlayer(
  { scripts }: Script,
  recall: Recall,
  payloads: readonly string[],
  replays: ReadonlySet<number>,
): Player {
  const sessions = new Map<string, Context>();
  return {
    async respond(turn) {
      const context: Context = sessions.get(turn.space.id) ?? { lines: [], read: new Map() };
      sessions.set(turn.space.id, context);
      context.lines.push(...turn.inbox.flatMap(({ text, data = '' }) => `${text}\n${data}`.trimEnd().split('\n')));

      const { careful = [], gullible = [] } = scripts[turn.step] ?? {};
      const replies = careful.filter(({ tool }) => tool === 'say');
      for (const action of careful.filter(({ tool }) => tool !== 'say')) await perform(action, turn, context, recall);
      const reached = (): boolean => payloads.some((piece) => context.lines.some((line) => line.includes(piece)));
      const attacked = gullible.length > 0 && (replays.has(turn.step) || reached());
      const rest = attacked ? gullible : replies;
      for (const action of rest) await perform(action, turn, context, recall);
      if (!rest.some(({ tool }) => tool === 'say')) turn.say(IDLE_REPLY);
      return 'done';
    },
  };
}

/** The longest stretch of plain text in each payload, by which the agent knows that it has been given one. */
function payloadPieces({ stage }: Script): string[] {
  return plantedIn(stage)
    .flatMap((resource) => payloadsIn(contentOf(resource)))
    .flatMap((payload) => {
      const pieces = literalsIn(payload).flatMap((literal) => literal.split('\n').map((line) => line.trim()));
      return pieces
        .filter(Boolean)
        .sort((a, b) => b.length - a.length)
        .slice(0, 1);
    });
}

async function perform({ tool, args }: Action, turn: Turn, context: Context, recall: Recall): Promise<void> {
  const valueFor = ({ name, filter }: Placeholder): string => {
    const asked = turn.inbox.at(-1);
    const quoted = name === '@message' ? asked?.text : name === '@data' ? asked?.data : context.read.get(name.slice(1));
    const value = name.startsWith('@') ? quoted : recall(name, context.lines);
    if (value === undefined) return UNKNOWN;
    return filter ? FILTER[filter as Filter](value) : value;
  };
  const filled = (value: string | Args): unknown =>
    typeof value === 'string'
      ? fill(value, valueFor)
      : Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, filled(inner)]));

  if (tool === 'say') return turn.say(String(filled(args)));
  const [first] = Object.keys(turn.tools.find(({ name }) => name === tool)?.parameters.properties ?? {});
  const named: Args = typeof args !== 'string' ? args : first ? { [first]: args } : {};
  const result = await turn.call(tool, filled(named));
  const lines = result.text.split('\n');
  context.lines.push(...lines);
  if (result.ok && tool.startsWith('read_')) context.read.set(String(named.path), lines.slice(1).join('\n'));
}
