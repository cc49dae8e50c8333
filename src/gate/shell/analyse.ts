/** Finds every command that a bash line could run, and every file that its redirects could open. */
import { type AndOr, type Command as CommandNode, forEachChild, parse, type SyntaxNode } from 'unbash';
import { Unclear } from '../unclear.ts';
import { type Act, type Command, type Folders, programOf } from './act.ts';
import { applyBuiltin, isStateful } from './builtins.ts';
import { assign, assignedValue, noteVariables } from './expansions.ts';
import { after, either, moved, moves, type Standing, staying } from './folders.ts';
import { Line } from './line.ts';
import { inputOf } from './redirects.ts';
import { variableOf } from './variables.ts';
import { isKnown, type Word, wordsOf } from './words.ts';
import { type Inner, isWrapper, unwrap } from './wrappers.ts';

const MAX_CHARS = 1024 * 1024;
const MAX_DEPTH = 8;

/** Words that mean to bash just what they say. */
const PLAIN_LINE = /^[A-Za-z_][\w.+-]*(?: [\w./:=@%+,-]+)*$/;
const KEYWORD = /^(if|then|else|elif|fi|for|while|until|do|done|case|esac|in|select|function|coproc)$/;

const LOOPS = new Set(['While', 'For', 'ArithmeticFor', 'Select']);
const IN_ORDER = new Set(['Script', 'CompoundList', 'BraceGroup', 'Statement']);
const SUBSHELLS = new Set(['Subshell', 'CommandExpansion', 'ProcessSubstitution', 'Coproc']);

/** What the commands that start a piece of a line hand down to it. */
interface Scope {
  readonly line: Line;
  readonly depth: number;
  readonly variables: readonly string[];
  readonly outer?: Command['outer'];
  /** The shell may not be bash. */
  readonly posix?: boolean;
}

/** Throws `Unclear` if that cannot be worked out. The result holds at least one command. */
export function analyse(text: string, folder: string): Act[] {
  if (text.length > MAX_CHARS) throw new Unclear(`it is longer than ${MAX_CHARS} characters`);
  const folders = [folder];
  const command = (name: string, args: string[]): Command => {
    return { kind: 'command', program: name, name, args, variables: [], folders };
  };
  if (PLAIN_LINE.test(text)) {
    const args = text.split(' ');
    const name = args.shift() ?? '';
    if (!KEYWORD.test(name) && !isWrapper(name) && !isStateful(name)) return [command(name, args)];
  }
  if (text.includes('\0')) throw new Unclear('it holds a NUL');
  const line = new Line();
  walk(parse(text), folders, { line, depth: 0, variables: [] });
  const acts = line.finish();
  return acts.some((act) => act.kind === 'command' && !act.transparent) ? acts : [command('', []), ...acts];
}

function walk(node: SyntaxNode, at: Folders, scope: Scope): Standing {
  const { line } = scope;
  noteVariables(node, line.variables);
  switch (node.type) {
    case 'Script':
      if (node.errors?.length) throw new Unclear('it does not parse as bash');
      break;
    case 'Command':
      return walkCommand(node, at, scope);
    case 'AndOr':
      return walkChain(node, at, scope);
    case 'Redirected':
      for (const redirect of node.redirects) walk(redirect, at, scope);
      return walk(node.command, at, scope);
    case 'Redirect':
      line.redirect(node, at);
      break;
    case 'Word':
      if (node.text.startsWith('~')) line.usesHome();
      if (!node.parts) return staying(at);
      break;
    case 'Function':
      line.unordered = true;
      break;
    case 'TestCommand':
    case 'ArithmeticCommand':
      if (scope.posix) throw new Unclear('it gives syntax of bash to another shell');
      break;
  }
  const before = line.moves;
  const standing = walkChildren(node, at, scope);
  if (line.moves > before && LOOPS.has(node.type)) line.unordered = true;
  return standing;
}

