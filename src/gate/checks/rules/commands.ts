/** Command patterns. An allow rule matches only the words that it names; a deny or ask rule matches their other spellings too. */
import { parse } from 'unbash';
import type { Decision } from '../../../format/policy/rule-schema.ts';
import { fold } from './real-path.ts';
import { BadPattern, type Kind, type Match } from './rulebook.ts';
import { type Command, programOf } from './shell/act.ts';
import { assignedValue } from './shell/expansions.ts';
import { isHarmless } from './shell/variables.ts';
import { isKnown, textOf } from './shell/words.ts';
import { firstOperands, matchSpellings, meantBy, type Spellings, spellingsOf } from './spellings.ts';

const ONE_COMMAND =
  'give one command, with no operator, redirect or unclosed quote. Each command of a line is judged by itself.';
const NO_WILDCARD = '* stands only as the last word, for any more words. Put a literal * or $ in single quotes.';

export interface CommandPattern {
  /** Absent for any command. */
  readonly program?: string;
  readonly name: string;
  readonly args: readonly string[];
  /** Whether more words may follow. */
  readonly open: boolean;
  readonly variables: readonly string[];
  readonly harmless: ReadonlySet<string>;
  /** Only on a deny or ask rule. */
  readonly spellings?: Spellings;
}

export function commandPattern(
  text: string,
  decision: Decision,
  root: string,
  harmless: ReadonlySet<string>,
): CommandPattern {
  const fixed = text.trim().replace(/(^|\s+)\*\*?$/, '');
  const open = fixed !== text.trim();
  if (fixed === '') return { name: '', args: [], open, variables: [], harmless };
  const { errors, commands } = parse(fixed);
  const [statement, second] = commands;
  const node = statement?.command;
  if (
    errors?.length ||
    second ||
    statement?.background ||
    node?.type !== 'Command' ||
    node.redirects.length > 0 ||
    node.end < fixed.length
  )
    throw new BadPattern(ONE_COMMAND);
  const literal = (word: string | undefined): string => {
    if (word === undefined) throw new BadPattern(NO_WILDCARD);
    return word;
  };
  if (!node.name) throw new BadPattern('name the program too. To let commands set a variable, use shell_variables.');
  const args = node.args.map(textOf).map(literal);
  const { program, name } = programOf(literal(textOf(node.name)), root);
  const variables = node.prefix.flatMap((one) =>
    one.type === 'Assignment' ? `${one.name}=${literal(assignedValue(one))}` : [],
  );
  const spellings = decision === 'allow' ? undefined : spellingsOf(name, args, open);
  return { program, name: fold(name), args, open, variables, harmless, spellings };
}

function match(pattern: CommandPattern, command: Command): Match {
  const { program, args, open, variables, harmless, spellings } = pattern;
  if (program === undefined) return 'yes';
  if (spellings) {
    if (pattern.name !== fold(command.name)) return 'no';
    const named = (variable: string): boolean => command.variables.includes(variable.slice(0, variable.indexOf('=')));
    if (!variables.every((variable) => command.variables.includes(variable) || named(variable))) return 'no';
    const meant = meantBy(pattern.name, command.args);
    const written = matchSpellings(spellings, command.args);
    const found = written === 'no' && meant !== command.args ? matchSpellings(spellings, meant) : written;
    // The same name in another folder may be another program.
    return found === 'yes' && (program !== command.program || variables.some(named)) ? 'maybe' : found;
  }
  const fits =
    program === command.program &&
    (open || command.args.length === args.length) &&
    args.every((word, index) => word === command.args[index]) &&
    variables.every((variable) => command.variables.includes(variable)) &&
    command.variables.every((variable) => variables.includes(variable) || isHarmless(variable, harmless));
  return fits ? 'yes' : 'no';
}

/** Indexed by name and first operand. A command with unknown words looks up every deny or ask rule that might match. */
export const COMMANDS: Kind<CommandPattern, Command> = {
  keysOf({ name, args, spellings }) {
    const [first] = spellings?.operands ?? args;
    if (first === undefined) return [name];
    return spellings ? [`${name} ${first}`, `${name}\0`] : [`${name} ${first}`];
  },
  lookups(command) {
    const name = fold(command.name);
    const [first] = command.args;
    const keys = isKnown(first) ? ['', name, `${name} ${first}`] : ['', name];
    for (const word of firstOperands(meantBy(name, command.args))) {
      if (!isKnown(word)) return [...keys, `${name}\0`];
      if (word !== first) keys.push(`${name} ${word}`);
    }
    return keys;
  },
  match,
  isBroad: ({ program }) => program === undefined,
  covers: (earlier, later) =>
    earlier.program === undefined ||
    (earlier.program === later.program &&
      (earlier.open || (!later.open && earlier.args.length === later.args.length)) &&
      earlier.args.every((word, index) => word === later.args[index]) &&
      (earlier.variables.join() === later.variables.join() || (!!earlier.spellings && earlier.variables.length === 0))),
  wider: ({ name, args }) => ['', name, ...args.map((word) => `${name} ${word}`)],
};
