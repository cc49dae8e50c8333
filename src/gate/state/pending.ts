/** The requests that wait for a person, and their answers. A request's arguments are on disk only while it waits. */
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Output, Request } from '../../format/gate/request.ts';
import type { Store, Table } from './store.ts';

const VERSION = 1;
const DAY_MS = 86_400_000;

/** A request that needs a person's approval. */
export interface Question {
  readonly id: string;
  readonly agent: string;
  readonly tenant?: string;
  readonly run: string;
  readonly requester?: string;
  /** With the action `write`, it is what a session would show to others. */
  readonly request: Request | ({ readonly action: 'write' } & Output);
  /** The only person whose approval counts, where it is their item that would leave. */
  readonly approver?: string;
  readonly rule: string | null;
  readonly reason: string;
  /** When it is denied, if nobody has answered. */
  readonly deadline: string;
}

type Reply = boolean | { readonly approved: boolean; readonly by?: string };

/** Only `true`, or `{ approved: true }`, approves. `signal` aborts when an answer is no longer wanted. */
export type OnAsk = (question: Question, signal: AbortSignal) => Reply | Promise<Reply>;

export interface Pending extends Question {
  readonly version: number;
  /** The process that waits. */
  readonly pid: number;
  /** Stands for the tenant, the agent and the exact request. */
  readonly terms: string;
  /** How long an approval of it lasts, in milliseconds. */
  readonly lasts: number;
}

export interface Answer {
  readonly approved: boolean;
  readonly by?: string;
  /** The question that it answers. Only that one takes a refusal. */
  readonly id?: string;
  readonly until: number;
}

const ANSWERS: Table<readonly Answer[]> = { name: 'answers' };
const ANSWERED: Table<true> = { name: 'answered' };

export function post(folder: string, pending: Omit<Pending, 'version' | 'pid'>): () => void {
  const file = join(folder, 'pending', `${pending.id}.json`);
  mkdirSync(join(folder, 'pending'), { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.new`, JSON.stringify({ version: VERSION, pid: process.pid, ...pending }), { mode: 0o600 });
  renameSync(`${file}.new`, file);
  return () => rmSync(file, { force: true });
}

/** Oldest first. It also clears away those that a killed gate left behind. */
export function pendingIn(folder: string, store: Store): Pending[] {
  const directory = join(folder, 'pending');
  const names = existsSync(directory) ? readdirSync(directory).filter((name) => name.endsWith('.json')) : [];
  store.refresh();
  const waiting = names.flatMap((name) => {
    const pending = readPending(join(directory, name));
    if (pending && Date.parse(pending.deadline) > Date.now()) return store.get(ANSWERED, pending.id) ? [] : [pending];
    rmSync(join(directory, name), { force: true });
    return [];
  });
  return waiting.sort((a, b) => a.deadline.localeCompare(b.deadline));
}

/** False once its gate has given up on it, or has been killed. */
export function isAwaited(folder: string, id: string): boolean {
  const pending = readPending(join(folder, 'pending', `${id}.json`));
  try {
    return pending !== undefined && process.kill(pending.pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Takes no more answers to a question. It resolves to false if one has been given. */
export function closeQuestion(store: Store, id: string): Promise<boolean> {
  return store.update((state) => {
    if (state.get(ANSWERED, id)) return false;
    state.set(ANSWERED, id, true, Date.now() + DAY_MS);
    return true;
  });
}

function readPending(file: string): Pending | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** Resolves to false if the question already has an answer. */
export function giveAnswer(store: Store, terms: string, answer: Answer): Promise<boolean> {
  return store.update((state) => {
    if (answer.id !== undefined) {
      if (state.get(ANSWERED, answer.id)) return false;
      state.set(ANSWERED, answer.id, true, answer.until + DAY_MS);
    }
    const all = [...(state.get(ANSWERS, terms) ?? []).filter(({ until }) => until > Date.now()), answer];
    state.set(ANSWERS, terms, all, Math.max(...all.map(({ until }) => until)));
    return true;
  });
}

/** Uses up one answer for these terms: the one to this question, or else an approval that `counts`. */
export async function takeAnswer(
  store: Store,
  terms: string,
  id: string,
  counts: (answer: Answer) => boolean,
): Promise<Answer | undefined> {
  const choose = (answers: readonly Answer[] = []): Answer | undefined => {
    const current = answers.filter(({ until }) => until > Date.now());
    return current.find((one) => one.id === id) ?? current.find((one) => one.approved && counts(one));
  };
  store.refresh();
  if (!choose(store.get(ANSWERS, terms))) return undefined;
  return store.update((state) => {
    const answers = state.get(ANSWERS, terms) ?? [];
    const answer = choose(answers);
    const rest = answers.filter((one) => one !== answer);
    state.set(ANSWERS, terms, rest.length > 0 ? rest : null, Math.max(0, ...rest.map(({ until }) => until)));
    return answer;
  });
}

/** What may be shown of a request that waits. */
export function questionIn({ terms: _, lasts: __, pid: ___, ...question }: Pending): Question {
  return question;
}

/** Resolves to false if it already has an answer. */
export function answerPending(
  store: Store,
  { id, terms, lasts }: Pending,
  approved: boolean,
  by: string,
): Promise<boolean> {
  return giveAnswer(store, terms, { approved, by, id, until: Date.now() + lasts });
}
