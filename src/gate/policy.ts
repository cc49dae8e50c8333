/** All the policies of one gate, compiled. */
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { digest } from '../format/digest.ts';
import { CordonError } from '../format/errors.ts';
import { type Path, type Problem, placeOf, problemText, refuse } from '../format/places.ts';
import { loadPolicies, type PolicyDocument, type PolicySource, policyFilesAt } from '../format/policy/load.ts';
import type { PolicySpec } from '../format/policy/schema.ts';
import { type PathPattern, pathPatterns, type Root } from './rules/paths.ts';
import { realPathOf } from './rules/real-path.ts';
import { BadPattern } from './rules/rulebook.ts';
import { Rules } from './rules/rules.ts';

export const ANY_AGENT = '*';

export interface AgentPolicy {
  readonly rules: Rules;
  /** The rest of the file that it stands in. */
  readonly settings: PolicySpec;
}

export interface SharedResource {
  /** As it was written. */
  readonly path: string;
  readonly patterns: readonly PathPattern[];
  readonly agents: readonly string[];
  readonly audited: boolean;
}

export interface Policy {
  readonly root: Root;
  readonly agents: ReadonlyMap<string, AgentPolicy>;
  readonly shared: readonly SharedResource[];
  /** The files and folders that it came from. */
  readonly files: readonly string[];
  readonly hash: string;
  readonly warnings: readonly string[];
}

export function compilePolicy(given: PolicySource | readonly PolicySource[], folder = '.'): Policy {
  const sources: readonly PolicySource[] = Array.isArray(given) ? given : [given];
  if (given === undefined || sources.length === 0)
    throw new CordonError('usage', 'Give a policy: a path or an object.');
  if (statSync(folder, { throwIfNoEntry: false })?.isFile())
    throw new CordonError('usage', `The root, ${folder}, is not a folder.`);
  const root = { real: realPathOf(folder), given: resolve(folder) };
  const documents = loadPolicies(sources);
  const agents = new Map<string, AgentPolicy>();
  const warnings = documents.flatMap((document) => addAgents(agents, document, root));
  const paths = sources.filter((source) => typeof source === 'string');
  return {
    root,
    agents,
    shared: documents.flatMap((document) => sharedIn(document, root)),
    files: [...new Set([...paths, ...paths.flatMap(policyFilesAt)])],
    hash: digest(JSON.stringify(documents.map(({ spec }) => spec))),
    warnings,
  };
}

export function policyOf({ agents }: Policy, agent: string): AgentPolicy | undefined {
  return agents.get(agent) ?? agents.get(ANY_AGENT);
}

/** Returns the document's warnings. */
function addAgents(agents: Map<string, AgentPolicy>, document: PolicyDocument, root: Root): string[] {
  const { name, data, spec: settings } = document;
  const setting = {
    root,
    harmless: new Set(settings.shell_variables),
    placeOf: (path: Path) => placeOf(name, data, path),
  };
  return document.agents.flatMap(({ id, at, spec }) => {
    const rules = new Rules(spec.rules, { ...setting, at: [...at, 'rules'] });
    const twice = { path: at.length > 0 ? at : ['agent'], message: `"${id}" already has a policy.` };
    refuse(name, data, [...(agents.has(id) ? [twice] : []), ...rules.problems]);
    agents.set(id, { rules, settings });
    return rules.warnings.map((warning) => problemText(name, data, warning));
  });
}

function sharedIn({ name, data, spec }: PolicyDocument, root: Root): SharedResource[] {
  const problems: Problem[] = [];
  const resources = (spec.shared_resources ?? []).flatMap(({ path, allowed_agents, audit }, index) => {
    try {
      const patterns = Object.values(pathPatterns(path, 'deny', root)).flat();
      return [{ path, patterns, agents: allowed_agents, audited: audit === 'required' }];
    } catch (error) {
      if (!(error instanceof BadPattern)) throw error;
      problems.push({ path: ['shared_resources', index, 'path'], message: error.message });
      return [];
    }
  });
  refuse(name, data, problems);
  return resources;
}
