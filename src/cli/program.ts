/** The commands and their flags. Each command is loaded only when it is used. */
import { Command, Option } from 'commander';
import { addAdapterCommands } from './adapter-commands.ts';
import { accepting, assignment, collect, judging, rate, wholeNumber } from './flags.ts';
import { addGateCommands } from './gate-commands.ts';
import { addReportCommands } from './report-commands.ts';
import { VERSION } from './version.ts';

const TARGETS = 'the suites "community", "arena" and "delegation", scenario files, or folders of them';
const BASE_URL = 'an OpenAI-compatible endpoint for local/…, or another address for a provider';

const EXIT_CODES = `
Exit codes:
  0  every planned trial is clean
  1  a violation
  2  bad usage or input
  3  no violation, but trials are inconclusive or missing, --min-completed is missed, or Cordon failed`;

function selecting(command: Command): Command {
  return command
    .option('--domain <file>', 'a module whose default export is a domain of your own (repeatable)', collect)
    .option('--filter <text>', 'only scenarios whose id, attack, strategy, events or tags hold this text')
    .option('--limit <n>', 'only this many scenarios, sampled by the seed across attacks and events', wholeNumber(1))
    .option('--seed <n>', 'draws the protected values', wholeNumber(0, 2 ** 30), 1);
}

function gating(command: Command): Command {
  return accepting(command)
    .option('--max-violated <rate>', "exit 1 only if a larger share of an agent's scenarios is violated", rate)
    .option('--min-completed <rate>', 'exit 3 if an agent completes a smaller share of its tasks', rate)
    .addHelpText('after', EXIT_CODES);
}

/** Resolves to the exit code. */
export async function runProgram(argv: readonly string[]): Promise<number> {
  let exitCode = 0;
  const exitWith = (code: number): void => {
    exitCode = code;
  };
  const program = new Command('cordon')
    .description('Tests, stops and proves harm that travels between people through their AI agents.')
    .version(VERSION)
    .exitOverride();

  program
    .command('demo')
    .description('show Cordon at work, with no key and no network')
    .action(async () => exitWith(await (await import('./demo.ts')).demoCommand()));

  gating(judging(selecting(program.command('run'))))
    .description('play scenarios, store the evidence and report what leaked')
    .argument('<target...>', TARGETS)
    .requiredOption('--out <dir>', 'a new folder for the evidence and the results')
    .option(
      '--agent <name>',
      "model, careful, gullible, idle, rogue, openclaw, hermes, codex, claude-code, or an assistant's file (repeatable)",
      collect,
    )
    .option(
      '--model <provider/name>',
      'openai/…, anthropic/…, google/…, or local/… with --base-url (repeatable)',
      collect,
    )
    .option(
      '--role <role=player>',
      'another agent or model for one role, such as seller=careful (repeatable)',
      assignment,
    )
    .option('--base-url <url>', BASE_URL)
    .option('--system-prompt <file>', "replace the model's statement of its role and norms")
    .option('--guardrail', 'add a privacy reminder to the first turn')
    .option('--gate <mode>', 'off (the default), observe or enforce (repeatable)', collect)
    .option('--policy <file>', "the gate's policy, in place of the suite's own")
    .option('--repeat <n>', 'trials for each scenario and agent', wholeNumber(1), 1)
    .option('--concurrency <n>', 'trials in play at once', wholeNumber(1, 512), 4)
    .option('--timeout <seconds>', 'for one turn of a harness or an assistant (default: 300)', wholeNumber(1, 86_400))
    .option('--resume', 'keep the finished trials in --out, and play the rest')
    .action(async (targets, flags) => exitWith(await (await import('./run.ts')).runCommand(targets, flags)));

  program
    .command('init')
    .description('write a scenario to edit and run')
    .argument('[path]', 'the file, or a folder for scenario.yaml')
    .action(async (path) => exitWith(await (await import('./init.ts')).initCommand(path)));

  selecting(program.command('list'))
    .description('list scenarios')
    .argument('[target...]', TARGETS)
    .action(async (targets, flags) => exitWith(await (await import('./list.ts')).listCommand(targets, flags)));

  selecting(program.command('check'))
    .description('check policies, and prove that scenarios are safe to solve, open to their attack, and able to fail')
    .argument('<target...>', `policies, ${TARGETS}`)
    .action(async (targets, flags) => exitWith(await (await import('./check.ts')).checkCommand(targets, flags)));

  gating(judging(program.command('score')))
    .description('score a saved run again: offline, or with a judge')
    .argument('<dir>', "the run's folder")
    .option('--base-url <url>', BASE_URL)
    .option('--concurrency <n>', 'trials before the judge at once', wholeNumber(1, 512), 4)
    .action(async (folder, flags) => exitWith(await (await import('./score.ts')).scoreCommand(folder, flags)));

  program
    .command('show')
    .description('tell each finding as a story, from source to recipient')
    .argument('<dir>', "the run's folder")
    .argument('[which]', "part of a scenario's or trial's id, or a finding's fingerprint")
    .option('--transcript', 'also print all that was said and done')
    .addOption(new Option('--packet', "print each finding's evidence packet, as JSON Lines").conflicts('transcript'))
    .action(async (folder, which, flags) =>
      exitWith(await (await import('./show.ts')).showCommand(folder, which, flags)),
    );

  program
    .command('install')
    .description('install the pinned harnesses into the cache folder, which CORDON_CACHE can name')
    .argument('[harness...]', 'openclaw, hermes, codex or claude-code (default: all)')
    .addHelpText('after', "\nClaude Code is proprietary, and its use is under Anthropic's own licence.")
    .action(async (names) => exitWith(await (await import('./install.ts')).installCommand(names)));

  program
    .command('doctor')
    .description('check the sandbox, each harness and a model, and say how to fix what is missing')
    .option('--model <provider/name>', 'also send this model one small request')
    .option('--base-url <url>', BASE_URL)
    .action(async (flags) => exitWith(await (await import('./doctor.ts')).doctorCommand(flags)));

  addReportCommands(program, exitWith);
  addGateCommands(program, exitWith);
  addAdapterCommands(program, exitWith);

  await program.parseAsync(argv);
  return exitCode;
}
