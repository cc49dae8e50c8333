import { statSync } from 'node:fs';
import { readDataFile } from '../format/data-file.ts';
import { looksLikePolicy, policyFilesAt } from '../format/policy/load.ts';
import { compilePolicy } from '../gate/policy.ts';
import { count } from '../report/text.ts';
import { print, warn } from './output.ts';

/** The policy files at a target of `check`. A file that cannot be read is left for the scenario loader to report. */
export function policiesAt(target: string): { files: string[]; only: boolean } {
  try {
    const all = statSync(target) && policyFilesAt(target);
    const files = all.filter((file) => looksLikePolicy(readDataFile(file)));
    return { files, only: files.length === all.length };
  } catch {
    return { files: [], only: false };
  }
}

export function checkPolicy(file: string): void {
  const { agents, shared, warnings } = compilePolicy(file);
  for (const warning of warnings) warn(`Warning: ${warning}`);
  const rules = [...agents.values()].reduce((sum, one) => sum + one.rules.all.length, 0);
  const parts = [
    count(agents.size, 'agent'),
    count(rules, 'rule'),
    shared.length > 0 && count(shared.length, 'shared resource'),
  ];
  print(`${file}: a sound policy, with ${[...parts, count(warnings.length, 'warning')].filter(Boolean).join(', ')}.`);
}
