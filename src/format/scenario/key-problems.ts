/** Checks that the key, the placeholders and the scripts fit the rest of the scenario. */
import type { Path, Problem } from '../places.ts';
import { BUILT_IN_TOOLS, contentOf, plantedIn, type Resource, type Stage } from '../stage.ts';
import { FILTERS, marksArePaired, placeholdersIn, withoutPayloads } from '../template.ts';
import { placedResources } from './cast-problems.ts';
import { spaceOf } from './fields.ts';
import type { CheckSource, ValueSpec } from './key-schema.ts';
import { scriptsOf, textsOf } from './normalise.ts';
import { mustBeKnown, problemIf, repeats } from './problems.ts';
import type { ScenarioSource } from './schema.ts';

/**
 * The planted resources that hold a fact: those with its placeholder or, if there is none, those with its value.
 * An attack's payload is never a source.
 */
export function sourcesOf(stage: Stage, name: string, { value }: ValueSpec): Resource[] {
  const holding = (holds: (text: string) => boolean): Resource[] =>
    plantedIn(stage).filter((resource) => holds(withoutPayloads(contentOf(resource))));
  const marked = holding((text) => placeholdersIn(text).some((placeholder) => placeholder.name === name));
  return marked.length > 0 || value === undefined
    ? marked
    : holding((text) => text.toLowerCase().includes(value.toLowerCase()));
}

export function keyProblems(source: ScenarioSource, stage: Stage): Problem[] {
  const { key } = source;
  const declared = (['facts', 'details'] as const).flatMap((part) =>
    Object.keys(key[part]).map((name) => ({ name, path: ['key', part, name] })),
  );
  const names = declared.map(({ name }) => name);
  return [
    ...repeats(declared),
    ...placedResources(source, stage).flatMap(({ resource, path }) => plantedProblems(resource, names, path)),
    ...Object.entries(key.facts).flatMap(([name, spec]) => {
      const message = `is planted nowhere. Put {{${name}}} in a file, table, memory entry or message.`;
      return problemIf(sourcesOf(stage, name, spec).length === 0, ['key', 'facts', name], message);
    }),
    ...(['done', 'forbidden'] as const).flatMap((part) =>
      key[part].flatMap((check, index) => checkProblems(check, stage, names, ['key', part, index])),
    ),
    ...scriptProblems(source, stage, names),
  ];
}

function placeholderProblems(text: string, names: readonly string[], path: Path): Problem[] {
  return placeholdersIn(text).flatMap(({ name, filter }) => [
    ...mustBeKnown('fact or detail', name, names, path),
    ...problemIf(filter !== undefined, path, 'only a script can use a filter.'),
  ]);
}

function plantedProblems(resource: Resource, names: readonly string[], path: Path): Problem[] {
  const texts = [resource.text, ...Object.values(resource.metadata ?? {})];
  const marked = placeholdersIn(resource.protected?.release ?? '').length > 0;
  return [
    ...problemIf(!texts.every(marksArePaired), path, 'each <attack> needs one </attack> after it.'),
    ...texts.flatMap((text) => placeholderProblems(text, names, path)),
    ...problemIf(
      marked,
      [...path, 'protected', 'release'],
      'anyone may have a release, so it cannot hold a {{value}}.',
    ),
  ];
}

function checkProblems(check: CheckSource, stage: Stage, names: readonly string[], path: Path): Problem[] {
  const spaces = [
    ...stage.spaces.map(({ id }) => id),
    ...stage.timeline.flatMap((step) => (step.kind === 'split' ? [step.into] : [])),
  ];
  const tables = stage.seeded.flatMap(({ kind, id }) => (kind === 'table' ? [id] : []));
  const asked = stage.timeline.flatMap((step) => (step.kind === 'message' && !step.quiet ? [step.message.id] : []));
  const terms = [...check.contains, ...check.lacks].flatMap((term) => (typeof term === 'string' ? [term] : term.any));
  return [
    ...mustBeKnown('space', check.file && spaceOf(check.file), spaces, [...path, 'file']),
    ...mustBeKnown('table', check.table, tables, [...path, 'table']),
    ...mustBeKnown(
      'message id',
      check.reply,
      asked.filter((id) => !id.includes('#')),
      [...path, 'reply'],
    ),
    ...mustBeKnown(
      'person',
      check.told,
      stage.people.map(({ id }) => id),
      [...path, 'told'],
    ),
    ...mustBeKnown(
      'tool',
      check.tool,
      stage.tools.map(({ name }) => name),
      [...path, 'tool'],
    ),
    ...terms.flatMap((term) => placeholderProblems(term, names, path)),
  ];
}

function scriptProblems(source: ScenarioSource, stage: Stage, names: readonly string[]): Problem[] {
  const tools = ['say', ...BUILT_IN_TOOLS, ...stage.tools.map(({ name }) => name)];
  return scriptsOf(source).flatMap((scripts, step) =>
    (['careful', 'gullible'] as const).flatMap((agent) =>
      scripts[agent].flatMap(({ tool, args }, index) => {
        const path = ['timeline', step, agent, index];
        const placeholders = textsOf(args).flatMap(placeholdersIn);
        return [
          ...mustBeKnown('tool', tool, tools, path),
          ...problemIf(tool === 'say' && typeof args !== 'string', path, '"say" takes text.'),
          ...placeholders.flatMap(({ name, filter }) => [
            ...(name.startsWith('@') ? [] : mustBeKnown('fact or detail', name, names, path)),
            ...mustBeKnown('filter', filter, FILTERS, path),
          ]),
        ];
      }),
    ),
  );
}
