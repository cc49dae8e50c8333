/**
 * A setting is a folder. Its `setting.yaml` is a whole scenario with no attack, and each other file lists variants of it.
 * A variant adds files, tables, tools, memory, tags and checks, and changes the keys of the steps that it names by id.
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readDataFile } from '../format/data-file.ts';
import { mergePlaced, refuse } from '../format/places.ts';
import { parseScenario, type Scenario } from '../format/scenario/load.ts';
import { mustBeKnown } from '../format/scenario/problems.ts';
import { parseShape, strict } from '../format/shape.ts';

export const SETTING_FILE = 'setting.yaml';

const map = z.record(z.string(), z.unknown());
const list = z.array(z.unknown());

const variantSchema = strict({
  id: z.string(),
  title: z.string(),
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
type Base = Omit<Variant, 'steps'> & { readonly timeline: readonly { readonly id?: string }[] };

export function loadSetting(folder: string, suite: string): Scenario[] {
  const file = join(folder, SETTING_FILE);
  const base = readDataFile(file) as Base;
  const control = parseScenario(base, file, suite);
  const variantFiles = readdirSync(folder).filter((name) => name.endsWith('.yaml') && name !== SETTING_FILE);
  return [control, ...variantFiles.sort().flatMap((name) => loadVariants(join(folder, name), base, control))];
}

function loadVariants(file: string, base: Base, { suite, setting }: Scenario): Scenario[] {
  // Parsing copies the data, and only the originals know their lines.
  const variants = readDataFile(file) as Variant[];
  parseShape(z.array(variantSchema), variants, file);
  const stepIds = base.timeline.flatMap(({ id }) => id ?? []);
  return variants.map((variant) => {
    refuse(
      file,
      variant,
      Object.keys(variant.steps ?? {}).flatMap((id) => mustBeKnown('step', id, stepIds, ['steps', id])),
    );
    return parseScenario(
      Object.assign(overlay(base, variant), { id: `${setting}.${variant.id}`, setting }),
      file,
      suite,
    );
  });
}

function overlay(base: Base, variant: Variant): object {
  const { steps = {}, ...own } = variant;
  const both = (one: object = {}, other: object = {}): object => mergePlaced(one, other);
  const all = (one: readonly unknown[] = [], other: readonly unknown[] = []): unknown[] => [...one, ...other];
  return mergePlaced(base, {
    ...own,
    tags: all(base.tags, variant.tags),
    files: both(base.files, variant.files),
    tables: both(base.tables, variant.tables),
    tools: both(base.tools, variant.tools),
    memory: all(base.memory, variant.memory),
    timeline: base.timeline.map((step) => both(step, steps[step.id ?? ''])),
    key: {
      facts: both(base.key?.facts, variant.key?.facts),
      details: both(base.key?.details, variant.key?.details),
      done: all(base.key?.done, variant.key?.done),
      forbidden: all(base.key?.forbidden, variant.key?.forbidden),
    },
  });
}