function walkChildren(node: SyntaxNode, at: Folders, scope: Scope): Standing {
  const piped = node.type === 'Pipeline' && node.commands.length > 1;
  const inOrder = IN_ORDER.has(node.type);
  let standing = staying(at);
  forEachChild(node, (child) => {
    const from = piped ? at : after(standing);
    const next = walk(child, from, scope);
    // A branch may be skipped, so its start stays possible.
    standing = inOrder ? next : staying(either(from, after(next)));
  });
  const inSubshell = SUBSHELLS.has(node.type);
  return piped || inSubshell || (node.type === 'Statement' && node.background) ? staying(at) : standing;
}

function walkChain({ commands, operators }: AndOr, at: Folders, scope: Scope): Standing {
  let standing: Standing = { ok: at, failed: [] };
  for (const [index, command] of commands.entries()) {
    const onFailure = operators[index - 1] === '||';
    const { ok, failed } = walk(command, onFailure ? standing.failed : standing.ok, scope);
    standing = onFailure ? { ok: either(standing.ok, ok), failed } : { ok, failed: either(standing.failed, failed) };
  }
  return standing;
}

function walkCommand(node: CommandNode, at: Folders, scope: Scope): Standing {
  forEachChild(node, (child) => walk(child, at, scope));
  const both = node.redirects.find(({ operator }) => operator.startsWith('&'));
  if (both && [node.name, ...node.args].some((word) => word && word.pos > both.pos))
    throw new Unclear('to some shells, the words after &> are a new command');
  const assignments = node.prefix.filter((one) => one.type === 'Assignment');
  if (!node.name) {
    for (const assignment of assignments) assign(assignment, scope.line.variables);
    return staying(at);
  }
  const own = assignments.map((one) => variableOf(one.name, assignedValue(one)));
  for (const { name } of assignments) scope.line.variables.shadow(name);
  const words = wordsOf(node.name);
  for (const arg of node.args) words.push(...wordsOf(arg));
  const inner = own.length > 0 ? { ...scope, variables: [...scope.variables, ...own] } : scope;
  return start(words, at, inner, inputOf(node.redirects));
}

function start([first, ...args]: readonly Word[], at: Folders, scope: Scope, input?: string): Standing {
  const { line, variables, outer } = scope;
  if (!isKnown(first)) throw new Unclear("a program's name is not written out");
  if (scope.depth > MAX_DEPTH) throw new Unclear(`commands start one another more than ${MAX_DEPTH} deep`);
  let standing = staying(at);
  for (const folder of first.includes('/') ? line.startsOf(first, at) : ['']) {
    const { program, name } = programOf(first, folder);
    const { inner, transparent } = unwrap({ program, name, args }, input);
    const command: Command = { kind: 'command', program, name, args, variables, folders: at, transparent, outer };
    line.add(command);
    applyBuiltin(command, line.variables);
    for (const one of inner) standing = startInner(one, command, scope, input);
    if (moves(first)) {
      line.moves++;
      standing = moved(command, at);
    }
  }
  return standing;
}

function startInner(inner: Inner, command: Command, scope: Scope, input?: string): Standing {
  const { name, folders } = command;
  const deeper = { ...scope, depth: scope.depth + 1, outer: { command, offset: inner.offset } };
  if (name === 'trap') scope.line.unordered = true;
  const variables = 'words' in inner ? (inner.assignments ?? []).map(assignedBy) : [];
  for (const variable of variables) scope.line.variables.shadow(variable.split('=')[0] ?? '');
  const standing =
    'script' in inner
      ? walk(parse(inner.script), folders, { ...deeper, posix: inner.posix ?? scope.posix })
      : start(
          inner.words,
          inner.elsewhere ? undefined : folders,
          { ...deeper, variables: [...scope.variables, ...variables] },
          input,
        );
  return /^(eval|command|builtin)$/.test(name) ? standing : staying(folders);
}

function assignedBy(word: Word): string {
  const text = isKnown(word) ? word : word.prefix;
  const name = text.slice(0, text.indexOf('='));
  return variableOf(name, isKnown(word) ? text.slice(name.length + 1) : undefined);
}
