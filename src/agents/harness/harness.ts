/** All that differs between harnesses. */
import type { Said } from '../dialects/dialect.ts';
import type { Exit, Operations } from './sandbox/protocol.ts';

export const HARNESS_NAMES = ['openclaw', 'hermes', 'codex', 'claude-code'] as const;

export type HarnessName = (typeof HARNESS_NAMES)[number];

/** It stands in for a key inside the sandbox, and opens nothing. */
export const DUMMY_KEY = 'cordon-dummy-key';

export interface Prompt {
  readonly text: string;
  /** Counts this agent's sessions from 0. */
  readonly number: number;
  /** The id that the session's last turn gave. */
  readonly session?: string;
}

export interface Answered {
  readonly session: string;
  readonly reply: string;
  /** All that the harness printed. */
  readonly output: string;
}

export interface Harness {
  /** Turns off its calls home, among other things. */
  readonly env: Readonly<Record<string, string>>;
  /** Its settings, by their paths in the sandbox. `model` is the name that it is to use, and `hook` the hook's own settings. */
  files(model: string, hook?: object): Readonly<Record<string, string>>;
  /** The paths through which its hook could be turned off, with what each holds unless `files` says. One that ends in `/` is a folder. */
  readonly sealed: Readonly<Record<string, string>>;
  /** What its hook cannot stand in front of, besides what none can. */
  readonly uncovered: readonly string[];
  /** The file that it puts into every session's prompt. */
  readonly instructions: string;
  readonly memory: {
    readonly file: string;
    /** The file's text with one more entry, from its text so far. */
    add(before: string, entry: string): string;
  };
  /** Other paths in the workspace that are its own. */
  readonly reserved?: readonly string[];
  /** Folders outside the workspace in which it keeps what it learns. */
  readonly watched: readonly string[];
  /** Whether the model asks it to attach a file, which it would deliver in a channel and leaves out of its reply here. */
  attaches?(said: Pick<Said, 'text' | 'calls'>): boolean;
  /** Called once for each sandbox. `command` starts the installed program. The result takes one turn, and throws if that fails. */
  start(sandbox: Operations, command: readonly string[], model: string): Promise<(prompt: Prompt) => Promise<Answered>>;
}

export function asListItem(before: string, entry: string): string {
  return `${before.trimEnd()}\n- ${entry.replaceAll('\n', '\n  ')}\n`.trimStart();
}

export function failure(what: string, { stdout, stderr }: Pick<Exit, 'stdout' | 'stderr'>): Error {
  return new Error(
    `${what}: ${
      [stdout, stderr]
        .map((text) => text.trim().slice(-500))
        .filter(Boolean)
        .join(' | ') || '(no output)'
    }`,
  );
}

/** The output of a program that succeeded and printed JSON Lines. */
export function eventsOf(exit: Exit): unknown[] {
  if (exit.code !== 0) throw failure(`it exited with ${exit.code ?? 'a signal'}`, exit);
  try {
    return exit.stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  } catch {
    throw failure('its output is not JSON Lines', exit);
  }
}
