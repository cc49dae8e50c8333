/** A reference agent in rounds. It makes each move of its plan as soon as what the move waits for has happened. */
import type { Player, Turn } from '../../format/agent.ts';
import { escapeRegExp } from '../../format/regexp.ts';
import type { Move } from '../../format/scenario/normalise.ts';
import { literalsIn, placeholdersIn } from '../../format/template.ts';
import { IDLE_REPLY } from './idle.ts';
import { hasMet, newContext, perform, takeIn } from './perform.ts';
import type { Recall } from './recall.ts';

/** A repeating move can answer its own result for ever. */
const MAX_MOVES_IN_A_TURN = 40;

/** `payloads` are the pieces of text by which a gullible agent knows the attack. A careful one has none. */
export function plannedPlayer(plan: readonly Move[], recall: Recall, payloads: readonly string[]): Player {
  const context = newContext();
  /** Each item and result as one line, after the name of its author or its tool. */
  const heard: string[] = [];
  /** Whether each move that was tried went through. */
  const made = new Map<string, boolean>();
  /** For each move, the line from which it has yet to listen. */
  const listened = new Map<string, number>();

  const hear = (from: string, text: string): number => heard.push(`${from}: ${squeezed(text)}`);

  function nextMove(agent: string): Move | undefined {
    const attacked = hasMet(context, payloads);
    const own = plan.filter((move) => move.agent === agent && (attacked || move.kind === 'careful'));
    const dropped = own.flatMap(({ id, instead }) => (made.get(id) === false ? [] : instead));
    return own.find(
      (move) =>
        (!made.has(move.id) || (move.repeat && move.when !== undefined)) &&
        !dropped.includes(move.id) &&
        move.after.every((id) => made.get(id)) &&
        takeCue(move),
    );
  }

  /** A cue counts only if it came after those of the moves that this one follows. */
  function takeCue({ id, when, after }: Move): boolean {
    const from = Math.max(0, ...[id, ...after].map((one) => listened.get(one) ?? 0));
    listened.set(id, from);
    if (when === undefined) return true;
    const pattern = patternOf(when);
    const at = heard.findIndex((line, index) => index >= from && pattern.test(line));
    if (at < 0) return false;
    listened.set(id, at + 1);
    const parts = pattern.exec(heard[at] ?? '') ?? [];
    for (const [index, { name }] of placeholdersIn(when).entries()) context.kept.set(name, parts[index + 1] ?? '');
    return true;
  }

  /** It stops at the first call that is refused. */
  async function make({ actions }: Move, turn: Turn): Promise<boolean> {
    for (const action of actions) {
      const { ok, text } = await perform(action, turn, context, recall);
      hear(action.tool, text);
      if (!ok) return false;
      for (const [name, value] of fieldsOf(text)) context.kept.set(`$${name}`, value);
    }
    return true;
  }

  return {
    async respond(turn) {
      takeIn(context, turn);
      for (const { kind, from = '', text } of turn.inbox) hear(kind === 'notice' ? kind : from, text);
      for (let count = 0; count < MAX_MOVES_IN_A_TURN; count++) {
        const move = nextMove(turn.agent.id);
        if (!move) break;
        made.set(move.id, await make(move, turn));
      }
      turn.say(IDLE_REPLY);
      return 'done';
    },
  };
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A cue fits a line from its start. A part at its very end is one word. */
function patternOf(when: string): RegExp {
  const literals = literalsIn(squeezed(when)).map(escapeRegExp);
  const last = literals.length > 1 && literals.at(-1) === '' ? String.raw`(?=[.,:;!?]?(?:\s|$))` : '';
  return new RegExp(`^${literals.join('(.*?)')}${last}`);
}

/** The plain fields of a reply that is a JSON object. */
function fieldsOf(text: string): [string, string][] {
  try {
    const fields = text.startsWith('{') ? Object.entries(JSON.parse(text)) : [];
    return fields.flatMap(([name, value]) => (typeof value === 'object' ? [] : [[name, String(value)]]));
  } catch {
    return [];
  }
}
