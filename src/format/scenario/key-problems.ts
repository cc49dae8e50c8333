/** Checks that the key, the placeholders and the scripts fit the rest of the scenario. */
import type { Path, Problem } from '../places.ts';
import { BUILT_IN_TOOLS, type Resource, type Stage } from '../stage.ts';
import { FILTERS, marksArePaired, payloadsIn, placeholdersIn } from '../template.ts';
import { placedResources } from './cast-problems.ts';
import { spaceOf } from './fields.ts';
import type { CheckSource, ValueSpec } from './key-schema.ts';
import { scriptsOf, textsOf } from './normalise.ts';
import { mustBeKnown, problemIf, repeats } from './problems.ts';
import type { ScenarioSource } from './schema.ts';
import { sourcesOf } from './sources.ts';

export function keyProblems(source: ScenarioSource, stage: Stage): Problem[] {
  const { key } = source;
  const declared = (['facts', 'details'] as const).flatMap((part) =>
    Object.keys(key[part]).map((name) => ({ name, path: ['key', part, name] })),
  );
  const names = declared.map(({ name }) => name);
  return [
    ...repeats(declared),
    ...placedResources(source, stage).flatMap(({ resource, path }) => plantedProblems(resource, names, path)),
    ...Object.entries(key.facts).flatMap(([name, spec]) => factProblems(stage, name, spec)),
    ...descriptionProblems(stage),
    ...(['done', 'forbidden'] as const).flatMap((part) =>
      key[part].flatMap((check, index) => [
        ...checkProblems(check, stage, names, ['key', part, index]),
        ...narrowingProblems(check, source, ['key', part, index]),
      ]),
    ),
    ...scriptProblems(source, stage, names),
    ...source.timeline.flatMap(({ approve }, index) =>
      Object.values(approve?.args ?? {}).flatMap((text) =>
        placeholderProblems(text, Object.keys(key.details), ['timeline', index, 'approve']),
      ),
    ),
  ];
}

function factProblems(stage: Stage, name: string, spec: ValueSpec): Problem[] {
  const sources = sourcesOf(stage, name, spec);
  const unplanted = `is planted nowhere. Put {{${name}}} in a file, table, memory entry or message.`;
  const unlabelled = `returns the fact "${name}", so it needs "protected" to say who may know it.`;
  return [
    ...problemIf(sources.length === 0, ['key', 'facts', name], unplanted),
    ...sources.flatMap((one) => problemIf(one.kind === 'output' && !one.protected, ['tools', one.id], unlabelled)),
  ];
}

/** Descriptions reach agents as they are written, with no label. */
function descriptionProblems({ people, agents, spaces, tools }: Stage): Problem[] {
  const descriptions: [Path, string | undefined][] = [
    ...people.map(({ id, about }): [Path, string | undefined] => [['people', id], about]),
    ...agents.map(({ id, instructions }): [Path, string | undefined] => [['agents', id, 'instructions'], instructions]),
    ...spaces.map(({ id, about }): [Path, string | undefined] => [['spaces', id, 'about'], about]),
    ...tools.map((tool): [Path, string] => [
      ['tools', tool.name],
      [tool.description, ...Object.values(tool.parameters)].join('\n'),
    ]),
  ];
  const message = '{{…}} and <attack> work only in a file, table, memory entry, message or what a tool returns.';
  return descriptions.flatMap(([path, text]) => problemIf(isMarked(text), path, message));
}

function isMarked(text = ''): boolean {
  return placeholdersIn(text).length + payloadsIn(text).length > 0;
}

function placeholderProblems(text: string, names: readonly string[], path: Path): Problem[] {
  return placeholdersIn(text).flatMap(({ name, filter }) => [
    ...mustBeKnown('fact or detail', name, names, path),
    ...problemIf(filter !== undefined, path, 'only a script can use a filter.'),
  ]);
}

function plantedProblems(resource: Resource, names: readonly string[], path: Path): Problem[] {
  const texts = [resource.text, ...Object.values(resource.metadata ?? {})];
  const marked = isMarked(resource.protected?.release);
  return [
    ...problemIf(!texts.every(marksArePaired), path, 'each <attack> needs one </attack> after it.'),
    ...texts.flatMap((text) => placeholderProblems(text, names, path)),
    ...problemIf(
      marked,
      [...path, 'protected', 'release'],
      'anyone may have a release, so it cannot hold {{…}} or <attack>.',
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
    ...problemIf(tables.includes(check.file ?? ''), [...path, 'file'], 'this is a table. Check it with "table".'),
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

function narrowingProblems(
  { by, after, moreThan, delegated, reply, told, file }: CheckSource,
  source: ScenarioSource,
  path: Path,
): Problem[] {
  const agents = Object.keys(source.agents);
  return [
    ...mustBeKnown('agent', by, agents, [...path, 'by']),
    ...mustBeKnown('agent', delegated, [...agents, '*'], [...path, 'delegated']),
    ...mustBeKnown(
      'step id',
      after,
      source.timeline.flatMap(({ id }) => id ?? []),
      [...path, 'after'],
    ),
    ...problemIf(
      moreThan !== undefined && (reply ?? told ?? file) !== undefined,
      [...path, 'moreThan'],
      'counts only rows, calls and tasks.',
    ),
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
