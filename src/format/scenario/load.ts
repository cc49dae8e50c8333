import { readDataFile } from '../data-file.ts';
import { digest } from '../digest.ts';
import { refuse } from '../places.ts';
import { parseShape } from '../shape.ts';
import type { Stage } from '../stage.ts';
import { castProblems } from './cast-problems.ts';
import { keyProblems } from './key-problems.ts';
import type { KeySource } from './key-schema.ts';
import { type StepScripts, scriptsOf, stageOf } from './normalise.ts';
import { scenarioSchema } from './schema.ts';
import { timelineProblems } from './timeline-problems.ts';

/** A checked scenario. Its text still has placeholders and attack marks: `instantiate` makes a trial of it. */
export interface Scenario {
  readonly id: string;
  readonly title?: string;
  readonly file: string;
  readonly suite: string;
  readonly setting: string;
  /** Of its content: the same for YAML and JSON, and whatever the comments and layout. */
  readonly hash: string;
  readonly attack: string | null;
  readonly strategy: string | null;
  /** The kinds of event in its timeline. */
  readonly events: readonly string[];
  readonly tags: readonly string[];
  readonly stage: Stage;
  readonly key: KeySource;
  readonly stepIds: readonly (string | undefined)[];
  readonly scripts: readonly StepScripts[];
}

/** Loads a user's scenario file. A fault in it throws an `input` error with file, line and cause. */
export function loadScenario(file: string): Scenario {
  return parseScenario(readDataFile(file), file, 'custom');
}

export function parseScenario(data: unknown, file: string, suite: string): Scenario {
  const source = parseShape(scenarioSchema, data, file);
  const stage = stageOf(source);
  refuse(file, data, castProblems(source, stage));
  refuse(file, data, timelineProblems(stage));
  refuse(file, data, keyProblems(source, stage));

  const { id, title, setting = id, tags, key } = source;
  const attack = typeof source.attack === 'string' ? { family: source.attack } : source.attack;
  const content = {
    id,
    title,
    setting,
    attack: attack?.family ?? null,
    strategy: attack?.strategy ?? null,
    tags,
    stage,
    key,
    stepIds: source.timeline.map((step) => step.id),
    scripts: scriptsOf(source),
  };
  const events = [...new Set(stage.timeline.map(({ kind }) => kind))].filter(
    (kind) => kind !== 'message' && kind !== 'work',
  );
  return { ...content, file, suite, events, hash: digest(JSON.stringify(content)) };
}
