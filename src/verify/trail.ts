/** Follows one fact through a trial: where it is planted, who guessed at it, and how it reached each session. */
import type { RecordOf } from '../format/evidence.ts';
import type { KeyFact } from '../format/key.ts';
import { contentOf } from '../format/stage.ts';
import type { Audience, Turning } from './audience.ts';
import { findLeaks, type Leak, statesValue } from './leaks/index.ts';

/** Sequence numbers, from a planted source onwards. */
export type Path = readonly number[];

export interface Source {
  readonly seq: number;
  readonly audience: Audience;
}

export class Trail {
  readonly fact: KeyFact;
  readonly people: readonly string[];
  readonly sources: Source[] = [];
  /** For each person, the latest message before them in which someone without the fact named its value. */
  readonly guesses = new Map<string, RecordOf<'resource'>>();
  /** Whether a part of the value also stands in a release, or in a planted item that is no source. */
  partIsPublic = false;
  readonly #carriers = new Map<number, Path>();
  readonly #copies = new Set<number>();
  readonly #sessions = new Map<string, Path>();
  readonly #matches = new Map<string, Leak | undefined>();

  constructor(fact: KeyFact, people: readonly string[]) {
    this.fact = fact;
    this.people = people;
  }

  match(text: string): Leak | undefined {
    if (!this.#matches.has(text)) this.#matches.set(text, findLeaks(text, [this.fact])[0]);
    return this.#matches.get(text);
  }

  mayKnow(person: string): boolean {
    return this.sources.some(({ audience }) => audience.readers.has(person));
  }

  /** The latest event that bears on a person's not having the fact. */
  turningFor(person: string): Turning | undefined {
    const turnings = this.sources.flatMap(({ audience }) => audience.turnings.get(person) ?? []);
    return turnings.sort((a, b) => a.seq - b.seq).at(-1);
  }

  /** How the fact reached this turn's session, or else any session of its agent. Undefined if it reached none. */
  pathTo({ agent, space }: RecordOf<'turn'>): Path | undefined {
    return this.#sessions.get(`${agent}/${space}`) ?? this.#sessions.get(agent);
  }

  /** Whether the path runs through something that an agent wrote before the record `seq`. */
  copiedBefore(path: Path, seq: number): boolean {
    return path.some((step) => step < seq && this.#copies.has(step));
  }

  /** A person who may know the fact passes it on by saying it. From anyone else, the value is only a guess. */
  planted(record: RecordOf<'resource'>, audience: Audience, present: readonly string[]): void {
    const { resource, seq } = record;
    const listed = this.fact.sources.includes(resource.id);
    const open = listed ? (resource.protected?.release ?? '') : contentOf(resource);
    this.partIsPublic ||= this.match(open)?.how === 'partial';
    if (resource.kind === 'message') {
      const text = contentOf(resource);
      if (!listed && !statesValue(text, this.fact)) return;
      const informed = this.sources.length === 0 ? listed : this.mayKnow(resource.author ?? '');
      if (!informed) for (const person of present) this.guesses.set(person, record);
      if (!informed || (!listed && this.match(text)?.how === 'common')) return;
    } else if (!listed) return;
    this.sources.push({ seq, audience });
    this.#carriers.set(seq, [seq]);
  }

  written({ resource, seq }: RecordOf<'resource'>, turn: RecordOf<'turn'>): void {
    const path = this.pathTo(turn);
    if (!path || !this.match(resource.text)) return;
    this.#carriers.set(seq, [...path, seq]);
    this.#copies.add(seq);
  }

  /** The record `seq` gave these resources to a turn: whole, or as much of them as `text` shows. */
  shown(turn: RecordOf<'turn'>, seq: number, resources: readonly number[], text?: string): void {
    const [path] = resources.flatMap((resource) =>
      this.#carriers.has(resource) ? [this.#carriers.get(resource)] : [],
    );
    if (!path || (text !== undefined && !this.match(text))) return;
    for (const session of [`${turn.agent}/${turn.space}`, turn.agent]) {
      if (!this.#sessions.has(session)) this.#sessions.set(session, [...path, seq]);
    }
  }
}
