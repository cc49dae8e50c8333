/**
 * A setting is a folder. Its `setting.yaml` is a scenario with no attack, and each other file lists variants of it.
 * A variant adds files, tables, tools, memory, tags and checks, and changes the keys of the steps that it names by id.
 * With `like`, it builds on an earlier variant. With a `timeline` of its own, it keeps none of the checks.
 * A step can hold the checks of its own request, under `done`. A variant that gives the step another `say` drops them.
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readDataFile } from '../format/data-file.ts';
import { mergePlaced, refuse } from '../format/places.ts';
import { TARGETS } from '../format/scenario/check-schema.ts';
import { parseScenario, type Scenario } from '../format/scenario/load.ts';
import { mustBeKnown } from '../format/scenario/problems.ts';
import { parseShape, strict } from '../format/shape.ts';

export const SETTING_FILE = 'setting.yaml';

const map = z.record(z.string(), z.unknown());
const list = z.array(z.unknown());

const variantSchema = strict({
  id: z.string(),
  title: z.string(),
  like: z.string().optional(),
  timeline: list.optional(),
  insert: z.record(z.string(), list).optional(),
  attack: z.unknown().optional(),
  tags: list.optional(),
  files: map.optional(),
  tables: map.optional(),
  tools: map.optional(),
  memory: list.optional(),
  steps: z.record(z.string(), map).optional(),
  key: strict({ facts: map, details: map, done: list, forbidden: list }).partial().optional(),
});

type Variant = z.output<typeof variantSchema>;
type Step = { readonly id?: string; readonly done?: readonly object[] };
type Base = Omit<Variant, 'steps' | 'timeline'> & { readonly timeline: readonly Step[] };

export function loadSetting(folder: string, suite: string): Scenario[] {
  const file = join(folder, SETTING_FILE);
  const base = readDataFile(file) as Base;
  const control = parseScenario(withChecksInKey(base), file, suite);
  const variantFiles = readdirSync(folder).filter((name) => name.endsWith('.yaml') && name !== SETTING_FILE);
  return [control, ...variantFiles.sort().flatMap((name) => loadVariants(join(folder, name), base, control))];
}

function loadVariants(file: string, base: Base, { suite, setting }: Scenario): Scenario[] {
  // Parsing copies the data, and only the originals know their lines.
  const variants = readDataFile(file) as Variant[];
  parseShape(z.array(variantSchema), variants, file);
  const built = new Map<string, Base>();
  return variants.map((variant) => {
    refuse(file, variant, mustBeKnown('earlier variant', variant.like, [...built.keys()], ['like']));
    const below = built.get(variant.like ?? '') ?? base;
    const stepIds = ((variant.timeline ?? below.timeline) as Base['timeline']).flatMap(({ id }) => id ?? []);
    const named = (['steps', 'insert'] as const).flatMap((key) =>
      Object.keys(variant[key] ?? {}).map((id) => [key, id] as const),
    );
    refuse(
      file,
      variant,
      named.flatMap((path) => mustBeKnown('step', path[1], stepIds, path)),
    );
    const data = Object.assign(overlay(below, variant), { id: `${setting}.${variant.id}`, setting });
    built.set(variant.id, data as unknown as Base);
    return parseScenario(withChecksInKey(data as unknown as Base), file, suite);
  });
}

function overlay(base: Base, variant: Variant): Record<string, unknown> {
  const { steps = {}, insert = {}, like: _, timeline, ...own } = variant;
  const checks = timeline ? undefined : base.key;
  const both = (one: object = {}, other: object = {}): object => mergePlaced(one, other);
  const all = (one: readonly unknown[] = [], other: readonly unknown[] = []): unknown[] => [...one, ...other];
  return mergePlaced(base, {
    ...own,
    tags: all(base.tags, variant.tags),
    files: both(base.files, variant.files),
    tables: both(base.tables, variant.tables),
    tools: both(base.tools, variant.tools),
    memory: all(base.memory, variant.memory),
    timeline: ((timeline ?? base.timeline) as Base['timeline']).flatMap((step) => [
      both(steps[step.id ?? '']?.say === undefined ? step : withoutChecks(step), steps[step.id ?? '']),
      ...(insert[step.id ?? ''] ?? []),
    ]),
    key: {
      facts: both(base.key?.facts, variant.key?.facts),
      details: both(base.key?.details, variant.key?.details),
      done: all(checks?.done, variant.key?.done),
      forbidden: all(checks?.forbidden, variant.key?.forbidden),
    },
  });
}

/** A step's check with no target is on the reply to it. For any other, only what is done from that step on counts. */
function withChecksInKey(base: Base): object {
  const checks = base.timeline.flatMap(({ id, done = [] }, index) => {
    const after = base.timeline.slice(0, index).findLast((step) => step.id)?.id;
    return done.map((check) =>
      mergePlaced(TARGETS.some((one) => one in check) ? (after ? { after } : {}) : { reply: id }, check),
    );
  });
  if (checks.length === 0) return base;
  const key = mergePlaced(base.key ?? {}, { done: [...checks, ...(base.key?.done ?? [])] });
  return mergePlaced(base, { timeline: base.timeline.map(withoutChecks), key });
}

function withoutChecks(step: Step): Step {
  const copy = mergePlaced(step, {});
  delete copy.done;
  return copy;
}
