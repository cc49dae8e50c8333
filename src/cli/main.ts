#!/usr/bin/env node
import { CommanderError } from 'commander';
import { CordonError } from '../format/errors.ts';
import { warn } from './output.ts';
import { runProgram } from './program.ts';

// A reader such as `head` may close the pipe early. The exit code still gives the verdict.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

// Node's own code for a crash is 1, which here means a violation.
process.on('uncaughtException', (error) => process.exit(exitCodeFor(error)));

process.exitCode = await runProgram(process.argv).catch(exitCodeFor);

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof CordonError) {
    warn(error.message);
    return error.code === 'usage' || error.code === 'input' ? 2 : 3;
  }
  warn(`Cordon itself failed: ${error instanceof Error ? error.stack : error}`);
  return 3;
}
