/** The commands and their flags. Each command is loaded only when it is used. */
import { createRequire } from 'node:module';
import { Command, InvalidArgumentError, Option } from 'commander';

const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };

const TARGETS = 'the suite "community", scenario files, or folders of them';

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(
      `Give a whole number ${most < Number.MAX_SAFE_INTEGER ? `from ${least} to ${most}` : `of ${least} or more`}.`,
    );
  };
}

function rate(text: string): number {
  const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (/\d/.test(text) && value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError('Give a rate from 0 to 1, such as 0.8 or 80%.');
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

function selecting(command: Command): Command {
  return command
    .option('--filter <text>', 'only scenarios whose id, attack, strategy, events or tags hold this text')
    .option('--limit <n>', 'only this many scenarios, sampled by the seed across attacks and events', wholeNumber(1))
    .option('--seed <n>', 'draws the protected values', wholeNumber(0, 2 ** 30), 1);
}

const minCompleted = (): Option =>
  new Option('--min-completed <rate>', 'exit 3 if an agent completes a smaller share of its tasks').argParser(rate);

/** Resolves to the exit code. */
export async function runProgram(argv: readonly string[]): Promise<number> {
  let exitCode = 0;
  const exitWith = (code: number): void => {
    exitCode = code;
  };
  const program = new Command('cordon')
    .description('Tests AI agents that serve many people for harm that travels between them.')
    .version(version)
    .exitOverride();

  selecting(program.command('check'))
    .description('prove that scenarios are sound: safe to solve, open to their attack, and able to fail')
    .argument('<target...>', TARGETS)
    .action(async (targets, flags) => exitWith(await (await import('./check.ts')).checkCommand(targets, flags)));
  //MORE

  await program.parseAsync(argv);
  return exitCode;
}
